#include "core/ollama/start.h"

#include "core/host/findings.h"
#include "core/machine/settings.h"
#include "core/ollama/findings.h"
#include "core/ollama/operations.h"
#include "core/ollama/pins.h"
#include "core/ollama/reconcile.h"
#include "core/ollama/restart.h"
#include "core/ollama/settings.h"
#include "core/ollama/status.h"
#include "core/ollama/survey.h"

#include <set>

namespace tandem {
namespace {

using namespace ollama;

Proposal proposeStart(const Machine &machine) {
    const OllamaFacts &facts = *machine.ollama;
    Findings found = judgeOllama(facts.state, {}, machine.environment);
    if (facts.state.trouble || !facts.state.installed) {
        found.first().status = Status::Fail;
        return {.findings = found.first(1)};
    }
    const bool lacksServer =
        std::ranges::any_of(facts.pins, [&](const Pin &pin) { return pin.port > 0 && !facts.liveServerOn(pin.port); });
    if (facts.state.running && !lacksServer)
        return {.findings = found};
    if (!facts.mayStartPrograms)
        return {.findings = {Finding::fail(kinds::ollamaNotAsAdministrator)}};
    if (const std::optional<Finding> fault = faultOfRecords(facts))
        return {.findings = {*fault}};
    if (!facts.state.running)
        return reconcile(machine, {.pins = facts.pins, .startsTray = true}, Plan::Role::Upkeep);
    // A running Ollama is left alone, since a restart would unload its models unasked.
    Plan plan{ollamaStep, {}, Plan::Role::Upkeep};
    Findings away;
    for (const Pin &pin : facts.pins) {
        if (!gpuOf(pin, machine))
            away += judgePin(pin, machine);
        else if (pin.port > 0 && !facts.liveServerOn(pin.port))
            plan.actions += PlacePins{machine, {pin}};
    }
    return proposalOf(plan.actions.isEmpty() ? found + away : away, plan);
}

Proposal proposeServerStart(const Machine &machine, int port) {
    const OllamaFacts &facts = *machine.ollama;
    if (const std::optional<Finding> fault = faultOfRecords(facts))
        return {.findings = {*fault}};
    Pins served = facts.pins;
    served.removeIf([port](const Pin &pin) { return pin.port != port; });
    if (served.isEmpty())
        return {};
    if (!gpuOf(served.first(), machine) || facts.liveServerOn(port))
        return {.findings = {judgePin(served.first(), machine)}};
    if (!facts.mayStartPrograms)
        return {.findings = {Finding::fail(kinds::ollamaNotAsAdministrator)}};
    return proposalOf({}, {ollamaStep, {PlacePins{machine, served}}, Plan::Role::Upkeep});
}

Proposer serverStarter(int port) {
    return {[port](const Host &host, const Task &task) {
                const Result<Machine> machine = surveyWithOllama(host, {}, Part::Runtimes, task);
                return machine ? proposeServerStart(*machine, port) : Proposal{.findings = {machine.error()}};
            },
            asItsActionsSay};
}

} // namespace

Proposer ollamaStarter() {
    return {[](const Host &host, const Task &task) {
                const Result<Machine> machine =
                    surveyWithOllama(host, {}, isSwitchedOn(host) ? Part::Runtimes : Parts(), task);
                return machine ? proposeStart(*machine) : Proposal{.findings = {machine.error()}};
            },
            [](const Proposal &proposal, const Findings &done, Host &host, const Task &task) {
                const Result<StoredEnvironment> environment = host.readEnvironment();
                return (environment ? judgeOllama(surveyServer(host, *environment, task), {}, *environment)
                                    : Findings{environment.error()}) +
                       proposal.findings + done;
            }};
}

Findings resumeOllama(Host &host, const Task &task) {
    const Result<PinsRecord> record = host.isWindowsPc() ? readPins(host) : Finding::fail(kinds::needsWindows);
    if (!record)
        return {record.error()};
    std::set<int> ports;
    for (const Pin &pin : record->pins)
        ports.insert(pin.port);
    ports.erase(0);
    if (const Result<> ready = ports.empty() ? Result<>() : awaitOllama(host, task); !ready)
        return {ready.error()};
    // One at a time, so that a server that fails keeps no other from starting.
    Findings findings;
    for (const int port : ports)
        findings += applyUnasked(serverStarter(port), host, task);
    return findings;
}

} // namespace tandem
