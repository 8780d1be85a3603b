#include "core/doctor/app_examination.h"

#include "core/apps/check.h"
#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/pins.h"
#include "core/base/contexts.h"
#include "core/doctor/app_trials.h"
#include "core/doctor/cure_search.h"
#include "core/doctor/findings.h"
#include "core/gpu/catalogue.h"
#include "core/launch/run_on_gpu.h"
#include "core/python/aside.h"
#include "core/validation/torch_operations.h"

#include <algorithm>

namespace tandem {
namespace {

// Null for the processor.
Result<const Gpu *> gpuWantedFor(const App &app, const Machine &machine, const Settings &settings,
                                 const QString &named) {
    const Arrangement arrangement = arrange(machine, settings);
    const Result<Placement> placement =
        named.isEmpty() ? Placement() : findGpu(named, arrangement, settings, machine.gpus);
    if (!placement)
        return placement.error();
    if (app.torchBuild != TorchBuild::Rocm)
        return static_cast<const Gpu *>(nullptr);
    const Gpu *pinned = app.pin ? apps::pinnedGpu(*app.pin, machine.gpus) : nullptr;
    if (app.pin && !pinned)
        return Finding::fail(kinds::appGpuUnplugged, {app.name, app.pin->gpuName});
    if (machine.gpus.isEmpty())
        return *arrangement.obstacle();
    if (!named.isEmpty() || pinned)
        return named.isEmpty() ? pinned : gpuAt(machine.gpus, placement->gpu.pci);
    const Gpu *taken = apps::gpuTakenBy(app, machine);
    return taken && taken->kind == GpuKind::Discrete ? taken : apps::strongestGpu(machine.gpus);
}

QString lineOf(const AppExamination::Run &run) {
    return (run.passed ? "pass  " : "FAIL  ") + (run.remedies.isEmpty() ? "-" : run.remedies.join(u' '));
}

/// The search for one app's cure, and what the user is told of it.
class CureHunt {
public:
    CureHunt(const Host &host, const Machine &machine, const App &app, const Gpu *wanted, const Task &task)
        : m_host(host), m_app(app), m_wanted(wanted), m_task(task), m_trials(host, machine, app, wanted, task) {}

    void run(AppExamination &result) {
        const cures::Search search =
            cures::search(m_trials.remedies().size(), [this](const cures::Choice &choice) { return attempt(choice); });
        QStringList lines;
        for (const cures::Run &run : search.runs) {
            result.runs += AppExamination::Run{apps::idsOf(remediesOf(run.choice)), run.passed, run.confirms};
            if (run.confirms || search.ending != cures::Ending::Cured)
                lines += lineOf(result.runs.last());
        }
        result.cure = apps::idsOf(remediesOf(search.cure));
        result.operation = m_first.operation;
        result.library = m_first.library;
        const Gpu *gpu = m_curedOn.value(search.cure, m_first.gpu);
        result.gpu = gpu ? gpu->pci : QString();
        result.findings += findingsOf(search, lines.join(u'\n'));
    }

private:
    [[nodiscard]] apps::Remedies remediesOf(const cures::Choice &choice) const {
        apps::Remedies remedies;
        for (const qsizetype number : choice)
            remedies += m_trials.remedies()[number];
        return remedies;
    }

    [[nodiscard]] static int minutes() {
        return static_cast<int>(std::chrono::ceil<std::chrono::minutes>(catalogue().searchTimeout).count());
    }

    std::optional<cures::Trial> attempt(const cures::Choice &choice) {
        if (m_count++ == 0)
            m_task.report(DoctorText::tr("Checking %1 as it starts today").arg(m_app.name));
        else
            m_task.report(
                DoctorText::tr("Trying remedies, for %1 minutes at most: run %2").arg(minutes()).arg(m_count));
        const apps::Remedies remedies = remediesOf(choice);
        m_last = m_deadline.hasExpired() ? AppTrial{AppTrial::End::OutOfTime} : m_trials.run(remedies, m_deadline);
        if (m_count == 1)
            m_first = m_last;
        const bool passed = m_last.end == AppTrial::End::Passed;
        if (!passed && m_last.end != AppTrial::End::Failed)
            return std::nullopt;
        if (passed)
            m_curedOn.insert(choice, m_last.gpu);
        m_task.print(lineOf({apps::idsOf(remedies), passed}));
        return cures::Trial{passed, m_last.operationsPassed};
    }

    [[nodiscard]] Findings whyStopped(const QString &runs) const {
        using End = AppTrial::End;
        if (m_last.end == End::NotRun)
            return {m_last.finding};
        const Findings earlier = m_count > 1 ? Findings{m_first.finding} : Findings();
        if (m_last.end == End::OutOfTime)
            return earlier + Findings{Finding::fail(kinds::searchStoppedTime, {minutes()}, runs)};
        return (m_last.finding == m_first.finding ? Findings() : earlier) +
               Findings{m_last.finding,
                        Finding::fail(m_last.end == End::Hung ? kinds::searchStoppedHang : kinds::searchStoppedReset,
                                      {}, runs)};
    }

    [[nodiscard]] Findings findingsOf(const cures::Search &search, const QString &runs) const {
        switch (search.ending) {
        case cures::Ending::Sound:
            return {Finding::pass(kinds::appSound, {m_app.name, devicePhrase(m_first.gpu)})};
        case cures::Ending::Stopped:
            return whyStopped(runs);
        case cures::Ending::Sometimes:
            return {m_first.finding, Finding::fail(kinds::faultComesSometimes, {}, runs)};
        case cures::Ending::NoCure:
            break;
        case cures::Ending::Cured:
            Findings findings{
                m_first.finding,
                Finding::pass(kinds::cureFound, {cures::confirmations, devicePhrase(m_curedOn[search.cure])}, runs)};
            findings.first().status = Status::Warn;
            for (const apps::Remedy &remedy : remediesOf(search.cure))
                findings += Finding::pass(kinds::cureRemedy, {remedy.phrase()});
            if (const Gpu *gpu = m_curedOn[search.cure]; gpu != m_wanted)
                findings += Finding::warn(kinds::cureOnOtherGpu, {gpu->name, m_wanted->name});
            return findings;
        }
        Findings findings = Findings{m_first.finding} + m_first.causes;
        findings += Finding::fail(kinds::noCure, {m_app.name, m_app.id}, runs);
        const std::optional<EarlierVersion> earlier = earlierVersionOf(m_host, m_app.python);
        if (earlier && earlier->before.value("torch").contains(u"rocm"))
            findings +=
                Finding::warn(kinds::appCanGoBack, {m_app.name, earlier->before.value("torch"), earlier->entry});
        return findings;
    }

    const Host &m_host;
    const App &m_app;
    const Gpu *m_wanted;
    const Task &m_task;
    QDeadlineTimer m_deadline{catalogue().searchTimeout};
    AppTrials m_trials;
    int m_count = 0;
    AppTrial m_first;
    AppTrial m_last;
    QMap<cures::Choice, const Gpu *> m_curedOn;
};

apps::PinRequest keepingRequestFor(const AppExamination &examination) {
    return {.app = examination.folder, .gpu = examination.gpu, .remedies = examination.kept + examination.cure};
}

} // namespace

Json toJson(const AppExamination &examination) {
    Json runs = Json::array();
    for (const AppExamination::Run &run : examination.runs)
        runs.push_back({{"remedies", run.remedies}, {"passed", run.passed}, {"confirms", run.confirms}});
    return {{"app", textOrNull(examination.app)},
            {"gpu", textOrNull(examination.gpu)},
            {"operation", textOrNull(examination.operation)},
            {"library", textOrNull(examination.library)},
            {"remedies", examination.cure},
            {"runs", runs}};
}

AppExamination examineApp(const Host &host, const Settings &settings, const QString &typed, const QString &gpu,
                          const Task &task) {
    const Result<Machine> machine = apps::surveyApps(host, settings, task);
    const Result<App> app = machine ? apps::appNamed(host, *machine->apps, typed) : machine.error();
    if (!app)
        return {{app.error()}};
    AppExamination result{.findings = apps::judgeBeforeCheck(*app, *machine),
                          .app = app->id,
                          .folder = app->path,
                          .python = app->python.folder,
                          .kept = apps::idsOf(apps::keptRemedies(*app))};
    if (!apps::canBeChecked(*app))
        return result;
    const Result<const Gpu *> wanted = gpuWantedFor(*app, *machine, settings, gpu);
    if (!wanted)
        return {{wanted.error()}};
    CureHunt(host, *machine, *wanted && !gpu.isEmpty() ? apps::pinnedTo(**wanted, *app, *machine) : *app, *wanted, task)
        .run(result);
    if (task.isCancelled())
        return {{Finding::cancelled()}};
    // With a cure, the pin that is proposed brings its own warnings.
    for (const Finding &finding : *wanted &&result.cure.isEmpty() ? apps::judgeApp(*app, *machine) : Findings()) {
        if (finding.status == Status::Warn || finding.is(kinds::appKeepsRemedy))
            result.findings += finding;
    }
    // A shortcut shows the app one GPU, so its flag would then name another, or none.
    if (!result.operation.isEmpty() && apps::maskByFlag(*app)) {
        result.findings += apps::judgeOverrides(*app, app->pin.value_or(AppPin()).arguments);
        result.findings.last().status = Status::Fail;
    }
    return result;
}

Proposer cureProposer(const Settings &settings, const QString &typed, const QString &gpu,
                      const std::shared_ptr<AppExamination> &examination) {
    return {[=](const Host &host, const Task &task) {
                if (examination->cure.isEmpty())
                    *examination = examineApp(host, settings, typed, gpu, task);
                if (examination->cure.isEmpty() || outcomeOf(examination->findings) != Outcome::Done)
                    return Proposal{.findings = examination->findings};
                Proposal keeping = apps::pinProposer(settings, keepingRequestFor(*examination)).propose(host, task);
                keeping.findings.removeIf([](const Finding &finding) { return finding.status == Status::Pass; });
                keeping.findings = examination->findings + keeping.findings;
                return keeping;
            },
            [=](const Proposal &, const Findings &done, Host &host, const Task &task) {
                Findings findings = apps::checkApp(host, settings, examination->folder, {}, task);
                findings.removeIf([](const Finding &finding) { return finding.status == Status::Pass; });
                if (outcomeOf(findings) == Outcome::Done && !task.isCancelled())
                    findings += Finding::pass(kinds::cureKept);
                return done + findings;
            }};
}

} // namespace tandem
