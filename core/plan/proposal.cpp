#include "core/plan/proposal.h"

#include "core/plan/executor.h"

namespace tandem {

Proposal propose(const QString &name, const QList<Action> &actions) {
    Proposal proposal{.plans = {Plan{name, actions}}};
    StoredEnvironment unused;
    proposal.preview = *previewPlans(proposal.plans, unused);
    return proposal;
}

Findings carryOut(const Proposal &proposal, Host &host, const Task &task) {
    Result<Executor> executor = Executor::open(host);
    return executor ? executor->apply(proposal.plans, task) : Findings{executor.error()};
}

} // namespace tandem
