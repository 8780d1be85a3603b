#include "core/goals/jobs.h"

#include "core/base/contexts.h"
#include "core/plan/findings.h"

namespace tandem::goals {
namespace {

// Completing a step that has no work still remembers its choices.
Job stepJob(Step step, const QString &summary, const std::optional<StepReport> &shown) {
    const auto perform = [step, shown](Host &host, Results &results, const Task &task) {
        const StepReport report = shown ? *shown : prepareStep(step, host, results.request, task);
        if (!shown && needsDecision(report))
            return Findings{Finding::fail(kinds::planChanged, {}, report.preview.actions.join(u'\n'))};
        return completeStep(report, host, results.request, task).findings;
    };
    Job job{.step = step, .proposal = shown ? static_cast<const Proposal &>(*shown) : Proposal(), .perform = perform};
    job.download = downloadOf(job.proposal);
    if (!shown || shown->hasWork())
        job.summary += Preview::Line{summary};
    return job;
}

} // namespace

void planDeveloping(GoalPlan &plan, const Host &host, const Task &task) {
    const SetupRequest &request = plan.request;
    const StepReport install = prepareStep(Step::Install, host, request, task);
    note(plan, install.findings);
    const QString software = request.torch ? GoalsText::tr("Install AMD's ROCm and PyTorch in %1")
                                           : GoalsText::tr("Install AMD's ROCm in %1");
    plan.jobs += stepJob(Step::Install, software.arg(request.settings.root), install);
    if (install.outcome() != Outcome::Done)
        return;
    const auto add = [&](Step step, const QString &summary) {
        const std::optional<StepReport> report =
            install.hasWork() ? std::nullopt : std::optional(prepareStep(step, host, request, task));
        note(plan, report ? report->findings : Findings());
        plan.jobs += stepJob(step, summary, report);
    };
    add(Step::Rewire, GoalsText::tr("Have new terminals use that ROCm, unless an app of yours needs an older one"));
    if (std::ranges::count(install.arrangement->chosenGpus(), GpuKind::Discrete, &Gpu::kind) > 0)
        add(Step::Helper, GoalsText::tr("Add scripts that switch a terminal to your graphics card"));
}

} // namespace tandem::goals
