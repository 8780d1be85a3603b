#include "app/gui/shell/sidebar_buttons.h"

#include "app/gui/look/look.h"

#include <QPainter>

namespace tandem {
namespace {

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

void paintHighlight(QPainter &painter, const QWidget &button, const QPalette &colors, bool isCurrent) {
    if (!isCurrent && !button.hasFocus() && !(button.underMouse() && button.isEnabled()))
        return;
    const QColor accent = colors.color(QPalette::Highlight);
    painter.setPen(button.hasFocus() ? QPen(accent, 2) : QPen(Qt::NoPen));
    painter.setBrush(look::blend(colors.color(QPalette::Base), accent, isCurrent ? 0.11F : 0.05F));
    painter.drawRoundedRect(button.rect().adjusted(1, 1, -1, -1), look::radius, look::radius);
}

} // namespace

StepButton::StepButton(Step step) : m_step(step) {
    setObjectName(stepId(step));
    setText(stepTitle(step));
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
    paintHighlight(painter, *this, colors, m_current);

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

PlaceButton::PlaceButton(const Place &place) {
    setObjectName(place.id);
    setText(place.title);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
}

QSize PlaceButton::sizeHint() const {
    return {QFontMetrics(look::strongFont()).horizontalAdvance(text()) + look::gap * 3,
            fontMetrics().height() + look::gap * 2};
}

void PlaceButton::paintEvent(QPaintEvent * /*event*/) {
    QPalette colors = palette();
    colors.setCurrentColorGroup(QPalette::Active);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHighlight(painter, *this, colors, isChecked());
    if (isChecked()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.color(QPalette::Highlight));
        painter.drawRoundedRect(QRectF(look::tight, look::gap, 3, height() - 2 * look::gap), 1.5, 1.5);
        painter.setFont(look::strongFont());
    }
    painter.setPen(colors.color(isEnabled() || isChecked() ? QPalette::Text : look::quietText));
    painter.drawText(rect().adjusted(look::gap * 2 - 2, 0, 0, 0), Qt::AlignVCenter, text());
}

} // namespace tandem
