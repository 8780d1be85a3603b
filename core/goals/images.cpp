#include "core/goals/jobs.h"

#include "core/apps/check.h"
#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/kinds.h"
#include "core/base/contexts.h"
#include "core/goals/findings.h"
#include "core/setup/app_repair.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"

#include <algorithm>

namespace tandem::goals {
namespace {

// A repair would take the app off the GPU on which it works.
bool runsOnAnotherMakersGpu(const App &app, const Host &host) {
    const QString torch = app.python.packages.value("torch");
    const QString vendor = torch.contains(u"+cu") ? "10DE" : torch.contains(u"+xpu") ? "8086" : "";
    return !vendor.isEmpty() && !app.usesZluda &&
           std::ranges::count(host.devices().adapters, vendor, &Adapter::vendor) > 0;
}

// A bare Python that the user added may be for anything.
QList<App> imageAppsOf(AppFacts facts, const Host &host) {
    facts.apps.removeIf([&host](const App &app) {
        return !app.hasPython() || app.isGone || app.kind == u"python" || apps::usesDirectMl(app) ||
               runsOnAnotherMakersGpu(app, host);
    });
    return facts.apps;
}

Proposer readyingForGoal(const SetupRequest &request, const apps::PinRequest &pin) {
    return {
        [propose = readyingProposer(
                       {.settings = request.settings, .index = request.index, .rocmVersion = request.rocmVersion}, pin)
                       .propose](const Host &host, const Task &task) {
            Proposal proposal = propose(host, task);
            for (Plan &plan : proposal.plans)
                plan.step = plan.step == stepId(Step::Install) ? repairStep : plan.step;
            return proposal;
        }};
}

Findings withoutApp(const QString &title, Findings findings) {
    if (outcomeOf(findings) == Outcome::Failed && !asksForDecision(findings))
        findings.prepend(Finding::fail(kinds::appLeftOut, {title}));
    return findings;
}

Job readyingJob(const QString &title, const apps::PinRequest &pin, const Gpu &gpu, const Proposer &proposer,
                const Proposal &proposal) {
    Job job = jobOf(Step::Install, proposer, proposal);
    job.isOptional = true;
    job.summary.clear();
    const auto has = [&proposal](const QString &step) {
        return std::ranges::count(proposal.plans, step, &Plan::step) > 0;
    };
    if (has(repairStep))
        job.summary +=
            {GoalsText::tr("Give %1 the software that your GPUs need. What it has now is set aside.").arg(title),
             !proposal.preview.irreversible.isEmpty()};
    if (has(apps::appsStep))
        job.summary += Preview::Line{
            GoalsText::tr("Add a shortcut to the Start menu that starts %1 on %2").arg(title, gpu.title())};
    job.perform = [title, path = pin.app, ready = job.perform](Host &host, Results &results, const Task &task) {
        const Findings findings = ready(host, results, task);
        if (outcomeOf(findings) == Outcome::Done) {
            if (const Result<App> app = apps::appNamed(host, apps::findApps(host, task), path); app && app->pin)
                results.apps += *app;
        }
        return withoutApp(title, findings);
    };
    return job;
}

Job checkingJob(const QString &title, const QString &path) {
    const auto perform = [title, path](Host &host, Results &results, const Task &task) {
        const auto app = std::ranges::find(results.apps, path, &App::path);
        if (app == results.apps.end())
            return Findings{Finding::skipped(kinds::appLeftOut, {title})};
        const Findings findings = apps::checkApp(host, results.request.settings, path, {}, task);
        if (outcomeOf(findings) != Outcome::Done)
            results.apps.erase(app);
        return withoutApp(title, findings);
    };
    return {.step = Step::Validate,
            .summary = {{GoalsText::tr("Test %1 on its GPU").arg(title)}},
            .isOptional = true,
            .perform = perform};
}

} // namespace

void planImages(GoalPlan &plan, const Host &host, const Task &task) {
    const Result<Machine> machine = apps::surveyApps(host, plan.request.settings, task);
    if (!machine) {
        note(plan, {machine.error()});
        return;
    }
    const QList<App> found = imageAppsOf(*machine->apps, host);
    plan.awaitsApp = found.isEmpty();
    for (const App &app : machine->apps->apps) {
        if (apps::usesDirectMl(app))
            note(plan, {Finding::warn(kinds::appDirectMlUnpinned, {app.name})});
        else if (app.kind != u"python" && runsOnAnotherMakersGpu(app, host))
            note(plan, {Finding::warn(kinds::appOnAnotherGpu, {app.name})});
    }
    const QList<Gpu> chosen = arrange(*machine, plan.request.settings).chosenGpus();
    for (const App &app : found) {
        const Gpu *gpu = app.pin ? apps::pinnedGpu(*app.pin, machine->gpus) : apps::strongestGpu(chosen);
        const QString title = apps::titleAmong(app, found);
        if (!gpu) {
            plan.leftOut += Finding::fail(kinds::appLeftOut, {title});
            note(plan, apps::judgeApp(app, *machine));
            continue;
        }
        const apps::PinRequest pin{app.path, gpu->pci};
        const Proposer proposer = readyingForGoal(plan.request, pin);
        Proposal proposal = proposer.propose(host, task);
        if (proposal.outcome() != Outcome::Done) {
            proposal.findings.removeIf([](const Finding &finding) { return finding.status != Status::Fail; });
            plan.leftOut += withoutApp(title, proposal.findings);
            continue;
        }
        // The summary says so in plainer words.
        proposal.findings.removeIf([](const Finding &finding) { return finding.is(kinds::torchIsReplaced); });
        note(plan, proposal.findings);
        plan.jobs += readyingJob(title, pin, *gpu, proposer, proposal);
        if (!app.usesZluda)
            plan.jobs += checkingJob(title, app.path);
    }
}

QString stateOfImageApps(const Host &host, const Task &task) {
    QString state;
    for (const App &app : imageAppsOf(apps::findApps(host, task), host)) {
        if (app.isAdded || app.torchBuild != TorchBuild::Absent)
            state += app.path + u' ' + app.python.packages.keys().join(u' ') + u'\n';
    }
    return state;
}

} // namespace tandem::goals
