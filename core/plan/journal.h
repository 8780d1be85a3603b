#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/plan/change.h"

#include <QDateTime>
#include <QHash>

namespace tandem {

class Host;

/// The changes that one step made in one run.
struct JournalEntry {
    /// Applying and Undoing outlive a run only when it was cut off. Stopped is for operations, of which the last one
    /// failed or was cancelled.
    enum class State { Applying, Applied, Undoing, Undone, Stopped };
    int id = 0;
    QString step;
    QDateTime time;
    QList<Change> changes;
    State state = State::Applying;
    bool isRestorable = false; ///< What it set aside is still there. The journal does not know; readHistory() does.

    /// The folder in which one of its operations set aside what it replaced; empty if none did.
    [[nodiscard]] QString setAsideIn() const;
    /// Such an entry only says what was done: it has nothing to undo, and nothing to finish.
    [[nodiscard]] bool holdsOnlyOperations() const;
    /// Whether edits were cut off, which must be finished or undone before anything else is changed.
    [[nodiscard]] bool isInterrupted() const {
        return (state == State::Applying || state == State::Undoing) && !holdsOnlyOperations();
    }
    [[nodiscard]] bool canBeUndone() const { return state != State::Undone && !holdsOnlyOperations(); }
};

/// "applying", "applied", "undoing", "undone" or "stopped", as JSON spells it.
[[nodiscard]] QString stateId(JournalEntry::State state);

/// The record of every change, on the disk before the change is made. docs/reference/changes.md gives the format.
/// Only the holder of the change lock may write.
class Journal {
public:
    /// A damaged journal, or a newer Tandem's, is an error, and so is never written to.
    static Result<Journal> open(const Host &host, const Task &task = {});
    [[nodiscard]] static QString fileOf(const Host &host);

    /// Oldest first.
    [[nodiscard]] const QList<JournalEntry> &entries() const { return m_entries; }

    /// Records entries as Applying, and gives the ids that they got.
    Result<QList<int>> begin(Host &host, const QList<JournalEntry> &entries);
    /// Adds an operation to an entry that this object has begun. Its state stays.
    Result<> extend(Host &host, int id, const OperationRecord &operation);
    Result<> mark(Host &host, const QList<int> &ids, JournalEntry::State state);

private:
    /// Gives an older journal the present version's first line. Its records stay as they are.
    Result<> upgrade(Host &host);
    Result<> keepZeroedCopy(Host &host);
    Result<> append(Host &host, const QByteArray &record);
    void load(const QByteArray &record);

    QList<JournalEntry> m_entries;
    QHash<int, qsizetype> m_places; ///< In m_entries, by id.
    qint64 m_soundBytes = 0;        ///< Where the last whole record ends.
    bool m_endsInZeros = false;
    bool m_isOlder = false;
};

} // namespace tandem
