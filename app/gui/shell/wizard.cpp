#include "app/gui/shell/wizard.h"

#include "core/setup/look_ahead.h"

#include <algorithm>

namespace tandem {
namespace {

constexpr std::chrono::seconds recheckInterval{5};

Step stepAfter(Step step) {
    return wizardSteps.value(wizardSteps.indexOf(step) + 1, step);
}

} // namespace

Wizard::Wizard(Host &host, Step first)
    : m_host(host), m_first(first), m_step(first), m_endsAtValidate(first == Step::Validate) {
    connect(&m_worker, &Worker::stateChanged, this, &Wizard::changed);
    m_recheckTimer.setInterval(recheckInterval);
    connect(&m_recheckTimer, &QTimer::timeout, this, [this] {
        if (!isRechecking())
            m_recheckTimer.stop();
        else if (m_holds == 0)
            look(Worker::Kind::Background);
    });
}

const StepReport *Wizard::report(Step step) const {
    const auto found = m_reports.constFind(step);
    return found == m_reports.cend() ? nullptr : &*found;
}

StepState Wizard::state(Step step) const {
    if (step == m_step && isWorking())
        return StepState::Working;
    if (!isUnlocked(step))
        return StepState::Locked;
    const StepReport *last = report(step);
    if (step == Step::Ollama && (!last || last->outcome() == Outcome::Done))
        return m_isOllamaOn ? StepState::Done : StepState::Optional;
    if (!last)
        return step >= m_first ? StepState::Open : m_wasSetUp ? StepState::DoneEarlier : StepState::Skipped;
    if (last->outcome() != Outcome::Done)
        return last->outcome() == Outcome::Failed ? StepState::Failed : StepState::Stopped;
    return isDone(step) ? StepState::Done : StepState::Open;
}

bool Wizard::isDone(Step step) const {
    const StepReport *last = report(step);
    return last && last->outcome() == Outcome::Done && last->preview.isEmpty() && owesNoCheck(last->findings);
}

bool Wizard::hasWarnings(Step step) const {
    const StepReport *last = report(step);
    return last && std::ranges::count(last->findings, Status::Warn, &Finding::status) > 0;
}

bool Wizard::isUnlocked(Step step) const {
    return step == Step::Ollama || std::ranges::all_of(setupSteps, [&](Step other) {
               return other < m_first || other >= step || isDone(other);
           });
}

bool Wizard::hasPlan() const {
    const StepReport *last = report(m_step);
    return last && last->outcome() == Outcome::Done && !last->preview.isEmpty();
}

bool Wizard::isRechecking() const {
    const StepReport *last = report(m_step);
    return m_step == Step::Preflight && last && last->outcome() != Outcome::Cancelled &&
           (last->outcome() == Outcome::Failed || hasWarnings(m_step));
}

void Wizard::begin(const SetupRequest &request, bool atHome) {
    m_request = request;
    m_wasSetUp = atHome;
    m_isStillSetUp = atHome;
    if (atHome) {
        m_first = Step::Validate;
        m_endsAtValidate = true;
        moveTo(Step::Validate);
    }
    release();
}

void Wizard::goHome() {
    if (!canGoHome() || m_worker.isChanging())
        return;
    m_worker.run(
        Worker::Kind::Looking, this, tr("Looking at this PC…"),
        [&host = m_host](const Task &) { return readStartingPoint(host); },
        [this](const StartingPoint &stored) {
            m_request = stored.request;
            m_isStillSetUp = true;
            m_showsSteps = false;
            m_first = Step::Validate;
            m_resumeAt = Step::Preflight;
            forgetAfter(Step::Preflight);
            moveTo(Step::Validate);
            prepare();
        });
}

void Wizard::showSteps() {
    // Only a set-up with ROCm has done every step.
    if (!m_isStillSetUp || !settings().needsRocm())
        m_first = Step::Preflight;
    goTo(Step::Preflight);
}

void Wizard::startOver(const SetupRequest &request, bool isSetUp) {
    m_request = request;
    m_wasSetUp = isSetUp;
    m_isStillSetUp = isSetUp;
    m_endsAtValidate = isSetUp;
    m_first = isSetUp ? Step::Validate : Step::Preflight;
    m_resumeAt = Step::Preflight;
    m_lookAhead.reset();
    m_reports.clear();
    moveTo(Step::Preflight);
    emit changed();
}

void Wizard::chooseRoot(const QString &folder) {
    if (m_worker.isChanging())
        return;
    m_worker.run(
        Worker::Kind::Changing, this, tr("Saving your choices…"),
        [&host = m_host, present = settings(), folder](const Task &) {
            Settings moved = present;
            moved.root = folder;
            return readVenv(host, venvFolder(present.root)).rocmVersion().isEmpty() && saveSettings(host, moved);
        },
        [this, folder](bool isStored) {
            m_request.settings.root = folder;
            m_reports.clear();
            if (!isStored) {
                m_first = Step::Install;
                moveTo(Step::Install);
            }
            emit changed();
            catchUp();
        });
}

bool Wizard::canFinish() const {
    return !m_wasSetUp && m_first < Step::Validate && isDone(Step::Validate);
}

void Wizard::finish() {
    if (!canFinish() || m_worker.isChanging())
        return;
    m_worker.abandon();
    m_wasSetUp = true;
    m_isStillSetUp = true;
    m_endsAtValidate = true;
    m_showsSteps = false;
    moveTo(Step::Validate);
    m_hasJustFinished = true;
    emit changed();
}

void Wizard::reword() {
    // Findings are worded when they are shown, so a failure stays. A plan is worded when it is made.
    const bool isStale = m_worker.isBusy() || !report(m_step) || hasPlan() || m_step == Step::Ollama;
    m_lookAhead.reset();
    if (isStale)
        prepare();
    emit changed();
}

void Wizard::startAgainAt(Step step) {
    if (m_worker.isChanging())
        return;
    m_first = std::min(m_first, step);
    forgetAfter(step);
    goTo(step);
}

void Wizard::rerun(const CheckSelection &selection) {
    const StepReport *earlier = report(Step::Validate);
    if (!earlier || m_step != Step::Validate || m_worker.isBusy())
        return;
    SetupRequest request = m_request;
    request.selection = selection;
    // It stands in for the first run of that check only.
    m_request.freshRocmTest.reset();
    m_worker.run(
        Worker::Kind::Looking, this, tr("Looking at this PC…"),
        [earlier = *earlier, &host = m_host, request](const Task &task) {
            StepReport merged = rerunChecks(earlier, host, request, task);
            if (request.selection.wants("rocm-test"))
                noteResults(merged, host);
            noteRun(merged, host);
            return merged;
        },
        [this](const StepReport &merged) { m_reports.insert(Step::Validate, merged); });
}

void Wizard::forgetAbsent() {
    const StepReport *last = report(m_step);
    if (!last || m_worker.isChanging())
        return;
    Settings settings = m_request.settings;
    forgetAbsentGpus(settings, last->machine.gpus);
    m_worker.run(
        Worker::Kind::Changing, this, tr("Saving your choices…"),
        [&host = m_host, settings](const Task &) { return saveSettings(host, settings); },
        [this, settings](const Result<> &saved) {
            if (saved) {
                m_request.settings = settings;
                prepare();
            } else {
                m_reports[m_step].findings += saved.error();
            }
        });
}

void Wizard::release() {
    --m_holds;
    catchUp();
}

void Wizard::catchUp() {
    if (m_holds > 0 || isWorking())
        return;
    const StepReport *last = report(m_step);
    if (!last)
        prepare();
    else if (const QStringList pending = pendingChecks(last->findings);
             !pending.isEmpty() && last->outcome() != Outcome::Cancelled)
        rerun({pending});
}

void Wizard::goTo(Step step) {
    if (step == m_step || !isUnlocked(step) || m_worker.isChanging())
        return;
    m_resumeAt = Step::Preflight;
    moveTo(step);
    prepare();
}

void Wizard::moveTo(Step step) {
    m_hasJustFinished = false;
    // Home has a place for each of the steps that test, and none for the others.
    m_showsSteps |= !testsPc(step);
    m_step = step;
    emit moved();
}

void Wizard::prepare() {
    if (m_worker.isChanging())
        return;
    m_reports.remove(m_step);
    emit restarted();
    look(Worker::Kind::Looking);
}

void Wizard::look(Worker::Kind kind) {
    // The GPUs' own results are shown at once, and the slow tools follow.
    SetupRequest request = m_request;
    request.selection.defersTools = true;
    std::shared_ptr<LookAhead> ahead;
    if (m_step == Step::Detect)
        ahead = std::exchange(m_lookAhead, {});
    else if (m_step != Step::Preflight)
        m_lookAhead.reset();
    else if (kind != Worker::Kind::Background && m_host.isWindowsPc())
        m_lookAhead = std::make_shared<LookAhead>(m_lookAheadPool, m_host, request);
    m_worker.run(
        kind, this, tr("Looking at this PC…"),
        [step = m_step, &host = m_host, request, ahead](const Task &task) {
            StepReport prepared = ahead ? ahead->finish(task) : prepareStep(step, host, request, task);
            if (step == Step::Validate)
                noteRun(prepared, host);
            return prepared;
        },
        [this](const StepReport &prepared) {
            take(prepared);
            if (m_step < m_resumeAt && isDone(m_step) && m_holds == 0)
                moveTo(stepAfter(m_step));
            else
                m_resumeAt = Step::Preflight;
            catchUp();
        });
}

void Wizard::act() {
    if (!hasPlan() || m_worker.isBusy())
        return;
    forgetAfter(m_step);
    complete(false);
}

void Wizard::next() {
    if (isDone(m_step) && !m_worker.isBusy())
        complete(true);
}

void Wizard::complete(bool thenMoveOn) {
    m_worker.run(
        Worker::Kind::Changing, this, thenMoveOn ? tr("Saving your choices…") : tr("Starting…"),
        [prepared = *report(m_step), &host = m_host, asked = m_request, thenMoveOn](const Task &task) {
            SetupRequest request = asked;
            const std::optional<Step> next = thenMoveOn ? std::optional(stepAfter(prepared.step)) : std::nullopt;
            StepReport completed = completeWizardStep(prepared, next, host, request, task);
            return std::pair{std::move(completed), std::move(request)};
        },
        [this, thenMoveOn](const std::pair<StepReport, SetupRequest> &result) {
            m_request = result.second;
            take(result.first);
            if (thenMoveOn && isDone(m_step))
                goTo(stepAfter(m_step));
        });
}

void Wizard::choose(const std::function<void(SetupRequest &)> &edit) {
    if (m_worker.isChanging())
        return;
    edit(m_request);
    forgetAfter(m_step);
    prepare();
}

void Wizard::rearrange(const std::function<void(SetupRequest &)> &edit) {
    const StepReport *detected = report(Step::Detect);
    if (!detected || m_worker.isBusy())
        return;
    edit(m_request);
    const StepReport judged = planStep(Step::Detect, detected->machine, m_request);
    forgetAfter(Step::Detect);
    m_reports.insert(Step::Detect, judged);
    emit changed();
}

void Wizard::forgetReport() {
    m_reports.remove(m_step);
    emit changed();
    catchUp();
}

void Wizard::forgetChanges(const InForce &inForce) {
    const bool staysHome = inForce.setUp && isAtHome();
    forgetAfter(Step::Install);
    const bool hasEnded = std::exchange(m_isStillSetUp, inForce.setUp) && !inForce.setUp;
    m_isOllamaOn = inForce.ollama;
    m_hasJustFinished = false;
    if (m_wasSetUp)
        m_first = staysHome ? Step::Validate : std::min(m_first, Step::Rewire);
    m_showsSteps = !staysHome;
    if (!isUnlocked(m_step))
        moveTo(std::max(m_first, Step::Rewire));
    emit undone();
    if (hasEnded)
        emit setUpEnded();
    emit changed();
    catchUp();
}

void Wizard::noteOllamaChange(bool isOn) {
    m_isOllamaOn = isOn;
    m_reports.remove(Step::Ollama);
    // Going on from Validate takes its report again.
    if (const auto validated = m_reports.find(Step::Validate); validated != m_reports.end())
        validated->ollamaIsOn = isOn;
    emit changed();
    catchUp();
}

void Wizard::forgetInstall(const InForce &inForce) {
    if (inForce.setUp) {
        forgetChanges(inForce);
        return;
    }
    m_isOllamaOn = inForce.ollama;
    forgetAfter(Step::Detect);
    m_first = std::min(m_first, Step::Install);
    m_wasSetUp = false;
    if (m_step > Step::Install)
        moveTo(Step::Install);
    emit undone();
    if (std::exchange(m_isStillSetUp, false))
        emit setUpEnded();
    emit changed();
    catchUp();
}

void Wizard::forgetPackages() {
    m_request.freshRocmTest.reset();
    m_lookAhead.reset();
    m_reports.remove(Step::Validate);
    if (m_step == Step::Install)
        m_reports.remove(Step::Install);
    emit undone();
    emit changed();
    catchUp();
}

void Wizard::take(const StepReport &report) {
    if (testsPc(m_step))
        m_isOllamaOn = report.ollamaIsOn;
    m_reports.insert(m_step, report);
    if (isRechecking())
        m_recheckTimer.start();
}

void Wizard::forgetAfter(Step step) {
    m_lookAhead.reset();
    for (const Step later : wizardSteps) {
        if (later > step)
            m_reports.remove(later);
    }
}

} // namespace tandem
