#include "app/gui/guide/guide.h"

#include <QApplication>
#include <QScopedValueRollback>

#include <algorithm>

namespace tandem {
namespace {

constexpr std::chrono::seconds appInterval{3};
// An app that is still being unpacked must not be repaired.
constexpr qsizetype steadyLooks = 3;

struct JobEnding {
    Findings findings;
    goals::Results results;
    bool isSetUp = false;
};

Status markOf(const Findings &findings) {
    const auto has = [&findings](Status status) { return std::ranges::count(findings, status, &Finding::status) > 0; };
    if (outcomeOf(findings) == Outcome::Failed)
        return Status::Fail;
    if (outcomeOf(findings) == Outcome::Cancelled || has(Status::Warn))
        return Status::Warn;
    return has(Status::Skipped) && !has(Status::Pass) ? Status::Skipped : Status::Pass;
}

} // namespace

Guide::Guide(Wizard &wizard) : m_wizard(wizard) {
    connect(&wizard, &Wizard::moved, this, [this] {
        if (!m_isMovingWizard)
            close();
    });
    connect(&wizard, &Wizard::undone, this, [this] {
        if (isOpen())
            open();
    });
    connect(&wizard, &Wizard::setUpEnded, this, [this] {
        if (m_wizard.settings().goals)
            open();
    });
    connect(
        &wizard, &Wizard::changed, this,
        [this] {
            if (isPlanStale() && !m_wasCancelled && m_wizard.worker().isIdle())
                makePlan();
        },
        Qt::QueuedConnection);
    connect(&m_appTimer, &QTimer::timeout, this, &Guide::lookForApp);
    m_appTimer.setInterval(appInterval);
}

StepState Guide::state(Step step) const {
    if (m_goals && !goals::needsStep(m_goals, step))
        return StepState::NotNeeded;
    if (m_stage == Stage::Asking || (m_stage == Stage::Planned && m_plan.jobs.isEmpty()))
        return StepState::Locked;
    const qsizetype present = m_outcomes.size();
    for (qsizetype i = 0; i < m_plan.jobs.size(); ++i) {
        if (m_plan.jobs[i].step != step || (i >= present && m_plan.jobs[i].summary.isEmpty()))
            continue;
        if (i >= present)
            return i == present && m_stage == Stage::Running ? StepState::Working : StepState::Open;
        if (m_outcomes[i] != Outcome::Done)
            return m_outcomes[i] == Outcome::Failed ? StepState::Failed : StepState::Stopped;
    }
    if (step == Step::Install && !m_plan.leftOut.isEmpty())
        return StepState::Failed;
    return step == Step::Install && m_plan.awaitsApp ? StepState::Open : StepState::Done;
}

bool Guide::isPlanStale() const {
    return m_stage == Stage::Planned && m_plan.request.settings.root != m_wizard.settings().root;
}

void Guide::open() {
    if (m_wizard.worker().isChanging())
        return;
    if (!isOpen()) {
        m_wizard.hold();
        m_goals = m_wizard.settings().goals;
    }
    if (isWorking() || m_wizard.isWorking())
        m_wizard.worker().abandon();
    m_isResuming = false;
    m_results = {};
    m_gpus.reset();
    m_stage = Stage::Asking;
    tellWizard(m_wizard.request(), m_wizard.isSetUp());
    m_finder.run(
        Worker::Kind::Looking, this, {},
        [&host = m_wizard.host(), settings = m_wizard.settings()](const Task &task) -> Result<QList<Gpu>> {
            const Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
            if (machine && machine->gpus.isEmpty())
                return *arrange(*machine, settings).obstacle();
            return machine ? Result(machine->gpus) : machine.error();
        },
        [this](const Result<QList<Gpu>> &gpus) {
            m_gpus = gpus;
            emit changed();
        });
    enter(Stage::Asking);
}

void Guide::close() {
    if (!isOpen())
        return;
    m_finder.abandon();
    if (isWorking())
        m_wizard.worker().abandon();
    enter(Stage::Closed);
    m_wizard.release();
}

void Guide::goStepByStep() {
    if (m_wizard.worker().isChanging())
        return;
    m_wizard.showSteps();
    close();
}

void Guide::enter(Stage stage) {
    m_stage = stage;
    m_appStates.clear();
    if (awaitsApp())
        m_appTimer.start();
    else
        m_appTimer.stop();
    emit changed();
}

void Guide::tellWizard(const SetupRequest &request, bool isSetUp) {
    const QScopedValueRollback moving(m_isMovingWizard, true);
    m_wizard.startOver(request, isSetUp);
}

void Guide::setGoal(Goal goal, bool isWanted) {
    m_goals.setFlag(goal, isWanted);
    emit changed();
}

void Guide::planFor(Goals goals, const std::function<void()> &then) {
    m_wizard.worker().run(
        Worker::Kind::Looking, this, tr("Looking at this PC…"),
        [goals, &host = m_wizard.host(), request = m_wizard.request()](const Task &task) {
            return goals::planFor(goals, host, request, task);
        },
        [this, then](const goals::GoalPlan &plan) {
            if (outcomeOf(plan.findings) == Outcome::Cancelled) {
                m_wasCancelled = true;
                return;
            }
            m_plan = plan;
            m_outcomes.clear();
            m_marks.clear();
            then();
        });
}

void Guide::makePlan() {
    if (m_goals && !m_wizard.worker().isChanging())
        planFor(m_goals, [this] {
            m_results = {};
            m_wasCancelled = false;
            enter(Stage::Planned);
        });
}

void Guide::reword() {
    if (m_stage == Stage::Planned)
        makePlan();
}

void Guide::run() {
    if (m_plan.jobs.isEmpty() || m_wizard.worker().isBusy())
        return;
    if (isPlanStale()) {
        makePlan();
        return;
    }
    m_results.request = m_plan.request;
    // A plan that runs by itself has not shown its warnings.
    m_troubles = m_plan.leftOut + (m_stage == Stage::Planned ? Findings() : m_plan.findings);
    m_isResuming = false;
    runNextJob();
    enter(Stage::Running);
}

void Guide::runNextJob() {
    const goals::Job &job = m_plan.jobs[m_outcomes.size()];
    m_wizard.worker().run(
        Worker::Kind::Changing, this, tr("Starting…"),
        [perform = job.perform, &host = m_wizard.host(), results = m_results](const Task &task) {
            JobEnding ending{.results = results};
            ending.findings = perform(host, ending.results, task);
            if (task.isCancelled() && outcomeOf(ending.findings) == Outcome::Done)
                ending.findings += Finding::cancelled();
            ending.isSetUp = isSetUp(host, ending.results.request.settings);
            return ending;
        },
        [this](const JobEnding &ending) {
            m_results = ending.results;
            tellWizard(m_results.request, ending.isSetUp);
            takeEnding(ending.findings);
        });
}

void Guide::takeEnding(const Findings &findings) {
    const bool isOptional = m_plan.jobs[m_outcomes.size()].isOptional;
    const Outcome outcome = outcomeOf(findings);
    m_outcomes += outcome;
    m_marks += markOf(findings);
    for (const Finding &finding : findings) {
        const bool isTrouble = finding.status == Status::Warn || finding.status == Status::Fail;
        if (isTrouble && !m_plan.findings.contains(finding) && !m_troubles.contains(finding))
            m_troubles += finding;
    }
    if (goals::asksForDecision(findings)) {
        m_isResuming = true;
        enter(Stage::Stopped);
        makePlan();
    } else if (outcome == Outcome::Cancelled || (outcome == Outcome::Failed && !isOptional)) {
        enter(Stage::Stopped);
    } else if (m_outcomes.size() == m_plan.jobs.size()) {
        enter(Stage::Finished);
    } else {
        runNextJob();
        emit changed();
    }
}

void Guide::lookForApp() {
    if (!m_finder.isIdle())
        return;
    m_finder.run(
        Worker::Kind::Background, this, {},
        [&host = m_wizard.host()](const Task &task) { return goals::stateOfImageApps(host, task); },
        [this](const QString &state) {
            m_appStates = m_appStates.mid(m_appStates.size() < steadyLooks ? 0 : 1) << state;
            if (!awaitsApp() || state.isEmpty() || m_appStates.count(state) < steadyLooks ||
                !m_wizard.worker().isIdle() || QApplication::activeModalWidget())
                return;
            planFor(Goal::Images, [this] {
                m_isResuming = m_wasCancelled || m_plan.jobs.isEmpty() || !m_plan.preview().irreversible.isEmpty() ||
                               std::ranges::any_of(m_plan.jobs, goals::needsDecision, &goals::Job::proposal);
                if (m_isResuming)
                    enter(Stage::Planned);
                else
                    run();
            });
        });
}

} // namespace tandem
