#include "app/gui/guide/guide_view.h"

#include "app/gui/guide/ready_page.h"
#include "app/gui/guide/welcome_page.h"
#include "app/gui/history/undo_dialogs.h"
#include "app/gui/look/look.h"
#include "app/gui/widgets/plan_view.h"

#include <QEvent>
#include <QScrollBar>

#include <algorithm>

namespace tandem {

using Stage = Guide::Stage;

GuideView::GuideView(Guide &guide)
    : m_guide(guide), m_activity(new ActivityView(guide.wizard().worker(), &guide)),
      m_back(makeButton("backToGoals", tr("&Back"))), m_stepByStep(makeButton("stepByStep", tr("Ste&p by step"))),
      m_next(makeButton("setUp")) {
    footer()->addWidget(m_activity);
    buttons()->addWidget(m_back);
    buttons()->addStretch(1);
    buttons()->addWidget(m_stepByStep);
    buttons()->addWidget(m_next);
    m_stepByStep->setAccessibleDescription(tr("Shows each of the seven steps, with all its options."));
    m_stepByStep->setToolTip(m_stepByStep->accessibleDescription());
    m_next->installEventFilter(this);
    connect(m_back, &QPushButton::clicked, &guide, &Guide::open);
    connect(m_stepByStep, &QPushButton::clicked, &guide, &Guide::goStepByStep);
    connect(m_next, &QPushButton::clicked, this, &GuideView::goOn);
    connect(&guide, &Guide::changed, this, &GuideView::refresh);
    connect(&guide.wizard(), &Wizard::changed, this, &GuideView::refreshButtons);
    refresh();
}

// The second click of a double one would agree to a plan that nobody has read.
bool GuideView::eventFilter(QObject * /*watched*/, QEvent *event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

void GuideView::goOn() {
    scrollArea()->setFocus();
    const Findings &troubles = m_guide.troubles();
    if (m_guide.stage() == Stage::Finished)
        m_guide.wizard().goHome();
    else if (m_guide.stage() == Stage::Planned && !m_guide.plan().jobs.isEmpty())
        m_guide.run();
    else if (const auto cut = std::ranges::find_if(troubles, &RecoveryDialog::isFor);
             m_guide.stage() == Stage::Stopped && cut != troubles.end())
        emit recoveryAsked(*cut);
    else
        m_guide.makePlan();
}

void GuideView::refresh() {
    const Stage stage = m_guide.stage();
    const bool isNew = std::exchange(m_shown, stage) != stage;
    // The other two pages keep themselves up to date.
    if (isNew || (stage != Stage::Asking && stage != Stage::Finished)) {
        if (isVisible() && content()->parentWidget()->isAncestorOf(focusWidget()))
            scrollArea()->setFocus();
        clearLayout(content());
        content()->addWidget(makePage());
    }
    if (isNew) {
        scrollArea()->verticalScrollBar()->setValue(0);
        if (stage == Stage::Asking || stage == Stage::Running)
            m_activity->resetOutput(false);
    }
    refreshHeading();
    refreshButtons();
}

QWidget *GuideView::makePage() {
    switch (m_guide.stage()) {
    case Stage::Closed:
        return new QWidget;
    case Stage::Asking:
        return new WelcomePage(m_guide);
    case Stage::Planned:
        return makePlanPage();
    case Stage::Finished:
        return new ReadyPage(m_guide);
    default:
        return makeProgressPage();
    }
}

QWidget *GuideView::makePlanPage() {
    const goals::GoalPlan &plan = m_guide.plan();
    Preview preview = plan.preview();
    if (plan.awaitsApp)
        preview.sumUp({tr("Show you where to get ComfyUI, and set it up as soon as it is there")});
    auto *page = new QWidget;
    auto *column = makeColumn(look::gap, page);
    auto *changes = new PreviewView;
    auto *findings = new FindingsView;
    column->addWidget(changes);
    column->insertWidget(plan.leftOut.isEmpty() ? 1 : 0, findings);
    changes->setPreview(preview);
    findings->setFindings(plan.leftOut + plan.findings);
    return page;
}

QWidget *GuideView::makeProgressPage() {
    const QList<goals::Job> &jobs = m_guide.plan().jobs;
    const QList<Outcome> &outcomes = m_guide.outcomes();
    auto *card = new Card;
    for (qsizetype i = 0; i < jobs.size(); ++i) {
        const bool isPresent = i == outcomes.size() && m_guide.stage() == Stage::Running;
        for (const Preview::Line &line : jobs[i].summary) {
            auto *icon = new StatusIcon(m_guide.marks().value(i));
            if (i >= outcomes.size())
                icon->setAwaited(isPresent);
            auto *row = makeRow(look::gap);
            row->addWidget(icon, 0, Qt::AlignTop);
            row->addWidget(new Label(line.text, isPresent             ? Label::Role::Strong
                                                : i < outcomes.size() ? Label::Role::Body
                                                                      : Label::Role::Quiet),
                           1);
            card->column()->addLayout(row);
        }
    }
    card->column()->setSpacing(look::gap);
    auto *page = new QWidget;
    auto *column = makeColumn(look::gap, page);
    auto *troubles = new FindingsView;
    column->addWidget(troubles);
    column->addWidget(card);
    troubles->setFindings(m_guide.stage() == Stage::Stopped ? m_guide.troubles() : Findings());
    return page;
}

void GuideView::refreshHeading() {
    const goals::GoalPlan &plan = m_guide.plan();
    const QString undoing = tr("Roll back puts your settings and apps back as they were.");
    switch (m_guide.stage()) {
    case Stage::Closed:
        setHeading(tr("Starting…"), {});
        break;
    case Stage::Asking:
        setHeading(tr("Welcome to Tandem"),
                   tr("Tandem gets your AMD GPUs ready, proves that they work, and can undo it."));
        m_activity->setStanding({}, m_guide.goals() ? tr("You will see the plan before anything changes.")
                                                    : tr("Choose one or more."));
        break;
    case Stage::Planned:
        if (plan.jobs.isEmpty()) {
            setHeading(tr("This PC is not ready yet"), tr("Put this right, and try again."));
            m_activity->setStanding(Status::Fail, tr("This needs your attention."));
        } else {
            setHeading(m_guide.isResuming() ? tr("One more thing to agree to") : tr("Here is the plan"), undoing);
            m_activity->setStanding({}, downloadSentence(plan));
        }
        break;
    case Stage::Running:
        setHeading(tr("Setting up"), tr("This runs by itself. Tandem stops only if it needs you."));
        break;
    case Stage::Stopped:
        setHeading(tr("Set-up has stopped"), tr("What is done stays done. Trying again goes on from here."));
        if (m_guide.outcomes().last() == Outcome::Cancelled)
            m_activity->setStanding(Status::Warn, tr("Stopped before the end."));
        else
            m_activity->setStanding(Status::Fail, tr("This needs your attention."));
        break;
    case Stage::Finished:
        const bool isWhole = outcomeOf(m_guide.troubles()) == Outcome::Done;
        setHeading(isWhole && !plan.awaitsApp ? tr("You are ready") : tr("Almost ready"), undoing);
        if (!isWhole)
            m_activity->setStanding(Status::Fail, tr("This needs your attention."));
        else
            m_activity->setStanding({}, plan.awaitsApp ? tr("Waiting for ComfyUI…")
                                                       : tr("Next time, Tandem opens on Home."));
        break;
    }
}

void GuideView::refreshButtons() {
    const Stage stage = m_guide.stage();
    const bool isFree = !m_guide.wizard().worker().isBusy();
    const bool isBlocked = stage == Stage::Stopped || (stage == Stage::Planned && m_guide.plan().jobs.isEmpty());
    content()->parentWidget()->setEnabled(isFree || stage != Stage::Asking);
    m_back->setVisible(stage == Stage::Planned || stage == Stage::Stopped);
    m_back->setEnabled(!m_guide.wizard().worker().isChanging());
    m_stepByStep->setVisible(stage == Stage::Asking || isBlocked);
    m_stepByStep->setEnabled(m_back->isEnabled());
    m_next->setText(stage == Stage::Finished  ? tr("Go to H&ome")
                    : isBlocked               ? tr("&Try again")
                    : stage == Stage::Planned ? tr("&Go ahead")
                                              : tr("&Set up"));
    m_next->setVisible(stage != Stage::Closed && stage != Stage::Running);
    m_next->setEnabled(isFree && m_guide.goals());
    look::setPrimary(m_next, stage != Stage::Finished);
}

} // namespace tandem
