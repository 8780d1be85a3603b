#pragma once

#include "core/base/task.h"
#include "core/plan/journal.h"
#include "core/plan/plan.h"

namespace tandem {

/// Which journal entries to take back.
struct UndoRequest {
    enum class Kind {
        Setup,       ///< Rollback: all but the repair of a PC that the kit had rewired.
        Everything,  ///< That repair too.
        Entry,       ///< One entry, with any later one that built on it.
        Interrupted, ///< What a cut-off run left.
    };
    Kind kind = Kind::Setup;
    int entry = 0;
};

struct RollbackPreview {
    Preview preview; ///< Each variable goes from its present value to the restored one.
    Findings findings;
    bool hasWork = false; ///< True also when there is only a journal entry to close.
};

// All of these block, so call them on a worker thread. None needs the venv or a GPU.

/// Every journal entry, oldest first.
Result<QList<JournalEntry>> readHistory(const Host &host, const Task &task = {});
/// The finding `run-interrupted` if a run was cut off, or the journal's fault. A Tandem that is still at work is
/// neither.
[[nodiscard]] std::optional<Finding> checkJournal(const Host &host, const Task &task = {});
/// Carries a cut-off set-up or rollback to its end.
[[nodiscard]] Findings finishInterrupted(Host &host, const Task &task);

[[nodiscard]] RollbackPreview previewRollback(const Host &host, const UndoRequest &request, const Task &task = {});
[[nodiscard]] Findings rollBack(Host &host, const UndoRequest &request, const Task &task);

} // namespace tandem
