#include "app/gui/shell/sidebar.h"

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

Sidebar::Sidebar(Guide &guide)
    : m_guide(guide), m_wizard(guide.wizard()), m_stepArea(new QScrollArea), m_linkGrid(new QGridLayout),
      m_home(addLink("home", tr("Ho&me"))), m_setUp(addLink("steps", tr("Set up…"))), m_log(addLink("log", tr("&Log"))),
      m_rollBack(makeButton("rollBack", tr("&Roll back…"))), m_preferences(new PreferencesButton) {
    auto *brand = makeRow(look::gap);
    brand->setContentsMargins(look::gap - 2, look::tight, look::gap, look::gap + look::tight);
    brand->addWidget(new Logo);
    brand->addWidget(new Label(QStringLiteral("Tandem"), Label::Role::Title), 1);
    addEntries();
    m_linkGrid->setSpacing(look::tight / 2);
    m_linkGrid->setColumnStretch(0, 1);
    m_linkGrid->setColumnStretch(1, 1);
    m_rollBack->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    m_rollBack->setAccessibleDescription(tr("Shows what Tandem changed, and offers to restore your settings."));
    m_links += m_preferences;
    for (QPushButton *link : std::as_const(m_links)) {
        look::setLeading(link);
        link->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        link->setMinimumHeight(link->sizeHint().height() + look::tight);
        link->setParent(this);
    }

    auto *column = makeColumn(look::gap - look::tight, this);
    column->setContentsMargins(look::gap, look::gap + look::tight, look::gap, look::gap + look::tight);
    column->addLayout(brand);
    column->addWidget(m_stepArea, 1);
    column->addWidget(new Rule);
    column->addLayout(m_linkGrid);
    column->addWidget(m_rollBack);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    connect(m_home, &QPushButton::clicked, &m_wizard, &Wizard::goHome);
    connect(m_setUp, &QPushButton::clicked, &guide, &Guide::open);
    connect(m_rollBack, &QPushButton::clicked, this, &Sidebar::rollBackAsked);
    connect(m_log, &QPushButton::clicked, this, [this] { (new LogDialog(m_wizard, window()))->open(); });
    connect(m_preferences, &PreferencesButton::languageChosen, this, &Sidebar::languageChosen);
    connect(&m_wizard, &Wizard::changed, this, &Sidebar::refresh);
    connect(&guide, &Guide::changed, this, &Sidebar::refresh);
    connect(&m_wizard, &Wizard::moved, this,
            [this] { m_stepArea->ensureWidgetVisible(m_steps[m_wizard.step()], 0, 0); });
    refresh();
}

QPushButton *Sidebar::addLink(const QString &id, const QString &text) {
    return m_links.emplaceBack(makeLink(qPrintable(id), text));
}

void Sidebar::arrangeLinks(const QList<QPushButton *> &shown) {
    if (std::exchange(m_shownLinks, shown) == shown)
        return;
    for (QPushButton *link : std::as_const(m_links)) {
        m_linkGrid->removeWidget(link);
        link->setVisible(shown.contains(link));
    }
    for (int place = 0; place < shown.size(); ++place)
        m_linkGrid->addWidget(shown[place], place / 2, place % 2);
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
        const auto choose = [this, id = place.id] { emit placeChosen(id); };
        connect(button, &PlaceButton::clicked, this, choose);
        if (place.fill && place.id != u"models")
            connect(m_panelLinks.emplaceBack(addLink(place.id, place.title)), &QPushButton::clicked, this, choose);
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
        const StepState state = m_guide.isOpen() ? m_guide.state(step) : m_wizard.state(step);
        m_steps[step]->setState(state, m_guide.isOpen() ? state == StepState::Working : step == m_wizard.step());
        m_steps[step]->setEnabled(free && !m_guide.isOpen() && state != StepState::Locked);
        m_steps[step]->setVisible(!isHome);
    }
    for (const auto &[place, button] : std::as_const(m_places)) {
        button->setChecked(m_panel.isEmpty() ? place.step == m_wizard.step() : place.id == m_panel);
        button->setEnabled(free);
        button->setVisible(isHome);
    }
    QList<QPushButton *> links;
    if (!isHome && m_wizard.canGoHome())
        links += m_home;
    if (!m_guide.isOpen())
        links += m_setUp;
    arrangeLinks(links + (isHome ? QList<QPushButton *>() : m_panelLinks) << m_log << m_preferences);
    for (QPushButton *button : m_links + QList<QPushButton *>{m_rollBack})
        button->setEnabled(free || button == m_log);
}

void Sidebar::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Active, QPalette::Base));
    painter.fillRect(width() - 1, 0, 1, height(), look::lineColor(palette()));
}

} // namespace tandem
