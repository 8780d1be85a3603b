#include "core/plan/executor.h"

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

Result<> record(const LockFolder &lock, const Host &host, QList<Change> &changes) {
    const Result<QString> security = host.folderSecurity(lock.path);
    if (!security)
        return security.error();
    changes += FolderLock{lock.path, *security};
    return {};
}

/// Edits that are made together, or one operation.
using Stage = std::variant<Plans, Operation>;

QList<Stage> stagesOf(const Plans &plans) {
    QList<Stage> stages;
    for (const Plan &plan : plans) {
        bool isOpen = false; // Whether the last stage ends with edits of this plan.
        for (const Action &action : plan.actions) {
            const auto *operation = std::get_if<Operation>(&action);
            if (operation)
                stages += *operation;
            else if (stages.isEmpty() || !std::holds_alternative<Plans>(stages.last()))
                stages += Plans{{plan.step, {action}}};
            else if (isOpen)
                std::get<Plans>(stages.last()).last().actions += action;
            else
                std::get<Plans>(stages.last()) += Plan{plan.step, {action}};
            isOpen = operation == nullptr;
        }
    }
    return stages;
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
                           [&](const LockFolder &lock) { return record(lock, *m_host, entry.changes); },
                           [](const SetVariable &) { return Result<>(); }, [](const EditPath &) { return Result<>(); },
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

Findings Executor::apply(const Plans &plans, const Task &task) {
    if (std::ranges::any_of(m_journal.entries(), &JournalEntry::isInterrupted))
        return {Finding::fail(kinds::runInterrupted)};
    const std::unique_ptr<native::Guard> awake = native::stayAwake();
    const qsizetype earlier = m_journal.entries().size();
    Findings findings;
    for (const Stage &stage : stagesOf(plans)) {
        const auto *operation = std::get_if<Operation>(&stage);
        findings += operation ? operation->run(*m_host, task) : edit(std::get<Plans>(stage), task);
        if (outcomeOf(findings) != Outcome::Done)
            break;
    }
    if (const QList<JournalEntry> begun = m_journal.entries().mid(earlier);
        outcomeOf(findings) != Outcome::Done && !begun.isEmpty()) {
        const Findings undone = undo(begun);
        findings += outcomeOf(undone) == Outcome::Done ? Finding::pass(kinds::changesTakenBack)
                                                       : Finding::fail(kinds::runInterrupted);
    }
    return findings;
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
        const Result<QList<int>> ids = m_journal.begin(*m_host, {{.step = "rewire", .changes = writes->kept}});
        note(ids ? m_journal.mark(*m_host, *ids, State::Applied) : ids.error());
    }
    if (outcomeOf(findings) == Outcome::Done)
        note(m_journal.mark(*m_host, idsOf(entries), State::Undone));
    return findings;
}

} // namespace tandem
