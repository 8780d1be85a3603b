#include "app/cli/goal_commands.h"

#include "app/cli/cli_text.h"
#include "app/cli/step_commands.h"
#include "core/apps/kinds.h"
#include "core/base/advice.h"
#include "core/goals/findings.h"
#include "core/goals/goal_plan.h"

namespace tandem::cli {
namespace {

constexpr int mostPlans = 4;

int showGoalPlan(const Context &context, const goals::GoalPlan &plan) {
    Output &output = context.output;
    Json steps = Json::array();
    for (const Step step : wizardSteps)
        steps.push_back({{"id", stepId(step)}, {"needed", goals::needsStep(plan.goals, step)}});
    output.set("goals", goalIds(plan.goals));
    output.set("steps", steps);
    if (const int status = context.show(plan.findings); status != Done)
        return status;
    output.findings(plan.leftOut);
    if (plan.awaitsApp)
        output.findings({Finding::warn(kinds::noImageApp, {apps::kindTable().comfyUiLink})});
    output.previewInBrief(plan.preview());
    output.set("downloadBytes", plan.download());
    output.remark(downloadSentence(plan));
    return Done;
}

void sayWhatIsNext(const Output &output, const goals::GoalPlan &plan, const goals::Results &results) {
    if (output.isQuiet())
        return;
    output.heading(Text::tr("What you can do now"));
    for (const ModelProof &model : results.models)
        output.say(Text::tr("Chat with %1, which Ollama serves at %2.").arg(model.model, model.address), "  ");
    for (const App &app : results.apps)
        output.line("  " + withSandboxOption("tandem-cli apps start " + app.id));
    for (const Gpu &gpu : plan.goals.testFlag(Goal::Develop) ? results.gpus : QList<Gpu>())
        output.line("  " + withSandboxOption("tandem-cli run --gpu " + gpu.pci + " -- python"));
    output.line("  " + withSandboxOption(QStringLiteral("tandem-cli rollback")));
}

// No value if the user has to decide on more than the plan showed.
std::optional<int> runJobs(const Context &context, const goals::GoalPlan &plan, goals::Results &results,
                           bool mayPlanAgain) {
    Output &output = context.output;
    int status = plan.leftOut.isEmpty() ? Done : Failed;
    std::optional<Step> announced;
    for (const goals::Job &job : plan.jobs) {
        if (!job.summary.isEmpty() && std::exchange(announced, job.step) != job.step && !output.isQuiet())
            output.heading(stepPurpose(job.step));
        const Findings findings = context.task.isCancelled() ? Findings{Finding::cancelled()}
                                                             : job.perform(context.host, results, context.task);
        if (mayPlanAgain && goals::asksForDecision(findings))
            return std::nullopt;
        output.gpus({.machine = {.gpus = results.gpus}}, false);
        if (job.step == Step::Validate)
            output.findingsInBrief(findings);
        const int ended = context.show(findings);
        if (ended == Cancelled || (ended != Done && !job.isOptional))
            return ended;
        status = std::max(status, ended);
    }
    sayWhatIsNext(output, plan, results);
    return plan.awaitsApp ? context.show({Finding::fail(kinds::noImageApp, {apps::kindTable().comfyUiLink})}) : status;
}

} // namespace

int setUp(Context &context) {
    const Arguments &arguments = context.arguments;
    if (!arguments.has("for"))
        return runSteps(context);
    if (const int status = context.handleInterruptedRun(!arguments.has("dry-run")); status != Done)
        return status;
    const Goals wanted = *goalsFromIds(arguments.value("for").split(u','));
    SetupRequest request = context.request;
    request.torch = request.torch || !request.settings.declinesTorch;
    for (int count = 1;; ++count) {
        const goals::GoalPlan plan = goals::planFor(wanted, context.host, request, context.task);
        if (const int status = showGoalPlan(context, plan); status != Done || arguments.has("dry-run"))
            return status == Done && !plan.leftOut.isEmpty() ? Failed : status;
        if (const int status = context.confirm(); status != Done)
            return status;
        goals::Results results{plan.request};
        if (const std::optional<int> status = runJobs(context, plan, results, count < mostPlans))
            return *status;
        request = results.request;
    }
}

} // namespace tandem::cli
