#include "core/ollama/reconcile.h"

#include "core/machine/settings.h"
#include "core/ollama/findings.h"
#include "core/ollama/operations.h"
#include "core/ollama/pins.h"
#include "core/ollama/settings.h"

namespace tandem::ollama {
namespace {

// A server that runs without the tray's log was started by hand, and is not Tandem's to stop.
bool needsRestart(const Machine &machine, const Target &target) {
    const OllamaState &state = machine.ollama->state;
    if (!state.hasTray)
        return target.startsTray && !state.running;
    return (state.hasLog || !state.running) && machine.ollama->mayStartPrograms &&
           (target.variablesChange || !state.running || isOutOfDate(state, machine.environment.newShell()));
}

QList<Action> removalsFor(const OllamaFacts &facts, const Pins &pins) {
    QList<Action> actions;
    for (const OwnedModel &model : facts.owned.models) {
        if (std::ranges::count(pins, model.name, &Pin::derived) == 0)
            actions += RemoveModel{model.name};
    }
    return actions;
}

// The pins that need no work are added to `settled`.
QList<Action> placingsFor(const Machine &machine, const Pins &pins, bool restarts, Pins &settled) {
    QList<Action> actions;
    for (const Pin &pin : pins) {
        Pins sharing = pins;
        sharing.removeIf([&](const Pin &other) { return other != pin && (pin.port == 0 || other.port != pin.port); });
        if (pin != sharing.first())
            continue;
        const bool isCertain = std::ranges::any_of(sharing, [&](const Pin &one) { return needsPlacing(one, machine); });
        if (gpuOf(pin, machine) && (isCertain || restarts))
            actions += PlacePins{machine, sharing, isCertain};
        else
            settled += sharing;
    }
    return actions;
}

bool changeVariables(const QList<JournalEntry> &entries) {
    return std::ranges::any_of(entries, [](const JournalEntry &entry) {
        return entry.step == ollamaStep && std::ranges::any_of(entry.changes, [](const Change &change) {
                   return std::holds_alternative<VariableChange>(change);
               });
    });
}

Proposal afterUndoing(const Host &host, const QList<JournalEntry> &entries, const StoredEnvironment &environment,
                      bool startsTray, const Task &task) {
    const bool undoesOwn = std::ranges::count(entries, ollamaStep, &JournalEntry::step) > 0;
    // What could not be removed at an earlier undo is tried again at every later one.
    if (const Result<OwnedResources> owned = readOwned(host);
        !undoesOwn && (!owned || owned->isEmpty() || isSwitchedOn(host)))
        return {};
    const Result<PinsRecord> stored = isSwitchedOn(host) ? readPins(host) : Result<PinsRecord>();
    const Pins pins = pinsAfterUndoing(host, entries).value_or(stored ? stored->pins : Pins());
    const Result<Machine> surveyed = survey(host, {}, pins.isEmpty() ? Parts() : Part::Runtimes, task);
    Machine machine = surveyed ? *surveyed : Machine();
    machine.environment = environment;
    machine.ollama = surveyOllamaFacts(host, machine, task);
    return reconcile(machine, {pins, changeVariables(entries), startsTray, undoesOwn}, Plan::Role::AfterUndo);
}

} // namespace

Proposal reconcile(const Machine &machine, const Target &target, Plan::Role role) {
    const OllamaFacts &facts = *machine.ollama;
    const bool restarts = needsRestart(machine, target);
    Plan plan{ollamaStep, removalsFor(facts, target.pins), role};
    QStringList unloaded = restarts ? facts.state.loaded : QStringList();
    // Models go first in case the restart fails, unless only the restart gives a server to remove them.
    if (restarts)
        plan.actions.insert(facts.state.running && !facts.state.trouble ? plan.actions.size() : 0, RestartTray());
    for (const LiveServer &server : facts.servers) {
        const bool stays = std::ranges::any_of(
            target.pins, [&](const Pin &pin) { return pin.port == server.port && isInPlace(pin, machine); });
        if (!stays)
            plan.actions += StopServer{server.port};
        // A server takes some of its settings from the main one, so new variables may restart it too.
        if (!stays || target.variablesChange)
            unloaded += server.loaded;
    }
    Pins settled;
    const QList<Action> placings = placingsFor(machine, target.pins, restarts, settled);
    if (target.isConfirmed || !plan.actions.isEmpty() || !placings.isEmpty())
        plan.actions += ConfirmSettings{machine, settled, target.variablesChange && !restarts && facts.state.running};
    plan.actions += placings;

    Proposal proposal = proposalOf({}, plan);
    if (!unloaded.isEmpty())
        proposal.findings += Finding::warn(kinds::ollamaWillUnload, {unloaded.join(", ")});
    for (const QString &model : std::as_const(unloaded))
        proposal.losses += Finding::fail(kinds::ollamaInUse, {model});
    return proposal;
}

Proposal proposeEdits(Machine machine, Plan edits, const Pins &pins) {
    Proposal proposal = proposalOf({}, {edits}, machine.environment);
    if (proposal.outcome() != Outcome::Done)
        return proposal;
    const Target target{
        .pins = pins, .variablesChange = !proposal.preview.variables.isEmpty(), .isConfirmed = proposal.hasWork()};
    proposal.append(reconcile(machine, target, Plan::Role::Journaled));
    if (!proposal.hasWork())
        return proposal;
    // One plan, so that the edits and the operations share an entry of the journal.
    edits.actions += proposal.plans.last().actions;
    proposal.plans = {edits};
    // A tray that the new settings brought down is started with the old ones.
    proposal.afterUndo = [hadTray = machine.ollama->state.hasTray](const Host &host,
                                                                   const QList<JournalEntry> &undone) {
        const Result<StoredEnvironment> environment = host.readEnvironment();
        return environment ? afterUndoing(host, undone, *environment, hadTray, {}).plans : Plans();
    };
    return proposal;
}

Proposal proposeAfterUndo(const Host &host, const QList<JournalEntry> &entries, const StoredEnvironment &environment,
                          const Task &task) {
    return afterUndoing(host, entries, environment, false, task);
}

} // namespace tandem::ollama
