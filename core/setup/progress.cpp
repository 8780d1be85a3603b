#include "core/setup/progress.h"

#include "core/machine/preferences.h"
#include "core/ollama/records.h"
#include "core/setup/features.h"
#include "core/setup/rollback.h"

namespace tandem {
namespace {

// None, if the journal cannot be read.
QList<JournalEntry> entriesInForce(const Host &host) {
    const Result<Journal> journal = Journal::open(host);
    QList<JournalEntry> entries = journal ? journal->entries() : QList<JournalEntry>();
    entries.removeIf([](const JournalEntry &entry) { return entry.state != JournalEntry::State::Applied; });
    return entries;
}

// Machine while a rewire for all users is in force.
Scope rewiredScope(const Host &host) {
    const auto isForAll = [](const Change &change) {
        const auto *variable = std::get_if<VariableChange>(&change);
        return variable && variable->scope == Scope::Machine;
    };
    for (const JournalEntry &entry : entriesInForce(host)) {
        if (entry.step == stepId(Step::Rewire) && std::ranges::any_of(entry.changes, isForAll))
            return Scope::Machine;
    }
    return Scope::User;
}

} // namespace

bool isSetUp(const Host &host, const Settings &settings) {
    const QList<JournalEntry> entries = entriesInForce(host);
    if (std::ranges::count(entries, goalsStep, &JournalEntry::step) > 0)
        return true;
    const auto isInForce = [&](Step step) {
        return std::ranges::count(entries, stepId(step), &JournalEntry::step) > 0;
    };
    const bool needsHelper = std::ranges::count(settings.knownGpus, GpuKind::Discrete, &KnownGpu::kind) > 0;
    return (isInForce(Step::Rewire) || settings.rewireHeldBack) && (!needsHelper || isInForce(Step::Helper)) &&
           !readVenv(host, venvFolder(settings.root)).rocmVersion().isEmpty();
}

InForce readInForce(const Host &host, const Settings &settings) {
    return {isSetUp(host, settings), ollama::isSwitchedOn(host)};
}

StartingPoint readStartingPoint(const Host &host) {
    StartingPoint start;
    if (const Result<Settings> settings = loadSettings(host))
        start.request.settings = *settings;
    else
        start.findings += settings.error();
    start.request.scope = rewiredScope(host);
    start.request.torch = !start.request.settings.declinesTorch;
    if (const std::optional<Finding> finding = checkJournal(host))
        start.findings += *finding;
    start.isSetUp = start.findings.isEmpty() && isSetUp(host, start.request.settings);
    start.findings += checkPreferences(host);
    start.reached = wizardSteps.value(loadPreferences(host).step - 1, Step::Preflight);
    return start;
}

StepReport completeWizardStep(const StepReport &prepared, std::optional<Step> next, Host &host, SetupRequest &request,
                              const Task &task) {
    // Other choices could stop an existing set-up from working, while the user may still decline a later step.
    const Result<Settings> stored = readSettings(host);
    const bool mayYetDecline =
        std::ranges::any_of(wizardSteps.mid(wizardSteps.indexOf(prepared.step) + 1), changesPc) && stored &&
        isSetUp(host, *stored);
    StepReport completed =
        completeStep(prepared, host, request, task, mayYetDecline ? Remember::AfterChange : Remember::Always);
    // A pasted listing is not kept, so the next run must stop where it can be pasted again.
    if (next && completed.outcome() == Outcome::Done && host.isWindowsPc() && !request.listing) {
        // Once all is changed, the journal tells how far set-up came.
        editPreferences(host, [&](Preferences &preferences) {
            preferences.step = testsPc(*next) ? 0 : std::max(preferences.step, static_cast<int>(*next));
        });
    }
    return completed;
}

} // namespace tandem
