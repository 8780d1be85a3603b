#include "core/plan/proposal.h"

#include "core/plan/executor.h"
#include "core/plan/findings.h"

namespace tandem {

void Proposal::append(const Proposal &later) {
    findings += later.findings;
    plans += later.plans;
    preview.append(later.preview);
    losses += later.losses;
    if (later.afterUndo)
        afterUndo = later.afterUndo;
}

Proposal proposalOf(Findings findings, const Plans &plans, StoredEnvironment &environment) {
    if (outcomeOf(findings) != Outcome::Done)
        return {.findings = findings};
    const Result<Preview> preview = previewPlans(plans, environment);
    if (!preview)
        return {.findings = findings << preview.error()};
    return {.findings = findings, .plans = preview->isEmpty() ? Plans() : plans, .preview = *preview};
}

Proposal proposalOf(Findings findings, const Plan &plan) {
    StoredEnvironment unused;
    return proposalOf(std::move(findings), {plan}, unused);
}

Proposal proposeUndoing(const Host &host, const QList<JournalEntry> &entries, StoredEnvironment &environment) {
    if (entries.isEmpty())
        return {};
    const Result<Writes> writes = workOutWrites(host, changesOf(entries), Direction::Back);
    if (!writes)
        return {.findings = {writes.error()}};
    Proposal proposal{
        .findings = writes->left, .plans = {{.actions = {UndoEntries{entries}}}}, .preview = previewOf(*writes)};
    for (const VariableChange &change : std::as_const(proposal.preview.variables))
        environment.in(change.scope).set(change.name, change.after);
    return proposal;
}

Findings asItsActionsSay(const Proposal &, const Findings &done, Host &, const Task &) {
    return done;
}

Findings judgeRemainder(const Proposal &left) {
    return left.hasWork()
               ? left.findings + Findings{Finding::fail(kinds::stepIncomplete, {}, left.preview.actions.join(u'\n'))}
               : left.findings;
}

} // namespace tandem
