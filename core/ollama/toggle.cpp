#include "core/ollama/toggle.h"

#include "core/host/findings.h"
#include "core/launch/run_on_gpu.h"
#include "core/logs/findings.h"
#include "core/ollama/findings.h"
#include "core/ollama/ollama_host.h"
#include "core/ollama/reconcile.h"
#include "core/ollama/restart.h"
#include "core/ollama/settings.h"
#include "core/ollama/status.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"
#include "core/plan/executor.h"
#include "core/plan/findings.h"

#include <QCoreApplication>

namespace tandem {
namespace {

using namespace ollama;

Finding asFailure(Finding finding) {
    finding.status = finding == Finding::cancelled() ? finding.status : Status::Fail;
    return finding;
}

Result<Pin> pinFor(const QString &name, const QString &gpuName, const OllamaStatus &status,
                   const Arrangement &arrangement, const Settings &settings, const Machine &machine) {
    const Result<Placement> placement = findGpu(gpuName, arrangement, settings, machine.gpus);
    if (!placement)
        return placement.error();
    if (!placement->chosen)
        return Finding::fail(kinds::ollamaGpuNotChosen, {placement->gpu.label()});
    if (!status.state.running)
        return asFailure(status.findings.first());
    const OllamaModel *model = findModel(status.models, name);
    if (!model)
        return Finding::fail(kinds::ollamaModelUnknown, {name});
    return Pin{.model = model->name, .gpu = placement->gpu.identity()};
}

Result<Pins> editedPins(const OllamaRequest &request, const OllamaStatus &status, const Arrangement &arrangement,
                        const Settings &settings, const Machine &machine) {
    Pins pins = status.pins;
    for (auto edit = request.pins.cbegin(); edit != request.pins.cend(); ++edit) {
        const auto old = std::ranges::find_if(pins, [&](const Pin &pin) {
            return findModel({{.name = pin.model}, {.name = pin.derived}}, edit.key()) != nullptr;
        });
        if (edit->isEmpty()) {
            if (old == pins.end())
                return Finding::fail(kinds::ollamaNotPinned, {edit.key()});
            // The others on that GPU may have shared its context.
            for (Pin &other : pins)
                other.context = other.gpu == old->gpu ? std::nullopt : other.context;
            pins.erase(old);
            continue;
        }
        const Result<Pin> pin = pinFor(edit.key(), *edit, status, arrangement, settings, machine);
        if (!pin)
            return pin.error();
        if (old == pins.end())
            pins += *pin;
        else if (old->gpu != pin->gpu)
            *old = *pin;
        else
            old->context.reset();
    }
    return pins;
}

Findings judgeFit(const Pins &pins, const OllamaStatus &status, const Sizing &sizing, const Machine &machine) {
    Findings findings;
    QMap<QString, QString> byWeights;
    for (const Pin &pin : pins) {
        const OllamaModel *model = findModel(status.models, pin.model);
        const Gpu *gpu = gpuOf(pin, machine);
        if (!model || !gpu)
            continue;
        const Sizing own = sizing.shortenedTo(pin.context.value_or(0));
        if (own.contextOf(*model) < sizing.contextOf(*model) && !status.pins.contains(pin)) {
            findings += Finding::warn(kinds::ollamaContextShorter,
                                      {pin.model, gpu->label(), own.contextOf(*model), sizing.contextOf(*model)})
                            .onGpu(gpu->pci);
        }
        const Bytes need{own.needOf(*model)};
        const Bytes room{roomOn(*gpu, status.state)};
        if (!fits(need.count, room.count))
            findings += Finding::warn(kinds::ollamaModelTooBig, {pin.model, gpu->label(), need, room}).onGpu(gpu->pci);
        if (!pin.derived.isEmpty() && !model->weights.isEmpty() && byWeights.contains(model->weights))
            findings += Finding::warn(kinds::ollamaSameWeights, {pin.model, byWeights.value(model->weights)});
        byWeights.insert(model->weights, pin.model);
    }
    return findings;
}

Result<Plan> planOn(const Host &host, const Pins &pins, const OllamaStatus &status, const Machine &machine) {
    Plan plan = planOllamaSettings(status.chosen, machine);
    if (hasStoredContext(host, machine.environment))
        plan.actions += SetVariable{Scope::User, contextName, std::nullopt};
    // With Vulkan on, the number that chooses a GPU can change from one start to the next.
    const bool derives = std::ranges::any_of(pins, [](const Pin &pin) { return !pin.derived.isEmpty(); });
    if (derives && switchOf(machine.environment.newShell(), vulkanName).value_or(true))
        plan.actions += SetVariable{Scope::User, vulkanName, QStringLiteral("0")};
    // Written even without a pin, so that the journal shows the toggle as on.
    const WriteFile file = writePins(host, pins);
    const Result<std::optional<QByteArray>> content = contentOf(host, file.path);
    if (!content)
        return content.error();
    if (*content != file.content)
        plan.actions += file;
    return plan;
}

void add(OllamaPreview &result, const Forecast &ahead) {
    result.preview.actions += ahead.actions;
    result.findings += ahead.findings;
    result.unloads = ahead.unloads;
}

Result<OllamaPreview> previewOn(const Host &host, const Settings &settings, const OllamaRequest &request,
                                const Task &task) {
    Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    if (!machine)
        return machine.error();
    const Arrangement arrangement = arrange(*machine, settings);
    const QList<Gpu> chosen = chosenGpus(arrangement);
    const Result<OllamaStatus> status = readOllamaStatus(host, *machine, chosen, task);
    if (!status)
        return status.error();
    const OllamaState &state = status->state;
    // A restart may cure a server that is down, but nothing else that is wrong.
    const bool isCurable =
        state.trouble && state.hasTray && !state.running && !state.trouble->is(kinds::ollamaPortBusy);
    if (state.trouble ? !isCurable : !state.installed)
        return asFailure(status->findings.first());

    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    const OllamaContext scene{*system, state, *machine, status->made};
    Sizing sizing = status->sizing;
    if (hasStoredContext(host, machine->environment) &&
        !notInForce(state, machine->environment.newShell()).contains(contextName))
        sizing = {std::max(state.defaultContext, Sizing().context), sizing.parallel};
    Result<Pins> pins = editedPins(request, *status, arrangement, settings, *machine);
    if (pins && !pins->isEmpty()) {
        // Pins that have a route already keep it where no better one can be worked out.
        const Result<Pins> routed =
            state.running ? routePins(*pins, chosen, sizing, scene) : withFreePorts(*pins, scene);
        const bool areAllRouted =
            std::ranges::all_of(*pins, [&](const Pin &pin) { return status->pins.contains(pin); });
        pins = routed || !areAllRouted ? routed : withFreePorts(*pins, scene);
    }
    const Result<Plan> plan = pins ? planOn(host, *pins, *status, *machine) : pins.error();
    const Result<Preview> preview = plan ? previewPlans({*plan}, machine->environment) : plan.error();
    if (!preview)
        return preview.error();

    OllamaPreview result{request, judgeFit(*pins, *status, sizing, *machine), *preview, *plan};
    add(result, forecast(scene, *pins, !preview->variables.isEmpty(), task));
    if (result.preview.isEmpty())
        result.findings += Findings{Finding::pass(kinds::ollamaOn)} + status->findings;
    return result;
}

Result<OllamaPreview> previewOff(const Host &host, const OllamaRequest &request, const Task &task) {
    const Result<Journal> journal = Journal::open(host);
    Result<StoredEnvironment> environment = journal ? host.readEnvironment() : journal.error();
    if (!environment)
        return environment.error();
    const QList<JournalEntry> entries = entriesInForce(journal->entries());
    const Result<Writes> writes = workOutWrites(host, changesOf(entries), Direction::Back);
    if (!writes)
        return writes.error();
    OllamaPreview result{request, writes->left, previewOf(*writes)};
    for (const VariableChange &change : std::as_const(result.preview.variables))
        environment->in(change.scope).set(change.name, change.after);
    add(result, forecastUndo(host, entries, *environment, task));
    if (result.preview.isEmpty() && !entries.isEmpty())
        result.preview.actions += QCoreApplication::translate("Ollama", "Note in the history that the toggle is off");
    if (result.preview.isEmpty())
        result.findings += Finding::pass(kinds::ollamaOff);
    return result;
}

// The settings stand, so these only warn.
Findings gpusStillUnused(const Host &host, const Settings &settings, const Task &task) {
    const Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    if (!machine)
        return {};
    Findings findings = judgeOllama(surveyServer(host, machine->environment, task),
                                    arrange(*machine, settings).chosenGpus(), machine->environment);
    findings.removeIf([](const Finding &finding) {
        return !QStringList{kinds::ollamaCpuFallbackLog.findingId(), kinds::ollamaGpuLeftOut.findingId(),
                            kinds::ollamaIgpuDroppedLog.findingId()}
                    .contains(finding.id);
    });
    for (Finding &finding : findings)
        finding.status = Status::Warn;
    return findings;
}

Findings switchOff(Host &host, const Task &task) {
    Result<Executor> executor = Executor::open(host);
    if (!executor)
        return {executor.error()};
    const QList<JournalEntry> entries = entriesInForce(executor->journal().entries());
    Findings findings = executor->undo(entries);
    if (outcomeOf(findings) != Outcome::Done)
        return findings;
    return findings << Finding::pass(kinds::ollamaOff) << reconcileUndo(host, entries, task);
}

} // namespace

Findings applyOllamaPlan(Host &host, const Plan &plan, const Task &task) {
    Result<Executor> executor = Executor::open(host);
    if (!executor)
        return {executor.error()};
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return {environment.error()};
    OllamaState before = surveyServer(host, *environment, task);
    const qsizetype earlier = executor->journal().entries().size();
    Findings findings = executor->apply({plan}, task);
    if (outcomeOf(findings) != Outcome::Done)
        return findings;
    const QList<JournalEntry> entries = executor->journal().entries().mid(earlier);
    const Findings settled = reconcile(host, changeVariables(entries), task);
    if (outcomeOf(settled) == Outcome::Done || entries.isEmpty())
        return findings + settled;

    // What went well on the way no longer stands, so only the troubles are told.
    findings += settled;
    const Findings undone = executor->undo(entries);
    // A tray that the new settings brought down is started with the old ones.
    const bool isDown = std::exchange(before.hasTray, false) && !ollamaOf(host)->hasTray(before.program);
    findings += isDown ? restartTray(host, before, task) : Findings();
    findings += outcomeOf(undone) == Outcome::Done ? reconcileUndo(host, entries, task) : undone;
    Findings told;
    for (const Finding &finding : std::as_const(findings)) {
        const bool isTrouble = finding.status == Status::Fail || finding.status == Status::Warn;
        if ((isTrouble || finding == Finding::cancelled()) && std::ranges::count(told, finding.id, &Finding::id) == 0)
            told += finding;
    }
    return outcomeOf(undone) == Outcome::Done ? told << Finding::pass(kinds::changesTakenBack) : told;
}

OllamaPreview previewOllama(const Host &host, const Settings &settings, const OllamaRequest &request,
                            const Task &task) {
    const Result<OllamaPreview> result = !host.isWindowsPc() ? Finding::fail(kinds::needsWindows)
                                         : request.on        ? previewOn(host, settings, request, task)
                                                             : previewOff(host, request, task);
    if (task.isCancelled())
        return {request, {Finding::cancelled()}};
    return result ? *result : OllamaPreview{request, {result.error()}};
}

Findings changeOllama(Host &host, const Settings &settings, const OllamaPreview &agreed, const Task &task) {
    // The preview may be minutes old, and a chat may have begun since.
    const OllamaPreview now = previewOllama(host, settings, agreed.request, task);
    if (now.preview.isEmpty())
        return now.findings;
    for (const QString &model : now.unloads) {
        if (!agreed.unloads.contains(model))
            return {Finding::fail(kinds::ollamaInUse, {model})};
    }
    if (!agreed.request.on)
        return switchOff(host, task);
    Findings findings = applyOllamaPlan(host, now.plan, task);
    if (outcomeOf(findings) != Outcome::Done)
        return findings;
    return Findings{Finding::pass(kinds::ollamaOn)} + findings + gpusStillUnused(host, settings, task);
}

Findings startOllama(Host &host, const Task &task) {
    const Result<Executor> executor = Executor::open(host);
    const Result<StoredEnvironment> environment = executor ? host.readEnvironment() : executor.error();
    if (!environment)
        return {environment.error()};
    OllamaState state = surveyServer(host, *environment, task);
    if (state.trouble || !state.installed)
        return {asFailure(judgeOllama(state, {}, *environment).first())};
    if (!state.running) {
        if (!ollamaOf(host)->mayStartPrograms())
            return {Finding::fail(kinds::ollamaNotAsAdministrator)};
        if (Findings started = restartTray(host, state, task); outcomeOf(started) != Outcome::Done)
            return started;
        state = surveyServer(host, *environment, task);
        // Only now, when nothing is loaded that it could unload unasked.
        const Result<OwnedResources> made = OwnedResources::read(host);
        if (isSwitchedOn(host) || !made || !made->isEmpty())
            return judgeOllama(state, {}, *environment) + reconcile(host, false, task);
    }
    return judgeOllama(state, {}, *environment);
}

} // namespace tandem
