#include "core/ollama/status.h"

#include "core/base/contexts.h"
#include "core/base/secrets.h"
#include "core/ollama/findings.h"
#include "core/ollama/pins.h"
#include "core/ollama/settings.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"

#include <QRegularExpression>

namespace tandem {
namespace {

using namespace ollama;

Sizing sizingOf(const OllamaStatus &status, const Machine &machine) {
    if (status.state.hasLog && (status.isOn || !machine.isWindowsPc))
        return Sizing::of(status.state.settings, status.state.defaultContext);
    StoredEnvironment planned = machine.environment;
    if (machine.isWindowsPc)
        std::ignore = applyToEnvironment(planOllamaSettings(status.chosen, machine), planned);
    qint64 memory = 0;
    for (const Gpu &gpu : status.chosen)
        memory += gpu.memory;
    ShellEnvironment variables = variablesOf(planned, machine.ollama->inherited);
    // The tray's own setting outranks the stored one.
    if (status.state.defaultContext > 0 && numberOf(status.state.settings, contextName) > 0)
        variables.insert(contextName, status.state.settings.value(contextName));
    return Sizing::of(variables, std::max(status.state.defaultContext, defaultContextFor(memory)));
}

// A pin keeps the context that it was made with.
Fit fitIn(const OllamaStatus &status, const OllamaModel &model, const Gpu &gpu) {
    const auto pin = std::ranges::find(status.pins, model.name, &Pin::model);
    if (status.pinned.value(model.name) != gpu.pci || pin == status.pins.end())
        return fitOn(gpu, model, status.state, status.sizing);
    const int context = pin->context.value_or(0);
    const qint64 need = status.sizing.shortenedTo(context).needOf(model);
    return {context, need, fits(need, roomOn(gpu, status.state))};
}

QString cellOf(const OllamaStatus &status, const OllamaModel &model, const Gpu &gpu) {
    const Fit fit = fitIn(status, model, gpu);
    const bool isPinned = status.pinned.value(model.name) == gpu.pci;
    if (!fit.hasRoom)
        return isPinned ? OllamaText::tr("Pinned, but too big") : OllamaText::tr("Too big");
    const QString word = isPinned                                         ? OllamaText::tr("Pinned")
                         : status.suggestion.value(model.name) == gpu.pci ? OllamaText::tr("Fits (suggested)")
                                                                          : OllamaText::tr("Fits");
    //: Under the word that says that a model fits a GPU: the shorter context with which it does
    return fit.context == 0 ? word : word + u'\n' + OllamaText::tr("%1 tokens").arg(fit.context);
}

Json toJson(const OllamaGpu &gpu) {
    return {{"name", textOrNull(gpu.name)},
            {"pci", textOrNull(gpu.pci)},
            {"arch", textOrNull(gpu.arch)},
            {"library", textOrNull(gpu.library)}};
}

Json modelsToJson(const OllamaStatus &status) {
    Json models = Json::array();
    for (const OllamaModel &model : status.models) {
        Json fitting = Json::array();
        for (const Gpu &gpu : status.chosen) {
            if (fitIn(status, model, gpu).hasRoom)
                fitting.push_back(gpu.pci);
        }
        models.push_back({{"name", model.name},
                          {"size", model.size},
                          {"needs", status.sizing.needOf(model)},
                          {"fits", fitting},
                          {"suggested", textOrNull(status.suggestion.value(model.name))}});
    }
    return models;
}

} // namespace

bool isTestModel(const OllamaModel &model) {
    static const QRegularExpression name(u'^' + ownTestModel + "[0-9a-f]{16}:latest$");
    constexpr qint64 largest = 1'000'000;
    return model.name.contains(name) && model.size < largest;
}

Result<OllamaStatus> ollamaStatusOf(const Machine &machine, const QList<Gpu> &chosen) {
    const OllamaFacts &facts = *machine.ollama;
    if (const std::optional<Finding> fault = faultOfRecords(facts))
        return *fault;
    const WriteFile script = resumeScript(machine);
    OllamaStatus status{.state = facts.state,
                        .isOn = facts.isOn,
                        .chosen = chosen,
                        .pins = facts.pins,
                        .startsAtSignIn = facts.files.value(script.path) == script.content};
    status.models = status.state.models;
    status.models.removeIf([&](const OllamaModel &model) { return facts.owned.find(model) || isTestModel(model); });
    status.sizing = sizingOf(status, machine);
    status.suggestion = suggestPairing(status.models, chosen, status.state, status.sizing);

    status.findings = judgeOllama(status.state, chosen, machine.environment, widestStack(machine, chosen, false));
    if (status.isOn && status.state.running)
        status.findings += confirmSettings(status.state, machine.environment.newShell());
    if (status.isOn && facts.hasStoredContext)
        status.findings += Finding::warn(kinds::ollamaContextFixed, {machine.environment.user.text(contextName)});
    for (const Pin &pin : facts.pins) {
        const Gpu *gpu = gpuOf(pin, machine);
        status.pinned.insert(pin.model, gpu ? gpu->pci : pin.gpu.pci);
        status.findings += judgePin(pin, machine);
    }
    if (facts.wantsSignIn && !status.startsAtSignIn && needOwnServer(facts.pins))
        status.findings += Finding::warn(kinds::ollamaSignInStale);
    for (const OwnedModel &model : status.isOn ? QList<OwnedModel>() : facts.owned.models)
        status.findings += Finding::warn(kinds::ollamaModelLeft, {model.name});
    return status;
}

Table modelTable(const OllamaStatus &status) {
    Table table{.id = "ollamaModels",
                .title = OllamaText::tr("Models"),
                .header = {OllamaText::tr("Model"), OllamaText::tr("Needs")}};
    if (status.models.isEmpty()) {
        table.note = OllamaText::tr("Ollama has no models yet. Get one, and it will be listed here.");
        return table;
    }
    for (const Gpu &gpu : status.chosen) {
        table.header +=
            QStringList{gpu.title(), OllamaText::tr("%1 free").arg(formatBytes(roomOn(gpu, status.state)))}.join(u'\n');
    }
    for (const OllamaModel &model : status.models) {
        const QString need = formatBytes(status.sizing.needOf(model));
        QStringList row{model.name, model.bytesPerToken > 0 ? need : OllamaText::tr("At least %1").arg(need)};
        for (const Gpu &gpu : status.chosen)
            row += cellOf(status, model, gpu);
        table.rows += row;
    }
    table.note =
        OllamaText::tr(
            "The sizes are estimates, for a model that remembers up to %1 tokens of a chat. Where a number of tokens "
            "is shown, "
            "the model fits by remembering only that many. A model that is too big still runs, but much more slowly.")
            .arg(status.sizing.context);
    return table;
}

std::pair<QString, QString> wayTo(const Pin &pin, const OllamaState &state) {
    return {pin.port > 0 ? Address::onLoopback(pin.port).url() : state.address,
            pin.derived.isEmpty() ? pin.model : pin.derived};
}

Json toJson(const OllamaStatus &status) {
    const OllamaState &state = status.state;
    Json json{{"installed", state.installed},
              {"running", state.running},
              {"on", status.isOn},
              {"version", textOrNull(state.version)},
              {"address", textOrNull(withoutCredentials(state.address))},
              {"program", textOrNull(state.program)},
              {"settings", state.hasLog ? Json::object() : Json()},
              {"gpus", state.hasLog ? Json::array() : Json()},
              {"dropped", state.hasLog ? Json::array() : Json()},
              {"context", status.sizing.context},
              {"models", modelsToJson(status)},
              {"loaded", state.loaded},
              {"pins", Json::array()},
              {"startsAtSignIn", status.startsAtSignIn}};
    for (const QString &name : managedNames) {
        if (state.settings.contains(name))
            json["settings"][name.toStdString()] = state.settings.value(name);
    }
    for (const OllamaGpu &gpu : state.gpus)
        json["gpus"].push_back(toJson(gpu));
    for (const DroppedGpu &one : state.dropped) {
        json["dropped"].push_back(toJson(one.gpu));
        json["dropped"].back()["reason"] = reasonIds[static_cast<int>(one.reason)];
    }
    for (const Pin &pin : status.pins) {
        const auto [address, name] = wayTo(pin, state);
        json["pins"].push_back({{"model", pin.model},
                                {"gpu", status.pinned.value(pin.model)},
                                {"use", name},
                                {"context", pin.context > 0 ? Json(*pin.context) : Json()},
                                {"address", address}});
    }
    return json;
}

} // namespace tandem
