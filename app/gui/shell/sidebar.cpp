#include "app/gui/shell/sidebar.h"
#include "app/gui/apps/apps_panel.h"

#include "app/gui/doctor/doctor_link.h"
#include "app/gui/history/history_panel.h"
#include "app/gui/look/look.h"
#include "app/gui/shell/log_dialog.h"
#include "app/gui/shell/preferences_button.h"
#include "app/gui/widgets/widgets.h"

#include <QPainter>
#include <QScrollBar>

namespace tandem {
namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(QSize(1, 1) * look::unit() * 1.75); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        look::paintLogo(painter, rect());
    }
};

} // namespace

Sidebar::Sidebar(Wizard &wizard)
    : m_wizard(wizard), m_stepArea(new QScrollArea), m_home(makeButton("home", tr("Ho&me"))),
      m_setUp(makeButton("steps", tr("Set-up steps"))), m_apps(makeButton("apps", tr("Your apps…"))),
      m_doctor(makeButton("doctor", tr("&Doctor…"))), m_rollBack(makeButton("rollBack", tr("&Roll back…"))),
      m_history(makeLink("history", tr("&History…"))), m_preferences(new PreferencesButton) {
    QPushButton *log = makeLink("log", tr("&Log…"));
    auto *brand = makeRow(look::gap);
    brand->setContentsMargins(look::gap - 2, look::tight, look::gap, look::gap + look::tight);
    brand->addWidget(new Logo);
    brand->addWidget(new Label(QStringLiteral("Tandem"), Label::Role::Title), 1);

    auto *column = makeColumn(0, this);
    column->setContentsMargins(look::gap, look::gap + look::tight, look::gap, look::gap + look::tight);
    column->addLayout(brand);
    addEntries();
    column->addWidget(m_stepArea, 1);
    auto *buttons = makeColumn(look::gap - look::tight);
    for (QPushButton *button : {m_home, m_setUp, m_apps, m_doctor, m_rollBack}) {
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    column->addSpacing(look::gap - look::tight);
    column->addLayout(buttons);
    auto *links = makeRow(0);
    links->addWidget(m_history, 1, Qt::AlignCenter);
    links->addWidget(log, 1, Qt::AlignCenter);
    column->addSpacing(look::gap);
    column->addLayout(links);
    column->addSpacing(look::tight);
    column->addWidget(m_preferences, 0, Qt::AlignCenter);
    m_doctor->setAccessibleDescription(tr("Looks for the cause of a trouble, and offers the fix."));
    m_rollBack->setAccessibleDescription(tr("Shows what Tandem changed, and offers to restore your settings."));
    m_history->setAccessibleDescription(tr("Lists every change that Tandem has made."));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    connect(m_home, &QPushButton::clicked, &wizard, &Wizard::goHome);
    connect(m_setUp, &QPushButton::clicked, &wizard, &Wizard::showSteps);
    connect(m_apps, &QPushButton::clicked, this,
            [this] { openPanelDialog<AppsPanel>(m_wizard, window(), QSize(52, 38)); });
    connect(m_doctor, &QPushButton::clicked, this, [this] { openDoctorFrom(this); });
    connect(m_rollBack, &QPushButton::clicked, this, &Sidebar::rollBackAsked);
    connect(m_history, &QPushButton::clicked, this,
            [this] { openPanelDialog<HistoryPanel>(m_wizard, window(), QSize(48, 36)); });
    connect(log, &QPushButton::clicked, this, [this] { (new LogDialog(m_wizard, window()))->open(); });
    connect(m_preferences, &PreferencesButton::languageChosen, this, &Sidebar::languageChosen);
    connect(m_preferences, &PreferencesButton::themeChosen, this, &Sidebar::themeChosen);
    connect(&wizard, &Wizard::changed, this, &Sidebar::refresh);
    connect(&wizard, &Wizard::moved, this, [this] { m_stepArea->ensureWidgetVisible(m_steps[m_wizard.step()], 0, 0); });
    refresh();
}

void Sidebar::addEntries() {
    auto *sheet = new QWidget;
    auto *steps = makeColumn(0, sheet);
    for (const Step step : wizardSteps) {
        m_steps[step] = new StepButton(step);
        steps->addWidget(m_steps[step]);
        connect(m_steps[step], &StepButton::clicked, this, [this, step] { m_wizard.goTo(step); });
    }
    for (const Place &place : places()) {
        auto *button = new PlaceButton(place);
        m_places.emplaceBack(place, button);
        steps->addWidget(button);
        connect(button, &PlaceButton::clicked, this, [this, id = place.id] { emit placeChosen(id); });
    }
    steps->addStretch(1);
    // On a low screen, or with large text, the steps scroll, and the buttons stay in view.
    m_stepArea->setWidget(sheet);
    m_stepArea->setWidgetResizable(true);
    m_stepArea->setFrameShape(QFrame::NoFrame);
    m_stepArea->setFocusPolicy(Qt::NoFocus);
    m_stepArea->setBackgroundRole(QPalette::Base);
    m_stepArea->setMinimumWidth(sheet->sizeHint().width() + m_stepArea->verticalScrollBar()->sizeHint().width());
}

void Sidebar::setPanel(const QString &id) {
    m_panel = id;
    refresh();
}

void Sidebar::refresh() {
    const bool free = !m_wizard.worker().isChanging();
    const bool isHome = m_wizard.isAtHome();
    for (const Step step : wizardSteps) {
        m_steps[step]->setState(m_wizard.state(step), step == m_wizard.step());
        m_steps[step]->setEnabled(free && m_wizard.state(step) != StepState::Locked);
        m_steps[step]->setVisible(!isHome);
    }
    for (const auto &[place, button] : std::as_const(m_places)) {
        button->setChecked(m_panel.isEmpty() ? place.step == m_wizard.step() : place.id == m_panel);
        button->setEnabled(free);
        button->setVisible(isHome);
    }
    m_home->setVisible(!isHome && m_wizard.canGoHome());
    m_setUp->setVisible(isHome);
    m_apps->setVisible(!isHome);
    m_doctor->setVisible(!isHome);
    m_history->setVisible(!isHome);
    // Settings offers the same choices.
    m_preferences->setVisible(!isHome || m_panel != u"settings");
    for (QPushButton *button :
         std::initializer_list<QPushButton *>{m_home, m_setUp, m_apps, m_doctor, m_rollBack, m_history, m_preferences})
        button->setEnabled(free);
}

void Sidebar::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Active, QPalette::Base));
    painter.fillRect(width() - 1, 0, 1, height(), look::lineColor(palette()));
}

} // namespace tandem
