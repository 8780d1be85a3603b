#include "app/gui/setup/step_view.h"

#include "app/gui/dashboard/validate_page.h"
#include "app/gui/look/look.h"
#include "app/gui/ollama/ollama_dialog.h"
#include "app/gui/ollama/ollama_page.h"
#include "app/gui/setup/detect_page.h"
#include "app/gui/setup/install_page.h"
#include "app/gui/setup/plan_pages.h"
#include "app/gui/topology/topology_dialog.h"

#include <QEvent>
#include <QScrollBar>

namespace tandem {
namespace {

StepPage *makePage(Step step, Wizard &wizard) {
    switch (step) {
    case Step::Preflight:
        return new PreflightPage(wizard);
    case Step::Detect:
        return new DetectPage(wizard);
    case Step::Install:
        return new InstallPage(wizard);
    case Step::Rewire:
        return new RewirePage(wizard);
    case Step::Helper:
        return new HelperPage(wizard);
    case Step::Validate:
        return new ValidatePage(wizard);
    case Step::Ollama:
        break;
    }
    return new OllamaPage(wizard);
}

} // namespace

StepView::StepView(Wizard &wizard) : m_wizard(wizard), m_activity(new ActivityView(wizard.worker(), &wizard)) {
    footer()->addWidget(m_activity);
    addButtons();
    connect(&wizard, &Wizard::moved, this, &StepView::enterPage);
    connect(&wizard, &Wizard::restarted, this, [this] { m_activity->resetOutput(page()->opensOutput()); });
    connect(&wizard, &Wizard::changed, this, &StepView::refresh);
    enterPage();
    refresh();
}

// Each is made when it is first needed, so that the window opens sooner.
StepPage *StepView::page() {
    StepPage *&made = m_pages[m_wizard.step()];
    if (!made) {
        made = makePage(m_wizard.step(), m_wizard);
        content()->addWidget(made);
    }
    return made;
}

void StepView::addButtons() {
    m_back = makeButton("back", tr("&Back"));
    m_topology = makeButton("topology", tr("Links and spee&ds…"));
    m_retry = makeButton("retry");
    m_act = makeButton("act");
    m_next = makeButton("next");
    // Next keeps its place on every page, so a double click on it never lands on a button that changes the PC.
    buttons()->addWidget(m_back);
    buttons()->addStretch(1);
    buttons()->addWidget(m_topology);
    for (QPushButton *button : {m_retry, m_act, m_next}) {
        buttons()->addWidget(button);
        look::setPrimary(button);
    }
    m_next->installEventFilter(this);

    connect(m_back, &QPushButton::clicked, this, [this] { m_wizard.goTo(previousStep()); });
    connect(m_topology, &QPushButton::clicked, this, [this] { (new TopologyDialog(m_wizard, window()))->open(); });
    connect(m_retry, &QPushButton::clicked, this, [this] {
        scrollArea()->setFocus();
        emit retryAsked();
    });
    connect(m_act, &QPushButton::clicked, this, [this] {
        scrollArea()->setFocus();
        m_wizard.act();
    });
    connect(m_next, &QPushButton::clicked, this, [this] {
        scrollArea()->setFocus();
        if (!isAtEnd())
            m_wizard.next();
        else if (m_wizard.canFinish())
            OllamaDialog::beforeLeaving(m_wizard, window(), [this] { m_wizard.finish(); });
        else if (m_wizard.canGoHome() && !m_wizard.isAtHome())
            OllamaDialog::beforeLeaving(m_wizard, window(), [this] { m_wizard.goHome(); });
        else
            window()->close();
    });
}

// The second click of a double one would press what Next has become, and skip a page or close the window.
bool StepView::eventFilter(QObject * /*watched*/, QEvent *event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

Step StepView::previousStep() const {
    qsizetype place = wizardSteps.indexOf(m_wizard.step()) - 1;
    // Ollama's page can be reached before the steps that lead to it.
    while (place > 0 && m_wizard.state(wizardSteps[place]) == StepState::Locked)
        --place;
    return wizardSteps.value(place, Step::Preflight);
}

bool StepView::isAtEnd() const {
    return m_wizard.step() == Step::Ollama || (m_wizard.step() == Step::Validate && m_wizard.endsAtValidate());
}

void StepView::enterPage() {
    scrollArea()->setFocus();
    StepPage *present = page();
    for (StepPage *one : std::as_const(m_pages))
        one->setVisible(one == present);
    scrollArea()->verticalScrollBar()->setValue(0);
    m_activity->resetOutput(present->opensOutput());
}

void StepView::refresh() {
    page()->present(m_wizard.report(m_wizard.step()));
    const StepPage::Wording wording = page()->wording();
    setHeading(wording.title.isEmpty() ? stepPurpose(m_wizard.step()) : wording.title, wording.purpose);
    refreshStanding();
    refreshButtons(wording.act);

    // The end of a piece of work is told at the top of the page, wherever the user had scrolled to.
    if (const bool changing = m_wizard.worker().isChanging(); std::exchange(m_wasChanging, changing) && !changing)
        scrollArea()->verticalScrollBar()->setValue(0);
}

void StepView::refreshButtons(const QString &act) {
    const Worker &worker = m_wizard.worker();
    const Step step = m_wizard.step();
    const StepReport *report = m_wizard.report(step);
    const bool isValidate = step == Step::Validate;
    const bool isStuck = report && report->outcome() != Outcome::Done;
    const bool couldGoOn = m_next->isEnabled();
    // A button that is about to be disabled would hand the focus to the sidebar.
    if (worker.isBusy() && (m_next->hasFocus() || m_retry->hasFocus()))
        scrollArea()->setFocus();
    m_back->setVisible(step != Step::Preflight && !m_wizard.isAtHome());
    m_back->setEnabled(!worker.isChanging());
    m_topology->setVisible(isValidate);
    m_topology->setEnabled(report && !worker.isChanging());
    m_retry->setText(isValidate && !isStuck ? tr("&Test again")
                     : step == Step::Ollama ? tr("Check a&gain")
                                            : tr("&Try again"));
    m_retry->setVisible(isStuck || (testsPc(step) && report));
    m_retry->setEnabled(!worker.isBusy());
    look::setPrimary(m_retry, isStuck);
    m_act->setText(act);
    m_act->setVisible(m_wizard.hasPlan());
    m_act->setEnabled(!worker.isBusy());
    const bool finishes = m_wizard.wasSetUp() ? m_wizard.canGoHome() && !m_wizard.isAtHome()
                                              : isValidate || m_wizard.isDone(Step::Validate);
    m_next->setVisible(!m_wizard.isAtHome() || m_wizard.hasJustFinished());
    const bool mayLeave = step == Step::Ollama || (isValidate && m_wizard.wasSetUp());
    m_next->setText(!isAtEnd() ? tr("&Next") : finishes ? tr("&Finish") : tr("&Close"));
    m_next->setEnabled(mayLeave || (m_wizard.isDone(step) && !worker.isBusy()));
    look::setPrimary(m_next, m_wizard.isDone(step));
    if (!couldGoOn && m_wizard.isDone(step) && m_next->isEnabled() && m_next->isVisible() &&
        window()->focusWidget() == scrollArea())
        m_next->setFocus();
}

void StepView::refreshStanding() {
    const Step step = m_wizard.step();
    const StepReport *report = m_wizard.report(step);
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
        m_activity->setStanding(Status::Pass, page()->wording().done);
}

} // namespace tandem
