#include "app/gui/shell/sidebar.h"

#include "app/gui/doctor/doctor_dialog.h"
#include "app/gui/history/history_dialog.h"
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

std::optional<Status> statusOf(StepState state) {
    switch (state) {
    case StepState::Done:
    case StepState::DoneEarlier:
        return Status::Pass;
    case StepState::Failed:
        return Status::Fail;
    case StepState::Stopped:
        return Status::Warn;
    case StepState::Skipped:
        return Status::Skipped;
    default:
        return std::nullopt;
    }
}

} // namespace

StepButton::StepButton(Step step) : m_step(step) {
    setObjectName(stepId(step));
    setText(stepTitle(stepId(step)));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
}

void StepButton::setState(StepState state, bool current) {
    m_state = state;
    m_current = current;
    //: %1 is a step's number, %2 its name, and %3 its state, such as Done
    setAccessibleName(tr("Step %1, %2: %3").arg(QString::number(static_cast<int>(m_step)), text(), wordFor(m_state)));
    update();
}

QString StepButton::wordFor(StepState state) const {
    switch (state) {
    case StepState::Locked:
        return tr("Later");
    case StepState::Open:
        return m_step == Step::Ollama ? tr("Optional") : tr("To do");
    case StepState::Skipped:
        return tr("Skipped");
    case StepState::DoneEarlier:
        return tr("Done earlier");
    case StepState::Working:
        return tr("Working…");
    case StepState::Failed:
        return tr("Needs attention");
    case StepState::Stopped:
        return tr("Stopped");
    case StepState::Done:
        break;
    }
    return tr("Done");
}

QSize StepButton::sizeHint() const {
    const int line = fontMetrics().height();
    int words = QFontMetrics(look::strongFont()).horizontalAdvance(text());
    for (int state = 0; state <= static_cast<int>(StepState::Done); ++state)
        words = std::max(words, fontMetrics().horizontalAdvance(wordFor(static_cast<StepState>(state))));
    return {words + look::unit() * 3 / 2 + look::gap * 3, line * 2 + look::gap + look::tight};
}

void StepButton::paintEvent(QPaintEvent * /*event*/) {
    QPalette colors = palette();
    colors.setCurrentColorGroup(QPalette::Active);
    const QColor accent = colors.color(QPalette::Highlight);
    const QColor quiet = colors.color(look::quietText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_current || hasFocus() || (underMouse() && isEnabled())) {
        painter.setPen(hasFocus() ? QPen(accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(look::blend(colors.color(QPalette::Base), accent, m_current ? 0.11F : 0.05F));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), look::radius, look::radius);
    }

    const int line = fontMetrics().height();
    const int side = look::unit() * 3 / 2;
    const QRect mark(look::gap, (height() - side) / 2, side, side);
    if (const std::optional<Status> status = statusOf(m_state)) {
        look::paintStatus(painter, mark, *status, colors);
    } else {
        painter.setPen(QPen(m_current ? accent : quiet, 1.2));
        painter.setBrush(m_current ? QBrush(accent) : QBrush());
        painter.drawEllipse(mark.adjusted(1, 1, -1, -1));
        painter.setPen(m_current ? colors.color(QPalette::HighlightedText) : quiet);
        painter.drawText(mark, Qt::AlignCenter, QString::number(static_cast<int>(m_step)));
    }

    const QRect name(mark.right() + look::gap, height() / 2 - line, width(), line);
    painter.setPen(quiet);
    painter.drawText(name.translated(0, line + 1), Qt::AlignVCenter, wordFor(m_state));
    painter.setPen(m_state == StepState::Locked ? quiet : colors.color(QPalette::Text));
    painter.setFont(look::strongFont());
    painter.drawText(name, Qt::AlignVCenter, text());
}

Sidebar::Sidebar(Wizard &wizard)
    : m_wizard(wizard), m_stepArea(new QScrollArea), m_doctor(makeButton("doctor", tr("&Doctor…"))),
      m_rollBack(makeButton("rollBack", tr("&Roll back…"))), m_history(makeLink("history", tr("&History…"))),
      m_preferences(new PreferencesButton) {
    QPushButton *log = makeLink("log", tr("&Log…"));
    auto *brand = makeRow(look::gap);
    brand->setContentsMargins(look::gap - 2, look::tight, look::gap, look::gap + look::tight);
    brand->addWidget(new Logo);
    brand->addWidget(new Label(QStringLiteral("Tandem"), Label::Role::Title), 1);

    auto *column = makeColumn(0, this);
    column->setContentsMargins(look::gap, look::gap + look::tight, look::gap, look::gap + look::tight);
    column->addLayout(brand);
    auto *sheet = new QWidget;
    auto *steps = makeColumn(0, sheet);
    for (const Step step : wizardSteps) {
        m_steps[step] = new StepButton(step);
        steps->addWidget(m_steps[step]);
        connect(m_steps[step], &StepButton::clicked, this, [this, step] { m_wizard.goTo(step); });
    }
    steps->addStretch(1);
    // On a low screen, or with large text, the steps scroll, and the buttons stay in view.
    m_stepArea->setWidget(sheet);
    m_stepArea->setWidgetResizable(true);
    m_stepArea->setFrameShape(QFrame::NoFrame);
    m_stepArea->setFocusPolicy(Qt::NoFocus);
    m_stepArea->setBackgroundRole(QPalette::Base);
    m_stepArea->setMinimumWidth(sheet->sizeHint().width() + m_stepArea->verticalScrollBar()->sizeHint().width());
    column->addWidget(m_stepArea, 1);
    for (QPushButton *button : {m_doctor, m_rollBack}) {
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        column->addSpacing(look::gap - look::tight);
        column->addWidget(button);
    }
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

    connect(m_doctor, &QPushButton::clicked, this, [this] { DoctorDialog::openFrom(this); });
    connect(m_rollBack, &QPushButton::clicked, this, &Sidebar::rollBackAsked);
    connect(m_history, &QPushButton::clicked, this, [this] { (new HistoryDialog(m_wizard, window()))->open(); });
    connect(log, &QPushButton::clicked, this, [this] { (new LogDialog(m_wizard, window()))->open(); });
    connect(m_preferences, &PreferencesButton::languageChosen, this, &Sidebar::languageChosen);
    connect(m_preferences, &PreferencesButton::themeChosen, this, &Sidebar::themeChosen);
    connect(&wizard, &Wizard::changed, this, &Sidebar::refresh);
    connect(&wizard, &Wizard::moved, this, [this] { m_stepArea->ensureWidgetVisible(m_steps[m_wizard.step()], 0, 0); });
    refresh();
}

void Sidebar::refresh() {
    const bool free = !m_wizard.worker().isChanging();
    for (const Step step : wizardSteps) {
        m_steps[step]->setState(m_wizard.state(step), step == m_wizard.step());
        m_steps[step]->setEnabled(free && m_wizard.state(step) != StepState::Locked);
    }
    m_doctor->setEnabled(free);
    m_rollBack->setEnabled(free);
    m_history->setEnabled(free);
    m_preferences->setEnabled(free);
}

void Sidebar::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Active, QPalette::Base));
    painter.fillRect(width() - 1, 0, 1, height(), look::lineColor(palette()));
}

} // namespace tandem
