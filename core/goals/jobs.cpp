#include "core/goals/jobs.h"

#include "core/plan/findings.h"
#include "core/setup/findings.h"

#include <algorithm>

namespace tandem::goals {

bool needsDecision(const Proposal &proposal) {
    return proposal.hasWork() && (proposal.preview.needsAdministrator || !proposal.losses.isEmpty() ||
                                  std::ranges::any_of(proposal.findings, [](const Finding &finding) {
                                      return finding.is(kinds::packagesDepend) && finding.status == Status::Warn;
                                  }));
}

bool asksForDecision(const Findings &findings) {
    return std::ranges::any_of(findings, [](const Finding &finding) { return finding.is(kinds::planChanged); });
}

Findings applyAgreed(const Proposer &proposer, const std::optional<Proposal> &shown, Host &host, const Task &task) {
    const Proposal proposal = shown ? *shown : proposer.propose(host, task);
    if (!shown && needsDecision(proposal))
        return {Finding::fail(kinds::planChanged, {}, proposal.preview.actions.join(u'\n'))};
    return proposal.hasWork() ? apply(proposer, proposal, host, task) : proposal.findings;
}

qint64 downloadOf(const Proposal &proposal) {
    const auto size = std::ranges::find(proposal.findings, kinds::downloadSize.findingId(), &Finding::id);
    return size == proposal.findings.end() ? 0 : std::get<Bytes>(size->arguments.first()).count;
}

Job jobOf(Step step, const Proposer &proposer, const Proposal &proposal) {
    return {.step = step,
            .summary = proposal.preview.summary,
            .proposal = proposal,
            .download = downloadOf(proposal),
            .perform = [proposer, proposal](Host &host, Results &, const Task &task) {
                return applyAgreed(proposer, proposal, host, task);
            }};
}

void note(GoalPlan &plan, const Findings &findings) {
    for (const Finding &finding : findings) {
        if (finding.isTrouble() && !plan.findings.contains(finding))
            plan.findings += finding;
    }
}

} // namespace tandem::goals
