#pragma once

#include "core/host/native.h"
#include "core/plan/proposal.h"
#include "core/plan/writes.h"

namespace tandem {

/// Carries out plans for apply(). While one exists, no other Tandem of this user can make one.
class Executor {
public:
    /// Fails with `another-tandem` rather than wait, and on a journal that must not be written to.
    static Result<Executor> open(Host &host, const Task &task = {});
    /// Whether some Tandem is changing the PC right now.
    [[nodiscard]] static bool isBusy(const Host &host);

    [[nodiscard]] const Journal &journal() const { return m_journal; }

    /// Runs the actions in order, and journals each before it runs. If one fails, it takes the edits back, and then
    /// runs what `afterUndo` plans.
    [[nodiscard]] Findings run(const Plans &plans, const Task &task, const AfterUndo &afterUndo = {});

private:
    Executor(Host &host, std::shared_ptr<native::Guard> lock, Journal journal);
    [[nodiscard]] Findings runStages(const Plans &plans, const Task &task);
    [[nodiscard]] Findings takeBack(const Findings &failure, const QList<JournalEntry> &begun, const Task &task,
                                    const AfterUndo &afterUndo);
    [[nodiscard]] Findings edit(const Plans &plans, const Task &task);
    /// `entry` is the id of the entry that the plan's edits have begun, or zero.
    [[nodiscard]] Findings operate(const Plan &plan, int entry, const Task &task);
    /// If that fails, the entries stay in force in the journal.
    [[nodiscard]] Findings undo(const QList<JournalEntry> &entries);
    [[nodiscard]] Findings finish(const QList<JournalEntry> &entries);
    Result<QList<JournalEntry>> entriesFor(const Plans &plans) const;

    Host *m_host;
    std::shared_ptr<native::Guard> m_lock;
    Journal m_journal;
};

/// The entries' changes, in the order in which they were made.
[[nodiscard]] QList<Change> changesOf(const QList<JournalEntry> &entries);

} // namespace tandem
