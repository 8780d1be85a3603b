#pragma once

#include "core/plan/proposal.h"

namespace tandem {

/// Which journal entries to take back.
struct UndoRequest {
    enum class Kind {
        Setup,       ///< Rollback: all but the repair of a PC that the kit had rewired.
        Everything,  ///< That repair too.
        Entry,       ///< One entry, with any later one that built on it. Only this takes back a change of packages.
        Interrupted, ///< What a cut-off run left.
    };
    Kind kind = Kind::Setup;
    int entry = 0;
    QStringList repairs; ///< The venvs of apps whose earlier packages are to come back too.
};

// All of these block, so call them on a worker thread. None needs the venv or a GPU.

/// Every journal entry, oldest first.
Result<QList<JournalEntry>> readHistory(const Host &host, const Task &task = {});
/// The finding `run-interrupted` if a run was cut off, or the journal's fault. A Tandem that is still at work is
/// neither.
[[nodiscard]] std::optional<Finding> checkJournal(const Host &host, const Task &task = {});

/// An app's repair that was made for a goal, and can still be taken back.
struct Repair {
    QString venv;
    QString app;
    int entry = 0; ///< In the journal.
};

[[nodiscard]] QList<Repair> repairsForGoals(const Host &host, const Task &task);

/// It has work also when there is only an entry of the journal to close.
[[nodiscard]] Proposal proposeRollback(const Host &host, const UndoRequest &request, const Task &task);
[[nodiscard]] Proposer rollbackProposer(const UndoRequest &request);
/// Carries a cut-off set-up or rollback to its end. New packages whose checks were cut off are taken back all the same.
[[nodiscard]] Proposer recoveryProposer();
/// What the user is told once a proposal that holds a rollback has been carried out.
[[nodiscard]] Findings concludeRollback(const Proposal &proposal, const Findings &done);

} // namespace tandem
