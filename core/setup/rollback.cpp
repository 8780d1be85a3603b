#include "core/setup/rollback.h"

#include "core/base/overloaded.h"
#include "core/base/win_path.h"
#include "core/host/findings.h"
#include "core/machine/programs.h"
#include "core/ollama/reconcile.h"
#include "core/plan/executor.h"
#include "core/plan/findings.h"
#include "core/plan/merge.h"
#include "core/setup/findings.h"
#include "core/setup/step.h"

#include <QCoreApplication>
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
        if (entry.state == State::Undone)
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

StoredEnvironment environmentAfter(StoredEnvironment environment, const Preview &preview) {
    for (const VariableChange &change : preview.variables)
        environment.in(change.scope).set(change.name, change.after);
    return environment;
}

QList<CommandChange> commandsBetween(const Host &host, const StoredEnvironment &before,
                                     const StoredEnvironment &after) {
    ProgramListing programs;
    listPathPrograms(host, before, programs);
    listPathPrograms(host, after, programs);
    return commandChanges(resolveCommands(before, programs), resolveCommands(after, programs));
}

Result<RollbackPreview> preview(const Host &host, const UndoRequest &request, const Task &task) {
    const Result<Journal> journal = host.isWindowsPc() ? Journal::open(host, task) : Finding::fail(kinds::needsWindows);
    const Result<Selection> selection = journal ? select(*journal, request) : journal.error();
    const Result<Writes> writes =
        selection ? workOutWrites(host, changesOf(selection->entries), Direction::Back) : selection.error();
    const Result<StoredEnvironment> before = writes ? host.readEnvironment() : writes.error();
    if (!before)
        return before.error();
    RollbackPreview result{previewOf(*writes), selection->notes + writes->left, !selection->entries.isEmpty()};
    const StoredEnvironment after = environmentAfter(*before, result.preview);
    const ollama::Forecast ahead = ollama::forecastUndo(host, selection->entries, after, {});
    result.preview.actions += ahead.actions;
    result.findings += ahead.findings;
    result.hasWork |= !ahead.actions.isEmpty();
    if (result.hasWork)
        result.preview.commands = commandsBetween(host, *before, after);
    else
        result.findings += Finding::pass(kinds::nothingToUndo);
    return result;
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

Findings undo(Host &host, Executor &executor, const UndoRequest &request, const Task &task) {
    const Result<Selection> selection = select(executor.journal(), request);
    if (!selection)
        return {selection.error()};
    Findings findings = selection->notes;
    if (selection->entries.isEmpty()) {
        const Findings tidied = ollama::reconcileUndo(host, {}, task);
        return tidied.isEmpty() ? findings << Finding::pass(kinds::nothingToUndo) : findings + tidied;
    }
    if (task.isCancelled())
        return {Finding::cancelled()};
    task.report(QCoreApplication::translate("Step", "Restoring your settings"));
    findings += executor.undo(selection->entries);
    if (outcomeOf(findings) != Outcome::Done)
        return findings;
    return findings << Finding::pass(kinds::rolledBack) << ollama::reconcileUndo(host, selection->entries, task);
}

} // namespace

Result<QList<JournalEntry>> readHistory(const Host &host, const Task &task) {
    const Result<Journal> journal = Journal::open(host, task);
    return journal ? Result(journal->entries()) : journal.error();
}

std::optional<Finding> checkJournal(const Host &host, const Task &task) {
    const Result<QList<JournalEntry>> history = readHistory(host, task);
    if (!history)
        return task.isCancelled() ? std::nullopt : std::optional(history.error());
    const auto entry = std::ranges::find_if(*history, &JournalEntry::isInterrupted);
    if (entry == history->end() || Executor::isBusy(host))
        return std::nullopt;
    return Finding::warn(kinds::runInterrupted, {}, entry->step + ", " + stateId(entry->state));
}

Findings finishInterrupted(Host &host, const Task &task) {
    Result<Executor> executor = Executor::open(host);
    if (!executor)
        return {executor.error()};
    QList<JournalEntry> applying = executor->journal().entries();
    applying.removeIf([](const JournalEntry &entry) { return entry.state != State::Applying; });
    if (applying.isEmpty())
        return undo(host, *executor, {Kind::Interrupted}, task);
    for (const JournalEntry &entry : std::as_const(applying)) {
        if (const QString gone = entry.step == stepId(Step::Rewire) ? missingTarget(host, entry) : QString();
            !gone.isEmpty())
            return {Finding::fail(kinds::runCannotFinish, {gone})};
    }
    Findings findings = executor->finish(applying);
    return outcomeOf(findings) == Outcome::Done ? findings << Finding::pass(kinds::runFinished) : findings;
}

RollbackPreview previewRollback(const Host &host, const UndoRequest &request, const Task &task) {
    const Result<RollbackPreview> result = preview(host, request, task);
    if (task.isCancelled())
        return {.findings = {Finding::cancelled()}};
    return result ? *result : RollbackPreview{.findings = {result.error()}};
}

Findings rollBack(Host &host, const UndoRequest &request, const Task &task) {
    Result<Executor> executor = Executor::open(host, task);
    return executor ? undo(host, *executor, request, task) : Findings{executor.error()};
}

} // namespace tandem
