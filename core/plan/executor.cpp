#include "core/plan/executor.h"

#include "core/base/contexts.h"
#include "core/base/overloaded.h"
#include "core/base/win_path.h"
#include "core/host/findings.h"
#include "core/plan/findings.h"

#include <QDir>

#include <algorithm>

namespace tandem {
namespace {

using State = JournalEntry::State;

QString lockFileOf(const Host &host) {
    return host.dataFolder() + "/change.lock";
}

QList<int> idsOf(const QList<JournalEntry> &entries) {
    QList<int> ids;
    for (const JournalEntry &entry : entries)
        ids += entry.id;
    return ids;
}

Result<> record(const WriteFile &file, const Host &host, QList<Change> &changes) {
    const Result<std::optional<QByteArray>> before = contentOf(host, file.path);
    if (!before)
        return before.error();
    const qsizetype outermost = changes.size();
    for (QString folder = winpath::parent(file.path);
         !winpath::parent(folder).isEmpty() && !QDir(host.nativePath(folder)).exists();
         folder = winpath::parent(folder)) {
        if (!changes.contains(Change(NewFolder{folder})))
            changes.insert(outermost, NewFolder{folder});
    }
    if (*before != file.content)
        changes += FileChange{file.path, *before, file.content, file.executable};
    return {};
}

Result<> record(const RemoveFile &file, const Host &host, QList<Change> &changes) {
    const Result<std::optional<QByteArray>> before = contentOf(host, file.path);
    if (!before)
        return before.error();
    if (*before)
        changes += FileChange{file.path, *before, std::nullopt};
    return {};
}

Result<> record(const LockFolder &lock, const Host &host, QList<Change> &changes) {
    const Result<QString> security = host.folderSecurity(lock.path);
    if (!security)
        return security.error();
    changes += FolderLock{lock.path, *security};
    return {};
}

struct Edits {
    Plans plans;
};

struct Operations {
    Plan plan;
    bool followsOwnEdits = false;
};

/// Neighbouring actions that run as one.
using Stage = std::variant<Edits, Operations, UndoEntries, FinishEntries>;

void addStages(QList<Stage> &stages, const Plan &plan) {
    for (qsizetype i = 0; i < plan.actions.size(); ++i) {
        const Action &action = plan.actions[i];
        auto *edits = stages.isEmpty() ? nullptr : std::get_if<Edits>(&stages.last());
        auto *operations = i == 0 ? nullptr : std::get_if<Operations>(&stages.last());
        const bool isOperation = std::holds_alternative<Operation>(action);
        if (const auto *undoing = std::get_if<UndoEntries>(&action))
            stages += *undoing;
        else if (const auto *finishing = std::get_if<FinishEntries>(&action))
            stages += *finishing;
        else if (isOperation && operations)
            operations->plan.actions += action;
        else if (isOperation)
            stages += Operations{{plan.step, {action}, plan.role}, i > 0 && edits != nullptr};
        else if (!edits)
            stages += Edits{{{plan.step, {action}}}};
        else if (i > 0)
            edits->plans.last().actions += action;
        else
            edits->plans += Plan{plan.step, {action}};
    }
}

Findings asWarnings(Findings findings) {
    findings.removeAll(Finding::cancelled());
    for (Finding &finding : findings)
        finding.status = finding.status == Status::Fail ? Status::Warn : finding.status;
    return findings;
}

// Each id once.
Findings troublesAmong(const Findings &findings) {
    Findings troubles;
    for (const Finding &finding : findings) {
        if (finding.isTrouble() && std::ranges::count(troubles, finding.id, &Finding::id) == 0)
            troubles += finding;
    }
    return troubles;
}

} // namespace

QList<Change> changesOf(const QList<JournalEntry> &entries) {
    QList<Change> changes;
    for (const JournalEntry &entry : entries)
        changes += entry.changes;
    return changes;
}

Executor::Executor(Host &host, std::shared_ptr<native::Guard> lock, Journal journal)
    : m_host(&host), m_lock(std::move(lock)), m_journal(std::move(journal)) {}

Result<Executor> Executor::open(Host &host, const Task &task) {
    if (!host.isWindowsPc())
        return Finding::fail(kinds::needsWindows);
    QDir().mkpath(host.dataFolder());
    const Result<std::shared_ptr<native::Guard>> lock = native::lockFile(lockFileOf(host));
    if (!lock || !*lock)
        return lock ? Finding::fail(kinds::anotherTandem) : lock.error();
    const Result<Journal> journal = Journal::open(host, task);
    return journal ? Result(Executor(host, *lock, *journal)) : journal.error();
}

bool Executor::isBusy(const Host &host) {
    const Result<std::shared_ptr<native::Guard>> lock = native::lockFile(lockFileOf(host));
    return lock && !*lock;
}

// The PC is read again here, under the lock: the preview may be minutes old.
Result<QList<JournalEntry>> Executor::entriesFor(const Plans &plans) const {
    Result<StoredEnvironment> environment = m_host->readEnvironment();
    if (!environment)
        return environment.error();
    QList<JournalEntry> entries;
    for (const Plan &plan : plans) {
        JournalEntry entry{.step = plan.step};
        for (const Action &action : plan.actions) {
            const Result<> recorded = std::visit(
                Overloaded{[&](const WriteFile &file) { return record(file, *m_host, entry.changes); },
                           [&](const RemoveFile &file) { return record(file, *m_host, entry.changes); },
                           [&](const LockFolder &lock) { return record(lock, *m_host, entry.changes); },
                           // The variables follow below, and the others are no edits.
                           [](const SetVariable &) { return Result<>(); }, [](const EditPath &) { return Result<>(); },
                           [](const UndoEntries &) { return Result<>(); },
                           [](const FinishEntries &) { return Result<>(); },
                           [](const Operation &) { return Result<>(); }},
                action);
            if (!recorded)
                return recorded.error();
        }
        const Result<QList<VariableChange>> variables = applyToEnvironment(plan, *environment);
        if (!variables)
            return variables.error();
        for (const VariableChange &variable : *variables)
            entry.changes += variable;
        if (!entry.changes.isEmpty())
            entries += entry;
    }
    return entries;
}

Findings Executor::run(const Plans &plans, const Task &task, const AfterUndo &afterUndo) {
    const std::unique_ptr<native::Guard> awake = native::stayAwake();
    const qsizetype earlier = m_journal.entries().size();
    Findings findings = runStages(plans, task);
    QList<JournalEntry> begun = m_journal.entries().mid(earlier);
    // An undo may have begun an entry too, for a lock that has to stay.
    begun.removeIf([&](const JournalEntry &entry) {
        return !entry.canBeUndone() || std::ranges::count(plans, entry.step, &Plan::step) == 0;
    });
    if (outcomeOf(findings) == Outcome::Done || begun.isEmpty())
        return findings;
    return takeBack(findings, begun, task, afterUndo);
}

Findings Executor::runStages(const Plans &plans, const Task &task) {
    QList<Stage> stages;
    for (const Plan &plan : plans)
        addStages(stages, plan);
    const auto isBlocked = [this] { return std::ranges::any_of(m_journal.entries(), &JournalEntry::isInterrupted); };
    const Findings blocked{Finding::fail(kinds::runInterrupted)};
    const qsizetype earlier = m_journal.entries().size();
    const Overloaded runStage{[&](const Edits &edits) { return isBlocked() ? blocked : edit(edits.plans, task); },
                              [&](const Operations &operations) {
                                  const Plan &plan = operations.plan;
                                  const bool hasEntry = operations.followsOwnEdits &&
                                                        m_journal.entries().size() > earlier &&
                                                        m_journal.entries().last().step == plan.step;
                                  return plan.role == Plan::Role::Journaled && isBlocked()
                                             ? blocked
                                             : operate(plan, hasEntry ? m_journal.entries().last().id : 0, task);
                              },
                              [&](const UndoEntries &undoing) {
                                  task.report(StepText::tr("Restoring your settings"));
                                  return task.isCancelled() ? Findings{Finding::cancelled()} : undo(undoing.entries);
                              },
                              [&](const FinishEntries &finishing) { return finish(finishing.entries); }};
    Findings findings;
    for (const Stage &stage : std::as_const(stages)) {
        findings += std::visit(runStage, stage);
        if (outcomeOf(findings) != Outcome::Done)
            break;
    }
    return findings;
}

Findings Executor::takeBack(const Findings &failure, const QList<JournalEntry> &begun, const Task &task,
                            const AfterUndo &afterUndo) {
    if (outcomeOf(undo(begun)) != Outcome::Done)
        return failure + Findings{Finding::fail(kinds::runInterrupted)};
    const Findings tidied = afterUndo ? runStages(afterUndo(*m_host, begun), task) : Findings();
    // What went well on the way no longer stands.
    return troublesAmong(failure + tidied) << Finding::pass(kinds::changesTakenBack);
}

Findings Executor::operate(const Plan &plan, int entry, const Task &task) {
    const bool hasEdits = entry != 0;
    const auto note = [&](const OperationRecord &operation) -> Result<> {
        if (plan.role != Plan::Role::Journaled)
            return {};
        if (task.isCancelled())
            return Finding::cancelled();
        if (operation.undo == Undo::NotNeeded)
            return {};
        if (entry != 0)
            return m_journal.extend(*m_host, entry, operation);
        const Result<QList<int>> ids = m_journal.begin(*m_host, {{.step = plan.step, .changes = {operation}}});
        entry = ids ? ids->first() : 0;
        return ids ? Result<>() : ids.error();
    };
    Findings findings;
    QList<const Operation *> succeeded;
    for (const Action &action : plan.actions) {
        const auto &operation = std::get<Operation>(action);
        if (const Result<> noted = note(operation.record()); !noted)
            findings += operation.record().freesSpace && !task.isCancelled() ? asWarnings({noted.error()})
                                                                             : Findings{noted.error()};
        if (outcomeOf(findings) != Outcome::Done)
            break;
        const Findings done = operation.run(*m_host, task);
        findings += plan.role == Plan::Role::AfterUndo ? asWarnings(done) : done;
        if (outcomeOf(findings) != Outcome::Done)
            break;
        succeeded.prepend(&operation);
    }
    State state = outcomeOf(findings) == Outcome::Done ? State::Applied : State::Stopped;
    Findings reversal;
    for (const Operation *operation : state == State::Stopped ? succeeded : QList<const Operation *>())
        reversal += operation->reverse(*m_host, task.toTheEnd());
    if (!reversal.isEmpty() && outcomeOf(reversal) == Outcome::Done) {
        state = State::Undone;
        // What went well on the way no longer stands.
        findings.removeIf([](const Finding &finding) { return finding.status == Status::Pass; });
    }
    findings += reversal;
    if (entry == 0 || hasEdits)
        return findings;
    // The work stands whether or not History learns how it ended.
    const Result<> marked = m_journal.mark(*m_host, {entry}, state);
    return marked ? findings : findings + asWarnings({marked.error()});
}

Findings Executor::edit(const Plans &plans, const Task &task) {
    const Result<QList<JournalEntry>> entries = entriesFor(plans);
    if (!entries)
        return {entries.error()};
    if (entries->isEmpty())
        return {};
    // The last chance to cancel. From here on it takes a moment, and half a change is worse than a whole one.
    if (task.isCancelled())
        return {Finding::cancelled()};
    const Result<QList<int>> ids = m_journal.begin(*m_host, *entries);
    return ids ? finish(m_journal.entries().last(entries->size())) : Findings{ids.error()};
}

Findings Executor::finish(const QList<JournalEntry> &entries) {
    const Result<Writes> writes = workOutWrites(*m_host, changesOf(entries), Direction::Forward);
    if (!writes)
        return {writes.error()};
    Findings findings = writes->left + performWrites(*m_host, *writes);
    if (outcomeOf(findings) != Outcome::Done)
        return findings;
    if (const Result<> marked = m_journal.mark(*m_host, idsOf(entries), State::Applied); !marked)
        findings += marked.error();
    return findings;
}

Findings Executor::undo(const QList<JournalEntry> &entries) {
    const Result<Writes> writes = workOutWrites(*m_host, changesOf(entries), Direction::Back);
    if (!writes)
        return {writes.error()};
    // Undoing twice does no harm, so a journal that cannot be written, as on a full disk, does not stop it.
    std::ignore = m_journal.mark(*m_host, idsOf(entries), State::Undoing);
    Findings findings = writes->left + performWrites(*m_host, *writes);
    const auto note = [&findings](const auto &result) {
        if (!result)
            findings += result.error();
    };
    if (outcomeOf(findings) != Outcome::Done) {
        QMap<State, QList<int>> earlier;
        for (const JournalEntry &entry : entries)
            earlier[entry.state] += entry.id;
        for (const auto &[state, ids] : earlier.asKeyValueRange())
            note(m_journal.mark(*m_host, ids, state));
        return findings;
    }
    // A lock that has to stay gets an entry of its own, for a later rollback to lift.
    if (!writes->kept.isEmpty()) {
        const auto locker = std::ranges::find_if(
            entries, [&](const JournalEntry &entry) { return entry.changes.contains(writes->kept.last()); });
        const Result<QList<int>> ids = m_journal.begin(*m_host, {{.step = locker->step, .changes = writes->kept}});
        note(ids ? m_journal.mark(*m_host, *ids, State::Applied) : ids.error());
    }
    if (outcomeOf(findings) == Outcome::Done)
        note(m_journal.mark(*m_host, idsOf(entries), State::Undone));
    return findings;
}

} // namespace tandem
