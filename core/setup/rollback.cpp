#include "core/setup/rollback.h"
#include "core/setup/go_back.h"

#include "core/apps/find.h"
#include "core/base/overloaded.h"
#include "core/base/win_path.h"
#include "core/host/findings.h"
#include "core/machine/programs.h"
#include "core/plan/executor.h"
#include "core/plan/findings.h"
#include "core/plan/merge.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"
#include "core/setup/step.h"

#include <QFileInfo>
#include <QSet>

namespace tandem {
namespace {

using State = JournalEntry::State;
using Kind = UndoRequest::Kind;

struct Selection {
    QList<JournalEntry> entries;
    Findings notes;
};

/// What the entries that are to be taken back have changed.
class TakenTargets {
public:
    void add(const JournalEntry &entry) {
        for (const Change &change : entry.changes) {
            if (const auto *variable = std::get_if<VariableChange>(&change))
                m_changed += targetOf(*variable);
            if (const auto *file = std::get_if<FileChange>(&change)) {
                m_changed += targetOf(*file);
                for (QString path = file->path; !path.isEmpty(); path = winpath::parent(path))
                    m_around += winpath::key(path);
            }
        }
    }

    /// Whether taking them back needs this later entry taken back first.
    [[nodiscard]] bool areBuiltOnBy(const JournalEntry &entry) const {
        const Overloaded buildsOn{[this](const FolderLock &lock) { return m_around.contains(winpath::key(lock.path)); },
                                  [](const NewFolder &) { return false; },
                                  [](const OperationRecord &) { return false; },
                                  [this](const auto &edit) { return m_changed.contains(targetOf(edit)); }};
        return std::ranges::any_of(entry.changes, [&](const Change &change) { return std::visit(buildsOn, change); });
    }

private:
    QSet<QString> m_changed;
    QSet<QString> m_around; ///< The files, and every folder above one.
};

bool isWanted(const JournalEntry &entry, const UndoRequest &request, const TakenTargets &taken) {
    switch (request.kind) {
    case Kind::Setup:
        return entry.step != adoptionStep || entry.isInterrupted();
    case Kind::Entry:
        return entry.id == request.entry || taken.areBuiltOnBy(entry);
    case Kind::Interrupted:
        return entry.isInterrupted();
    case Kind::Everything:
        break;
    }
    return true;
}

Result<Selection> select(const Journal &journal, const UndoRequest &request) {
    Selection selection;
    TakenTargets taken;
    for (JournalEntry entry : journal.entries()) {
        if (!entry.canBeUndone())
            continue;
        if (!isWanted(entry, request, taken)) {
            if (request.kind == Kind::Setup)
                selection.notes += Finding::pass(kinds::kitRepairKept);
            continue;
        }
        // Undoing these would erase the machine Path again, or put the kit's unlocked folders back on it.
        const auto isMachineRepair = [&](const Change &change) {
            const auto *variable = std::get_if<VariableChange>(&change);
            return entry.step == adoptionStep && variable && variable->scope == Scope::Machine;
        };
        if (entry.changes.removeIf(isMachineRepair) > 0 && !entry.isInterrupted())
            selection.notes += Finding::warn(kinds::kitMachineRepairKept);
        selection.entries += entry;
        taken.add(entry);
    }
    if (request.kind == Kind::Entry && selection.entries.isEmpty())
        return Finding::fail(kinds::historyEntryUnknown, {request.entry});
    return selection;
}

QList<CommandChange> commandsBetween(const Host &host, const StoredEnvironment &before,
                                     const StoredEnvironment &after) {
    ProgramListing programs;
    listPathPrograms(host, before, programs);
    listPathPrograms(host, after, programs);
    return commandChanges(resolveCommands(before, programs), resolveCommands(after, programs));
}

// No value for an entry that replaced no packages.
std::optional<Proposal> proposeUndoOfPackages(const Host &host, const Journal &journal, int id, const Task &task) {
    QList<JournalEntry> named = journal.entries();
    named.removeIf([id](const JournalEntry &entry) {
        return entry.id != id || entry.state == State::Undone || entry.setAsideIn().isEmpty();
    });
    if (named.isEmpty())
        return std::nullopt;
    markRestorable(host, named);
    return named.first().isRestorable ? proposeGoingBack(host, named.first().setAsideIn(), task)
                                      : Proposal{.findings = {Finding::fail(kinds::earlierVersionGone, {id})}};
}

Result<Proposal> proposeUndo(const Host &host, const UndoRequest &request, bool finishes, const Task &task) {
    const Result<Journal> journal = host.isWindowsPc() ? Journal::open(host, task) : Finding::fail(kinds::needsWindows);
    if (journal && request.kind == Kind::Entry) {
        if (const std::optional<Proposal> packages = proposeUndoOfPackages(host, *journal, request.entry, task))
            return *packages;
    }
    const Result<Selection> selection = journal ? select(*journal, request) : journal.error();
    const Result<StoredEnvironment> before = selection ? host.readEnvironment() : selection.error();
    if (!before)
        return before.error();
    StoredEnvironment after = *before;
    Proposal proposal{.findings = selection->notes};
    proposal.append(proposeUndoing(host, selection->entries, after));
    if (proposal.outcome() != Outcome::Done)
        return proposal;
    for (const Feature &feature : features()) {
        if (feature.afterUndo)
            proposal.append(feature.afterUndo(host, selection->entries, after, task));
    }
    if (request.kind == Kind::Interrupted)
        proposal.append(proposeSettling(host, journal->entries(), finishes));
    // An app that is running must not stand in the way of the rest.
    bool isRepairLeft = false;
    for (const Repair &repair : request.repairs.isEmpty() ? QList<Repair>() : repairsForGoals(host, task)) {
        const Proposal back =
            request.repairs.contains(repair.venv) ? proposeGoingBack(host, repair.venv, task) : Proposal();
        if (back.outcome() == Outcome::Done) {
            proposal.append(back);
            continue;
        }
        const Finding &why = back.findings.last();
        proposal.findings += Finding::warn(kinds::repairStays, {repair.app}, why.message() + u'\n' + why.evidence);
        isRepairLeft = true;
    }
    if (proposal.hasWork())
        proposal.preview.commands = commandsBetween(host, *before, after);
    else if (!isRepairLeft)
        proposal.findings += Finding::pass(kinds::nothingToUndo);
    return proposal;
}

// The folder that the entry points HIP_PATH at, if that is no longer there.
QString missingTarget(const Host &host, const JournalEntry &entry) {
    for (const Change &change : entry.changes) {
        const auto *variable = std::get_if<VariableChange>(&change);
        if (variable && variable->name == u"HIP_PATH" && variable->after &&
            !QFileInfo::exists(host.nativePath(variable->after->text)))
            return variable->after->text;
    }
    return {};
}

Proposal orFailure(const Result<Proposal> &proposal, const Task &task) {
    if (task.isCancelled())
        return {.findings = {Finding::cancelled()}};
    return proposal ? *proposal : Proposal{.findings = {proposal.error()}};
}

Proposal proposeRecovery(const Host &host, const Task &task) {
    const Result<Journal> journal = Journal::open(host, task);
    if (!journal)
        return {.findings = {journal.error()}};
    QList<JournalEntry> applying = journal->entries();
    applying.removeIf(
        [](const JournalEntry &entry) { return !entry.isInterrupted() || entry.state != State::Applying; });
    if (applying.isEmpty())
        return orFailure(proposeUndo(host, {Kind::Interrupted}, true, task), task);
    for (const JournalEntry &entry : std::as_const(applying)) {
        if (const QString gone = entry.step == stepId(Step::Rewire) ? missingTarget(host, entry) : QString();
            !gone.isEmpty())
            return {.findings = {Finding::fail(kinds::runCannotFinish, {gone})}};
    }
    Proposal proposal{.plans = {{.actions = {FinishEntries{applying}}}}};
    proposal.append(proposeSettling(host, journal->entries(), true));
    return proposal;
}

template <typename Wanted>
bool startsWith(const Proposal &proposal) {
    return std::holds_alternative<Wanted>(proposal.plans.first().actions.first());
}

} // namespace

Result<QList<JournalEntry>> readHistory(const Host &host, const Task &task) {
    const Result<Journal> journal = Journal::open(host, task);
    if (!journal)
        return journal.error();
    QList<JournalEntry> entries = journal->entries();
    markRestorable(host, entries);
    return entries;
}

std::optional<Finding> checkJournal(const Host &host, const Task &task) {
    const Result<Journal> journal = Journal::open(host, task);
    if (!journal)
        return task.isCancelled() ? std::nullopt : std::optional(journal.error());
    const QList<JournalEntry> &history = journal->entries();
    QStringList evidence = unsettledVenvs(host, history);
    if (const auto entry = std::ranges::find_if(history, &JournalEntry::isInterrupted); entry != history.end())
        evidence.prepend(entry->step + ", " + stateId(entry->state));
    if (evidence.isEmpty() || Executor::isBusy(host))
        return std::nullopt;
    return Finding::warn(kinds::runInterrupted, {}, evidence.join(u'\n'));
}

QList<Repair> repairsForGoals(const Host &host, const Task &task) {
    const Result<QList<JournalEntry>> history = readHistory(host, task);
    QList<JournalEntry> entries = history ? *history : QList<JournalEntry>();
    entries.removeIf([](const JournalEntry &entry) { return entry.step != repairStep || !entry.isRestorable; });
    const QList<App> all = entries.isEmpty() ? QList<App>() : apps::findApps(host, task).apps;
    QList<Repair> repairs;
    for (const JournalEntry &entry : std::as_const(entries)) {
        const QString venv = entry.setAsideIn();
        const auto app =
            std::ranges::find_if(all, [&venv](const App &one) { return winpath::same(one.python.folder, venv); });
        repairs += Repair{venv, app == all.end() ? venv : apps::titleAmong(*app, all), entry.id};
    }
    return repairs;
}

Proposal proposeRollback(const Host &host, const UndoRequest &request, const Task &task) {
    return orFailure(proposeUndo(host, request, false, task), task);
}

// What an undo has to leave, such as another program's value, is among its warnings.
Findings concludeRollback(const Proposal &proposal, const Findings &done) {
    Findings told = proposal.findings;
    told.removeIf([](const Finding &one) {
        return !one.is(kinds::kitRepairKept) && !one.is(kinds::kitMachineRepairKept) && !one.is(kinds::repairStays);
    });
    if (startsWith<UndoEntries>(proposal))
        told += Finding::pass(kinds::rolledBack);
    return told + done;
}

Proposer rollbackProposer(const UndoRequest &request) {
    return {[request](const Host &host, const Task &task) { return proposeRollback(host, request, task); },
            [](const Proposal &proposal, const Findings &done, Host &, const Task &) {
                return concludeRollback(proposal, done);
            }};
}

Proposer recoveryProposer() {
    return {proposeRecovery, [](const Proposal &proposal, const Findings &done, Host &, const Task &) {
                return startsWith<FinishEntries>(proposal) ? done + Findings{Finding::pass(kinds::runFinished)}
                                                           : concludeRollback(proposal, done);
            }};
}

} // namespace tandem
