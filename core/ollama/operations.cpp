#include "core/ollama/operations.h"

#include "core/base/contexts.h"
#include "core/ollama/client.h"
#include "core/ollama/findings.h"
#include "core/ollama/pins.h"
#include "core/ollama/restart.h"
#include "core/ollama/settings.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"

namespace tandem::ollama {
namespace {

Result<Machine> lookAgain(const Host &host, Machine machine) {
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return environment.error();
    machine.environment = *environment;
    machine.ollama = surveyOllamaFacts(host, machine, {});
    return machine.ollama->ownedFault ? Result<Machine>(*machine.ollama->ownedFault) : machine;
}

Findings failureOf(const Result<> &result) {
    return result ? Findings() : Findings{result.error()};
}

// Whatever it gives, the model is no longer Tandem's.
Result<Findings> letGo(const Host &host, const OwnedModel &owned, const OllamaState &state) {
    const OllamaModel *model = findModel(state.models, owned.name);
    if (!model)
        return Findings();
    if (!OwnedResources{.models = {owned}}.find(*model))
        return Findings{Finding::warn(kinds::ollamaModelKept, {owned.name})};
    // Ollama deletes the weights with the last model that uses them.
    if (!findModel(state.models, owned.parent))
        return Findings{Finding::warn(kinds::ollamaModelKeptLast, {owned.name, owned.parent})};
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    const Client client(*system, state.address, {});
    if (const Result<> removed = client.remove(owned.name); !removed)
        return removed.error();
    // It would keep the converted weights on the disk.
    const bool leavesShadow =
        !model->shadow.isEmpty() && std::ranges::count(state.models, model->shadow, &OllamaModel::shadow) == 1;
    return failureOf(leavesShadow ? client.remove(model->shadow) : Result<>())
           << Finding::pass(kinds::ollamaModelRemoved, {owned.name});
}

Result<> derive(Host &host, const Pin &pin, const Gpu &gpu, const Machine &machine, const Task &task) {
    const OllamaState &state = machine.ollama->state;
    OwnedResources owned = machine.ollama->owned;
    const std::optional<int> mainGpu = mainGpuFor(gpu, state);
    if (!mainGpu)
        return Finding::fail(kinds::ollamaPinMissed, {pin.model, gpu.title()}, "not on ROCm, or Vulkan is on");
    if (const OllamaModel *there = findModel(state.models, pin.derived); there && !owned.find(*there))
        return Finding::fail(kinds::ollamaNameTaken, {pin.derived});
    task.report(OllamaText::tr("Creating %1").arg(pin.derived));
    // Noted first, so that a run that is cut off leaves nothing unaccounted for.
    owned.models.removeIf([&](const OwnedModel &model) { return model.name == pin.derived; });
    owned.models += OwnedModel{
        .name = pin.derived, .parent = pin.model, .parentDigest = findModel(state.models, pin.model)->digest};
    Result<> done = saveOwned(host, owned);
    if (done)
        done = Client(*ollamaOf(host), state.address, task)
                   .derive(pin.derived, pin.model, *mainGpu, pin.context.value_or(0));
    if (!done)
        return done;
    const QList<OllamaModel> models = surveyOllama(host, machine.environment, {}).models;
    if (const OllamaModel *derived = findModel(models, pin.derived)) {
        owned.models.last().digest = derived->digest;
        owned.models.last().tuning = derived->tuning;
    }
    return saveOwned(host, owned);
}

Result<> serve(Host &host, const Pin &pin, const Gpu &gpu, const Machine &machine, const Task &task) {
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    OwnedResources owned = machine.ollama->owned;
    if (!system->mayStartPrograms())
        return Finding::fail(kinds::ollamaNotAsAdministrator);
    const Result<ShellEnvironment> variables = serverVariables(gpu, pin, machine);
    if (!variables)
        return variables.error();
    if (machine.ollama->liveServerOn(pin.port) && !system->stopServer(owned.serverOn(pin.port)->process))
        return Finding::fail(kinds::ollamaNotStopped, {}, Address::onLoopback(pin.port).url());
    owned.servers.removeIf([&](const OwnedServer &other) { return other.port == pin.port; });
    task.report(OllamaText::tr("Starting a server for %1").arg(gpu.title()));
    const Result<OwnedServer> server =
        system->startOwned({host.nativePath(machine.ollama->state.program), {"serve"}, pin.port, *variables},
                           [&](const OwnedServer &started) {
                               owned.servers += started;
                               return saveOwned(host, owned);
                           });
    return server ? awaitServer(host, *server, task) : server.error();
}

} // namespace

OperationRecord describe(const RestartTray & /*action*/) {
    return {"restart-ollama", {"Ollama", QT_TRANSLATE_NOOP("Ollama", "Restart Ollama")}, Undo::NotNeeded};
}

Findings perform(const RestartTray & /*action*/, Host &host, const Task &task) {
    const Result<StoredEnvironment> environment = host.readEnvironment();
    return environment ? restartTray(host, surveyServer(host, *environment, {}), task) : Findings{environment.error()};
}

OperationRecord describe(const RemoveModel &action) {
    return {"remove-model",
            {"Ollama", QT_TRANSLATE_NOOP("Ollama", "Remove the model %1, which Tandem created"), {action.name}},
            Undo::WithSettings};
}

Findings perform(const RemoveModel &action, Host &host, const Task & /*task*/) {
    const Result<Machine> machine = lookAgain(host, {});
    if (!machine)
        return {machine.error()};
    const OllamaState &state = machine->ollama->state;
    OwnedResources owned = machine->ollama->owned;
    const auto model = std::ranges::find(owned.models, action.name, &OwnedModel::name);
    const Finding left = Finding::warn(kinds::ollamaModelLeft, {action.name});
    if (model == owned.models.end())
        return {};
    if (!state.running || state.trouble)
        return {left};
    const Result<Findings> gone = letGo(host, *model, state);
    if (!gone)
        return {gone.error(), left};
    owned.models.erase(model);
    return *gone + failureOf(saveOwned(host, owned));
}

OperationRecord describe(const StopServer &action) {
    return {"stop-server",
            {"Ollama",
             QT_TRANSLATE_NOOP("Ollama", "Stop the server that Tandem started at %1"),
             {Address::onLoopback(action.port).url()}},
            Undo::WithSettings};
}

Findings perform(const StopServer &action, Host &host, const Task & /*task*/) {
    Result<OwnedResources> owned = readOwned(host);
    if (!owned)
        return {owned.error()};
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    const QString address = Address::onLoopback(action.port).url();
    if (const OwnedServer *server = owned->serverOn(action.port);
        server && system->isAlive(server->process) && !system->stopServer(server->process))
        return {Finding::fail(kinds::ollamaNotStopped, {}, address)};
    owned->servers.removeIf([&](const OwnedServer &other) { return other.port == action.port; });
    return Findings{Finding::pass(kinds::ollamaServerStopped, {address})} + failureOf(saveOwned(host, *owned));
}

OperationRecord describe(const ConfirmSettings & /*action*/) {
    return {"confirm-ollama",
            {"Ollama", QT_TRANSLATE_NOOP("Ollama", "Check that Ollama runs with the stored settings")},
            Undo::NotNeeded};
}

Findings perform(const ConfirmSettings &action, Host &host, const Task &task) {
    const Result<Machine> machine = lookAgain(host, action.machine);
    if (!machine)
        return {machine.error()};
    const OllamaFacts &facts = *machine->ollama;
    // Servers end with the PC, and their records must not outlast the toggle.
    OwnedResources owned = facts.owned;
    const bool hadEnded =
        owned.servers.removeIf([&](const OwnedServer &one) { return !facts.liveServerOn(one.port); }) > 0;
    Findings findings = failureOf(hadEnded ? saveOwned(host, owned) : Result<>());
    if (action.needsRestartByHand)
        findings += facts.mayStartPrograms ? Finding::warn(kinds::ollamaRestartByHand)
                                           : Finding::warn(kinds::ollamaRestartByHandAdministrator);
    if (task.isCancelled())
        return findings << Finding::skipped(kinds::ollamaConfirmedCancelled);
    findings += confirmSettings(facts.state, machine->environment.newShell());
    for (const Pin &pin : action.pins)
        findings += judgePin(pin, *machine);
    return findings;
}

OperationRecord describe(const PlacePins &action) {
    const Pin &pin = action.pins.first();
    const QString gpu = gpuOf(pin, action.machine)->title();
    if (pin.derived.isEmpty()) {
        const char *const sentence =
            action.isCertain
                ? QT_TRANSLATE_NOOP("Ollama", "Start an Ollama server for %1 alone, at %2")
                : QT_TRANSLATE_NOOP("Ollama", "Start the server for %1 at %2 again, if the restart calls for it");
        return {"start-server", {"Ollama", sentence, {gpu, Address::onLoopback(pin.port).url()}}, Undo::WithSettings};
    }
    const char *const sentence =
        action.isCertain ? QT_TRANSLATE_NOOP("Ollama", "Create the model %1 from %2, to run on %3")
                         : QT_TRANSLATE_NOOP("Ollama", "Create the model %1 again, if the restart calls for it");
    return {"create-model", {"Ollama", sentence, {pin.derived, pin.model, gpu}}, Undo::WithSettings};
}

Findings perform(const PlacePins &action, Host &host, const Task &task) {
    Result<Machine> machine = lookAgain(host, action.machine);
    if (!machine)
        return {machine.error()};
    const auto pin = std::ranges::find_if(action.pins, [&](const Pin &one) { return needsPlacing(one, *machine); });
    if (pin != action.pins.end()) {
        const Gpu &gpu = *gpuOf(*pin, action.machine);
        const Result<> placed = task.isCancelled()       ? Finding::cancelled()
                                : pin->derived.isEmpty() ? serve(host, *pin, gpu, *machine, task)
                                                         : derive(host, *pin, gpu, *machine, task);
        machine = placed ? lookAgain(host, action.machine) : placed.error();
        if (!machine)
            return {machine.error()};
    }
    Findings findings;
    for (const Pin &one : action.pins)
        findings += judgePin(one, *machine);
    return findings;
}

} // namespace tandem::ollama
