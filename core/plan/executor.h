#pragma once

#include "core/host/native.h"
#include "core/plan/journal.h"
#include "core/plan/writes.h"

namespace tandem {

/// Carries out plans. While one exists, no other Tandem of this user can make one.
class Executor {
public:
    /// Fails with `another-tandem` rather than wait, and on a journal that must not be written to.
    static Result<Executor> open(Host &host, const Task &task = {});
    /// Whether some Tandem is changing the PC right now.
    [[nodiscard]] static bool isBusy(const Host &host);

    [[nodiscard]] const Journal &journal() const { return m_journal; }

    /// Runs the actions in order, journaling edits before it makes them. If one fails, it takes all the edits back.
    [[nodiscard]] Findings apply(const Plans &plans, const Task &task);
    /// Makes whatever is still missing of entries that were cut off while they were being applied.
    [[nodiscard]] Findings finish(const QList<JournalEntry> &entries);
    /// Takes back the changes that `entries` hold. If that fails, they stay in force in the journal.
    [[nodiscard]] Findings undo(const QList<JournalEntry> &entries);

private:
    Executor(Host &host, std::shared_ptr<native::Guard> lock, Journal journal);
    [[nodiscard]] Findings edit(const Plans &plans, const Task &task);
    Result<QList<JournalEntry>> entriesFor(const Plans &plans) const;

    Host *m_host;
    std::shared_ptr<native::Guard> m_lock;
    Journal m_journal;
};

/// The entries' changes, in the order in which they were made.
[[nodiscard]] QList<Change> changesOf(const QList<JournalEntry> &entries);

} // namespace tandem
