#include "core/goals/jobs.h"

#include "core/base/contexts.h"
#include "core/base/json.h"
#include "core/base/win_path.h"
#include "core/plan/writes.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"
#include "core/setup/prerequisite.h"
#include "core/setup/progress.h"
#include "core/setup/steps.h"

#include <algorithm>

namespace tandem::goals {
namespace {

void planPreflight(GoalPlan &plan, const Host &host, const Task &task) {
    const StepReport checked = prepareStep(Step::Preflight, host, plan.request, task);
    Findings findings = checked.machine.system ? steps::judgePrerequisites(checked.machine, plan.request, plan.goals)
                                               : checked.findings;
    if (findings.removeIf([](const Finding &finding) {
            return finding.is(kinds::vcRuntimeMissing) && finding.status == Status::Fail;
        }) > 0) {
        const Proposer proposer = prerequisiteProposer(QStringLiteral("vc-runtime"));
        plan.jobs += jobOf(Step::Preflight, proposer, proposer.propose(host, task));
    }
    note(plan, findings);
}

void planDetect(GoalPlan &plan, const Host &host, const Task &task) {
    const StepReport detected = prepareStep(Step::Detect, host, plan.request, task);
    Findings findings = detected.findings;
    // Where that matters to a goal, the checks say so.
    for (const Stack &stack : detected.machine.stacks)
        findings.removeIf([&stack](const Finding &finding) {
            return finding.status == Status::Warn && stack.failure && stack.failure->id == finding.id;
        });
    note(plan, findings);
}

Findings testGpus(Host &host, Results &results, const Task &task) {
    const StepReport report = prepareStep(Step::Validate, host, results.request, task);
    noteResults(report, host);
    noteRun(report, host, Repeat::IsDropped);
    results.gpus = report.arrangement ? report.arrangement->chosenGpus() : QList<Gpu>();
    return report.findings;
}

Findings saveChoices(Host &host, Results &results, const Task & /*task*/) {
    const Result<> saved = saveSettings(host, results.request.settings);
    return saved ? Findings() : Findings{saved.error()};
}

// The journal holds this file, so the PC counts as set up until it is rolled back.
Findings noteReached(Host &host, Results &results, const Task &task) {
    const Json reached{{"version", 1}, {"goals", goalIds(results.request.settings.goals)}};
    const WriteFile file{winpath::join(host.builtInVariables().value("LOCALAPPDATA"), R"(Tandem\goals.json)"),
                         dumpJson(reached, 2)};
    const auto propose = [&file](const Host &looked, const Task &) -> Proposal {
        const Result<std::optional<QByteArray>> content = contentOf(looked, file.path);
        if (!content)
            return {.findings = {content.error()}};
        return *content == file.content ? Proposal() : proposalOf({}, {goalsStep, {file}});
    };
    const Findings saved = saveChoices(host, results, task);
    return saved.isEmpty() ? applyUnasked({propose}, host, task) : saved;
}

} // namespace

qint64 GoalPlan::download() const {
    qint64 bytes = 0;
    for (const Job &job : jobs)
        bytes += job.download;
    return bytes;
}

Preview GoalPlan::preview() const {
    Preview whole;
    for (const Job &job : jobs) {
        Preview own = job.proposal.preview;
        own.summary = job.summary;
        for (const Preview::Line &line : own.isEmpty() ? job.summary : QList<Preview::Line>()) {
            own.actions += line.text;
            if (line.isForGood)
                own.irreversible += line.text;
        }
        whole.append(own);
    }
    return whole;
}

bool needsStep(Goals goals, Step step) {
    switch (step) {
    case Step::Install:
        return goals.testFlag(Goal::Images) || goals.testFlag(Goal::Develop);
    case Step::Rewire:
    case Step::Helper:
        return goals.testFlag(Goal::Develop);
    case Step::Ollama:
        return goals.testFlag(Goal::Chat);
    default:
        return true;
    }
}

QString downloadSentence(const GoalPlan &plan) {
    const bool installsProgram =
        std::ranges::any_of(plan.jobs, [](const Job &job) { return job.proposal.plans.value(0).step == programStep; });
    QStringList sentences;
    if (const qint64 bytes = plan.download(); bytes != 0)
        sentences += (installsProgram ? GoalsText::tr("The download is up to %1, not counting the installers.")
                                      : GoalsText::tr("The download is up to %1."))
                         .arg(formatBytes(bytes));
    else if (installsProgram)
        sentences += GoalsText::tr("Only those installers are downloaded.");
    if (plan.awaitsApp)
        sentences += GoalsText::tr("ComfyUI and the software that it needs are downloaded later.");
    return sentences.isEmpty() ? GoalsText::tr("Nothing has to be downloaded.") : sentences.join(u' ');
}

GoalPlan planFor(Goals goals, const Host &host, const SetupRequest &request, const Task &task) {
    GoalPlan plan{.goals = goals, .request = request};
    Settings &settings = plan.request.settings;
    const bool wasSetUp = isSetUp(host, settings);
    // The request may hold a goal that was tried and not reached.
    const Result<Settings> stored = readSettings(host);
    const Goals reached = stored ? stored->goals : settings.goals;
    settings.goals = !wasSetUp ? goals : reached ? reached | goals : goals | Goal::Develop;
    // A PC that is set up keeps its goals until the new ones are reached.
    if (!wasSetUp)
        plan.jobs += Job{.perform = saveChoices};
    plan.jobs += Job{.step = Step::Validate, .summary = {{GoalsText::tr("Test each GPU")}}, .perform = testGpus};

    const std::pair<bool, void (*)(GoalPlan &, const Host &, const Task &)> parts[] = {
        {true, planPreflight},
        {true, planDetect},
        {goals.testFlag(Goal::Develop), planDeveloping},
        {goals.testFlag(Goal::Images), planImages},
        {goals.testFlag(Goal::Chat), planChat}};
    for (const auto &[isWanted, add] : parts) {
        if (isWanted)
            add(plan, host, task);
        if (task.isCancelled())
            return {.goals = goals, .findings = {Finding::cancelled()}};
        if (outcomeOf(plan.findings) != Outcome::Done)
            return {.goals = goals, .request = request, .findings = plan.findings};
    }
    std::ranges::stable_sort(plan.jobs, {}, &Job::step);
    plan.jobs += Job{.step = plan.jobs.last().step, .perform = noteReached};
    return plan;
}

} // namespace tandem::goals
