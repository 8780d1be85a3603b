#pragma once

#include "core/host/host.h"
#include "core/plan/plan.h"

/// The one way to change a PC: a feature proposes, the user agrees, and apply() carries it out.
namespace tandem {

/// Plans the operations that must follow, once these entries have been taken back.
using AfterUndo = std::function<Plans(const Host &, const QList<JournalEntry> &undone)>;

/// A change, as it is put to the user.
struct Proposal {
    Findings findings;
    Plans plans; ///< None if it is done already, or cannot be done.
    Preview preview;
    /// One failure for each thing that the user would lose by agreeing. apply() gives any that they were not shown.
    Findings losses;
    AfterUndo afterUndo; ///< For a run that fails, and is taken back.

    [[nodiscard]] bool hasWork() const { return !plans.isEmpty(); }
    [[nodiscard]] Outcome outcome() const { return outcomeOf(findings); }
    /// Adds what is to follow.
    void append(const Proposal &later);
};

/// Works out the preview, and leaves `environment` as it will be afterwards.
/// Plans that change nothing, or that come with a failure, are dropped.
[[nodiscard]] Proposal proposalOf(Findings findings, const Plans &plans, StoredEnvironment &environment);
/// For actions that leave the environment alone.
[[nodiscard]] Proposal proposalOf(Findings findings, const Plan &plan);
/// As proposalOf(), for taking entries back. Each variable goes from its present value to the restored one.
[[nodiscard]] Proposal proposeUndoing(const Host &host, const QList<JournalEntry> &entries,
                                      StoredEnvironment &environment);

/// One thing that the user asked for. Its functions block, so call them on a worker thread.
struct Proposer {
    /// Looks at the PC, and plans. It changes nothing.
    std::function<Proposal(const Host &, const Task &)> propose;
    /// Is given a proposal that was carried out, and what its actions said. It gives all that the user is to be told.
    /// Without it, the check is that `propose` finds nothing left to do.
    std::function<Findings(const Proposal &, const Findings &, Host &, const Task &)> verify;
};

/// A `verify` for work whose actions check themselves.
[[nodiscard]] Findings asItsActionsSay(const Proposal &, const Findings &done, Host &, const Task &);

/// Takes the change lock, proposes again, and refuses whatever `agreed` did not hold. Then it journals and runs the
/// actions in order, and checks the result. A failure takes the edits back.
[[nodiscard]] Findings apply(const Proposer &proposer, const Proposal &agreed, Host &host, const Task &task);
/// For a command that is itself the user's consent.
[[nodiscard]] Findings applyUnasked(const Proposer &proposer, Host &host, const Task &task);

/// The findings of a proposal that was made after a change, with `step-incomplete` if it still has work.
[[nodiscard]] Findings judgeRemainder(const Proposal &left);

} // namespace tandem
