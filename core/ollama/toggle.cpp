#include "core/ollama/toggle.h"

#include "core/host/findings.h"
#include "core/launch/run_on_gpu.h"
#include "core/logs/findings.h"
#include "core/ollama/findings.h"
#include "core/ollama/operations.h"
#include "core/ollama/pins.h"
#include "core/ollama/reconcile.h"
#include "core/ollama/settings.h"
#include "core/ollama/status.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"
#include "core/plan/findings.h"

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
        return Finding::fail(kinds::ollamaGpuNotChosen, {placement->gpu.title()});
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
                                      {pin.model, gpu->title(), own.contextOf(*model), sizing.contextOf(*model)})
                            .onGpu(gpu->pci);
        }
        const Bytes need{own.needOf(*model)};
        const Bytes room{roomOn(*gpu, status.state)};
        if (!fits(need.count, room.count))
            findings += Finding::warn(kinds::ollamaModelTooBig, {pin.model, gpu->title(), need, room}).onGpu(gpu->pci);
        if (!pin.derived.isEmpty() && !model->weights.isEmpty() && byWeights.contains(model->weights))
            findings += Finding::warn(kinds::ollamaSameWeights, {pin.model, byWeights.value(model->weights)});
        byWeights.insert(model->weights, pin.model);
    }
    return findings;
}

Plan editsFor(const PinsRecord &record, const QList<Gpu> &chosen, const Machine &machine) {
    const OllamaFacts &facts = *machine.ollama;
    Plan plan = planOllamaSettings(chosen, machine);
    if (facts.hasStoredContext)
        plan.actions += SetVariable{Scope::User, contextName, std::nullopt};
    // With Vulkan on, the number that chooses a GPU can change from one start to the next.
    const qsizetype derived = std::ranges::count(record.pins, 0, &Pin::port);
    if (derived > 0 && switchOf(machine.environment.newShell(), vulkanName).value_or(true))
        plan.actions += SetVariable{Scope::User, vulkanName, QStringLiteral("0")};
    // Written even without a pin, so that the journal shows the toggle as on.
    if (const WriteFile file = writePins(machine, record); facts.files.value(file.path) != file.content)
        plan.actions += file;
    const WriteFile script = resumeScript(machine);
    if (record.wantsSignIn && derived < record.pins.size()) {
        if (facts.files.value(script.path) != script.content)
            plan.actions += script;
    } else if (facts.files.contains(script.path)) {
        plan.actions += RemoveFile{script.path};
    }
    return plan;
}

Result<Pins> wantedPins(const OllamaRequest &request, const OllamaStatus &status, const Sizing &sizing,
                        const Settings &settings, const Machine &machine) {
    Result<Pins> pins = editedPins(request, status, arrange(machine, settings), settings, machine);
    if (!pins || pins->isEmpty())
        return pins;
    // Pins that have a route already keep it where no better one can be worked out.
    Result<Pins> routed =
        status.state.running ? routePins(*pins, status.chosen, sizing, machine) : withFreePorts(*pins, machine);
    const bool areAllRouted = std::ranges::all_of(*pins, [&](const Pin &pin) { return status.pins.contains(pin); });
    return routed || !areAllRouted ? routed : withFreePorts(*pins, machine);
}

Proposal proposeOff(const Host &host, const Task &task) {
    const Result<Journal> journal = host.isWindowsPc() ? Journal::open(host, task) : Finding::fail(kinds::needsWindows);
    Result<StoredEnvironment> environment = journal ? host.readEnvironment() : journal.error();
    if (!environment)
        return {.findings = {environment.error()}};
    const QList<JournalEntry> entries = entriesInForce(journal->entries());
    Proposal proposal = proposeUndoing(host, entries, *environment);
    if (proposal.outcome() == Outcome::Done)
        proposal.append(proposeAfterUndo(host, entries, *environment, task));
    if (task.isCancelled())
        return {.findings = {Finding::cancelled()}};
    if (!proposal.hasWork() && proposal.outcome() == Outcome::Done)
        proposal.findings += Finding::pass(kinds::ollamaOff);
    return proposal;
}

// The settings stand, so these only warn.
Findings gpusStillUnused(const Host &host, const Settings &settings, const Task &task) {
    const Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    if (!machine)
        return {};
    Findings findings =
        judgeOllama(surveyServer(host, machine->environment, task), arrange(*machine, settings).chosenGpus(),
                    machine->environment, widestStack(*machine, machine->gpus, false));
    findings.removeIf([](const Finding &finding) {
        return !QStringList{kinds::ollamaCpuFallbackLog.findingId(), kinds::ollamaGpuLeftOut.findingId(),
                            kinds::ollamaIgpuDroppedLog.findingId()}
                    .contains(finding.id);
    });
    for (Finding &finding : findings)
        finding.status = Status::Warn;
    return findings;
}

} // namespace

Proposal proposeOllamaOn(const Machine &machine, const Settings &settings, const OllamaRequest &request) {
    const Result<OllamaStatus> status = ollamaStatusOf(machine, arrange(machine, settings).chosenGpus());
    if (!status)
        return {.findings = {status.error()}};
    const OllamaState &state = status->state;
    // A restart may cure a server that is down, but nothing else that is wrong.
    const bool isCurable =
        state.trouble && state.hasTray && !state.running && !state.trouble->is(kinds::ollamaPortBusy);
    if (state.trouble ? !isCurable : !state.installed)
        return {.findings = {asFailure(status->findings.first())}};

    Sizing sizing = status->sizing;
    if (machine.ollama->hasStoredContext && !notInForce(state, machine.environment.newShell()).contains(contextName))
        sizing = {std::max(state.defaultContext, Sizing().context), sizing.parallel};
    const Result<Pins> pins = wantedPins(request, *status, sizing, settings, machine);
    if (!pins)
        return {.findings = {pins.error()}};
    const PinsRecord record{*pins, request.atSignIn.value_or(machine.ollama->wantsSignIn)};
    Proposal proposal{.findings = judgeFit(*pins, *status, sizing, machine)};
    for (const Finding &finding : std::as_const(proposal.findings)) {
        if (finding.is(kinds::ollamaContextShorter))
            proposal.losses += Finding::fail(kinds::planChanged, {}, finding.message());
    }
    proposal.append(proposeEdits(machine, editsFor(record, status->chosen, machine), *pins));
    if (!proposal.hasWork() && proposal.outcome() == Outcome::Done)
        proposal.findings += Findings{Finding::pass(kinds::ollamaOn)} + status->findings;
    else if (record.wantsSignIn && needOwnServer(*pins))
        proposal.findings += Finding::pass(kinds::ollamaStartsAtSignIn);
    return proposal;
}

// What is left afterwards, such as a restart by hand, has been given as a warning.
Proposer ollamaProposer(const Settings &settings, const OllamaRequest &request) {
    if (!request.on) {
        return {proposeOff, [](const Proposal &, const Findings &done, Host &, const Task &) {
                    return Findings{Finding::pass(kinds::ollamaOff)} + done;
                }};
    }
    return {[settings, request](const Host &host, const Task &task) {
                const Result<Machine> machine = surveyWithOllama(host, settings, Part::Runtimes, task);
                return machine ? proposeOllamaOn(*machine, settings, request) : Proposal{.findings = {machine.error()}};
            },
            [settings](const Proposal &, const Findings &done, Host &host, const Task &task) {
                return Findings{Finding::pass(kinds::ollamaOn)} + done + gpusStillUnused(host, settings, task);
            }};
}

} // namespace tandem
