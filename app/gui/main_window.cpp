#include "app/gui/main_window.h"

#include "app/gui/detect_page.h"
#include "app/gui/doctor_dialog.h"
#include "app/gui/history_dialog.h"
#include "app/gui/install_page.h"
#include "app/gui/look.h"
#include "app/gui/ollama/ollama_page.h"
#include "app/gui/ollama/ollama_toggle.h"
#include "app/gui/plan_pages.h"
#include "app/gui/sidebar.h"
#include "app/gui/topology_dialog.h"
#include "app/gui/undo_dialogs.h"
#include "app/gui/validate_page.h"

#include <QCloseEvent>
#include <QScreen>
#include <QScrollBar>

#include <algorithm>

namespace tandem {
namespace {

/// What is on the disk when Tandem starts.
struct Stored {
    Settings settings;
    Findings findings;
    bool isSetUp = false;
};

Stored readStored(const Host &host) {
    Stored stored;
    if (const Result<Settings> settings = loadSettings(host))
        stored.settings = *settings;
    else
        stored.findings << settings.error();
    if (const std::optional<Finding> finding = checkJournal(host))
        stored.findings << *finding;
    stored.isSetUp = stored.findings.isEmpty() && isSetUp(host, stored.settings);
    return stored;
}

} // namespace

MainWindow::MainWindow(Host &host, const Start &start)
    : m_wizard(host, start.step.value_or(Step::Preflight)), m_activity(new ActivityView(m_wizard.worker(), &m_wizard)) {
    setWindowTitle(host.isSimulated() ? tr("Tandem (simulated PC)") : QStringLiteral("Tandem"));
    auto *sidebar = new Sidebar(m_wizard);
    auto *body = makeRow(0);
    body->addWidget(sidebar);
    body->addWidget(m_frame, 1);
    auto *column = makeColumn(0, this);
    if (host.isSimulated())
        column->addWidget(new SimulatedBanner);
    column->addLayout(body, 1);
    addPages();
    m_frame->footer()->addWidget(m_activity);
    addButtons();

    const QSize room = screen()->availableSize() * 0.92;
    setMinimumSize((QSize(50, 32) * fontMetrics().height()).boundedTo(room));
    resize((QSize(66, 43) * fontMetrics().height()).boundedTo(room));

    connect(sidebar, &Sidebar::rollBackAsked, this, &MainWindow::openRollback);
    connect(sidebar, &Sidebar::historyAsked, this, [this] { (new HistoryDialog(m_wizard, this))->open(); });
    connect(&m_wizard, &Wizard::moved, this, &MainWindow::enterPage);
    connect(&m_wizard, &Wizard::restarted, this,
            [this] { m_activity->resetOutput(m_pages[m_wizard.step()]->opensOutput()); });
    connect(&m_wizard, &Wizard::changed, this, &MainWindow::refresh);
    begin(start);
}

void MainWindow::addPages() {
    m_pages = {{Step::Preflight, new PreflightPage(m_wizard)}, {Step::Detect, new DetectPage(m_wizard)},
               {Step::Install, new InstallPage(m_wizard)},     {Step::Rewire, new RewirePage(m_wizard)},
               {Step::Helper, new HelperPage(m_wizard)},       {Step::Validate, new ValidatePage(m_wizard)},
               {Step::Ollama, new OllamaPage(m_wizard)}};
    m_dashboardToggle = new OllamaToggle(m_wizard);
    m_frame->content()->addWidget(m_dashboardToggle);
    for (StepPage *page : std::as_const(m_pages)) {
        page->hide();
        m_frame->content()->addWidget(page);
    }
}

void MainWindow::addButtons() {
    m_back = makeButton("back", tr("&Back"));
    m_topology = makeButton("topology", tr("T&opology and bandwidth…"));
    m_retry = makeButton("retry");
    m_act = makeButton("act");
    m_next = makeButton("next");
    // Next keeps its place on every page, so a double click on it never lands on a button that changes the PC.
    m_frame->buttons()->addWidget(m_back);
    m_frame->buttons()->addStretch(1);
    m_frame->buttons()->addWidget(m_topology);
    for (QPushButton *button : {m_retry, m_act, m_next}) {
        m_frame->buttons()->addWidget(button);
        look::setPrimary(button);
    }
    for (QPushButton *button : {m_back, m_topology, m_retry, m_act, m_next})
        button->setAutoDefault(true);

    connect(m_back, &QPushButton::clicked, this, [this] { m_wizard.goTo(previousStep()); });
    connect(m_topology, &QPushButton::clicked, this, [this] { (new TopologyDialog(m_wizard, this))->open(); });
    connect(m_retry, &QPushButton::clicked, this, &MainWindow::retry);
    connect(m_act, &QPushButton::clicked, this, [this] {
        m_frame->scrollArea()->setFocus();
        m_wizard.act();
    });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (isAtEnd()) {
            close();
            return;
        }
        m_frame->scrollArea()->setFocus();
        m_wizard.next();
    });
}

void MainWindow::begin(const Start &start) {
    // No click may take the place of this job: every step needs the settings.
    setEnabled(false);
    m_wizard.worker().run(
        Worker::Kind::Looking, &m_wizard, tr("Starting…"),
        [&host = m_wizard.host()](const Task &) { return readStored(host); },
        [this, start](const Stored &stored) {
            setEnabled(true);
            m_frame->scrollArea()->setFocus();
            Dialog *dialog = announce(stored.findings);
            if (start.rollBack && dialog)
                connect(dialog, &QDialog::rejected, this, &MainWindow::openRollback);
            else if (start.rollBack)
                openRollback();
            m_endsAtValidate = start.step ? start.step == Step::Validate : stored.isSetUp;
            m_wizard.begin(stored.settings, stored.isSetUp && !start.step);
            if (start.diagnose && dialog)
                connect(dialog, &QDialog::rejected, this, [this] { DoctorDialog::openFrom(this); });
            else if (start.diagnose)
                DoctorDialog::openFrom(this);
        });
    enterPage();
    refresh();
}

Dialog *MainWindow::announce(const Findings &findings) {
    if (findings.isEmpty())
        return nullptr;
    Dialog *dialog = nullptr;
    if (std::ranges::any_of(findings, &RecoveryDialog::isFor)) {
        dialog = new RecoveryDialog(m_wizard, this, findings);
    } else {
        dialog = new Dialog(m_wizard, this, tr("Before you start"), tr("Tandem had trouble reading its own files."));
        auto *view = new FindingsView;
        dialog->frame()->content()->addWidget(view);
        view->setFindings(findings);
        look::setPrimary(dialog->addCloseButton(tr("&Close")));
        dialog->setExtent(44, 22);
    }
    dialog->open();
    return dialog;
}

void MainWindow::openRollback() {
    (new UndoDialog(m_wizard, this, {UndoRequest::Kind::Setup}))->open();
}

Step MainWindow::previousStep() const {
    qsizetype place = wizardSteps.indexOf(m_wizard.step()) - 1;
    // Ollama's page can be reached before the steps that lead to it.
    while (place > 0 && m_wizard.state(wizardSteps[place]) == StepState::Locked)
        --place;
    return wizardSteps.value(place, Step::Preflight);
}

bool MainWindow::isAtEnd() const {
    return m_wizard.step() == Step::Ollama || (m_wizard.step() == Step::Validate && m_endsAtValidate);
}

void MainWindow::enterPage() {
    m_frame->scrollArea()->setFocus();
    StepPage *present = m_pages[m_wizard.step()];
    for (StepPage *page : std::as_const(m_pages))
        page->setVisible(page == present);
    m_activity->resetOutput(present->opensOutput());
}

void MainWindow::refresh() {
    const Worker &worker = m_wizard.worker();
    if (m_closing && worker.isIdle())
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);

    const Step step = m_wizard.step();
    const Report *report = m_wizard.report(step);
    StepPage *page = m_pages[step];
    page->present(report);
    const StepPage::Wording wording = page->wording();
    m_frame->setHeading(wording.title, wording.purpose);
    refreshStanding();

    const bool isValidate = step == Step::Validate;
    m_dashboardToggle->setVisible(isValidate && m_wizard.wasSetUp() && report != nullptr);
    const bool isStuck = report && report->outcome() != Outcome::Done;
    const bool couldGoOn = m_next->isEnabled();
    // A button that is about to be disabled would hand the focus to the sidebar.
    if (worker.isBusy() && (m_next->hasFocus() || m_retry->hasFocus()))
        m_frame->scrollArea()->setFocus();
    m_back->setVisible(step != Step::Preflight);
    m_back->setEnabled(!worker.isChanging());
    m_topology->setVisible(isValidate);
    m_topology->setEnabled(report && !worker.isChanging());
    m_retry->setText(isValidate && !isStuck ? tr("&Test again")
                     : step == Step::Ollama ? tr("Check a&gain")
                                            : tr("&Try again"));
    m_retry->setVisible(isStuck || (step >= Step::Validate && report));
    m_retry->setEnabled(!worker.isBusy());
    look::setPrimary(m_retry, isStuck);
    m_act->setText(wording.act);
    m_act->setVisible(m_wizard.hasPlan());
    m_act->setEnabled(!worker.isBusy());
    const bool finishes = !m_wizard.wasSetUp() && (isValidate || m_wizard.isDone(Step::Validate));
    const bool mayLeave = step == Step::Ollama || (isValidate && m_wizard.wasSetUp());
    m_next->setText(!isAtEnd() ? tr("&Next") : finishes ? tr("&Finish") : tr("&Close"));
    m_next->setEnabled(mayLeave || (m_wizard.isDone(step) && !worker.isBusy()));
    look::setPrimary(m_next, m_wizard.isDone(step));
    if (!couldGoOn && m_wizard.isDone(step) && m_next->isEnabled() && focusWidget() == m_frame->scrollArea())
        m_next->setFocus();

    // The end of a piece of work is told at the top of the page, wherever the user had scrolled to.
    if (const bool changing = worker.isChanging(); std::exchange(m_wasChanging, changing) && !changing)
        m_frame->scrollArea()->verticalScrollBar()->setValue(0);
}

void MainWindow::refreshStanding() {
    const Step step = m_wizard.step();
    const Report *report = m_wizard.report(step);
    const bool rechecking = m_wizard.isRechecking();
    if (!report)
        m_activity->setStanding({}, {});
    else if (report->outcome() == Outcome::Cancelled)
        m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
    else if (report->outcome() == Outcome::Failed)
        m_activity->setStanding(Status::Fail,
                                rechecking ? tr("This PC is not ready yet. Tandem checks again every few seconds.")
                                           : tr("This step needs your attention."));
    else if (m_wizard.hasPlan())
        m_activity->setStanding({}, tr("This is the plan. Nothing in it has been done yet."));
    else if (!owesNoCheck(report->findings))
        m_activity->setStanding(Status::Warn, tr("Some checks have not run. Test again to complete them."));
    else if (m_wizard.hasWarnings(step))
        m_activity->setStanding(Status::Warn, tr("You can go on, but read the warnings first."));
    else if (step == Step::Ollama && !m_wizard.isOllamaOn())
        m_activity->setStanding({}, tr("This step is optional."));
    else
        m_activity->setStanding(Status::Pass, m_pages[step]->wording().done);
}

void MainWindow::retry() {
    m_frame->scrollArea()->setFocus();
    const Findings findings = m_wizard.report(m_wizard.step())->findings;
    const auto interruption = std::ranges::find_if(findings, &RecoveryDialog::isFor);
    if (interruption != findings.end())
        announce({*interruption});
    m_wizard.prepare();
}

void MainWindow::closeEvent(QCloseEvent *event) {
    Worker &worker = m_wizard.worker();
    if (worker.isIdle()) {
        worker.shutDown();
        return;
    }
    event->ignore();
    if (m_closing || (m_closeQuestion && m_closeQuestion->isVisible()))
        return;
    // Work that only looks loses nothing by being stopped.
    if (worker.isChanging() && isEnabled())
        askToClose();
    else
        stopAndClose();
}

void MainWindow::askToClose() {
    m_closeQuestion = new Dialog(m_wizard, this, tr("Stop and close Tandem?"), tr("Tandem is still working."));
    m_closeQuestion->frame()->content()->addWidget(
        new Label(tr("It is safe to stop. The next time you open Tandem, you can carry on or undo.")));
    QPushButton *stop = m_closeQuestion->addButton("stopAndClose", tr("&Stop and close"));
    QPushButton *stay = m_closeQuestion->addCloseButton(tr("&Keep working"));
    look::setPrimary(stay);
    connect(stop, &QPushButton::clicked, m_closeQuestion, &QDialog::accept);
    connect(m_closeQuestion, &QDialog::accepted, this, &MainWindow::stopAndClose);
    m_closeQuestion->setExtent(36, 14);
    m_closeQuestion->open();
    stay->setFocus();
}

void MainWindow::stopAndClose() {
    m_closing = true;
    setEnabled(false);
    m_wizard.worker().shutDown();
    refresh();
}

} // namespace tandem
