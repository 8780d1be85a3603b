#pragma once

#include "core/host/host.h"
#include "core/plan/plan.h"

namespace tandem {

/// A change outside the steps, as it is put to the user.
struct Proposal {
    Findings findings;
    Plans plans;
    Preview preview; ///< Empty when nothing is to do.
};

/// For actions that leave the environment alone.
[[nodiscard]] Proposal propose(const QString &name, const QList<Action> &actions);
/// It blocks, so call it on a worker thread.
[[nodiscard]] Findings carryOut(const Proposal &proposal, Host &host, const Task &task);

} // namespace tandem
