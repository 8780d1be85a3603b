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
    setAccessibleDescription(stepPurpose(step));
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

QString StepButton::wordFor(StepState state) {
    switch (state) {
    case StepState::Locked:
        return tr("Later");
    case StepState::Open:
        return tr("To do");
    case StepState::Optional:
        return tr("Optional");
    case StepState::Skipped:
        return tr("Skipped");
    case StepState::NotNeeded:
        return tr("Not needed");
    case StepState::DoneEarlier:
        return tr("Done earlier");
    case StepState::Working:
        return tr("Working…");
    case StepState::Failed:
        return tr("Problem");
    case StepState::Stopped:
        return tr("Stopped");
    case StepState::Done:
        break;
    }
    return tr("Done");
}

QSize StepButton::sizeHint() const {
    const int line = fontMetrics().height();
    int longestState = 0;
    for (int state = 0; state <= static_cast<int>(StepState::Done); ++state)
        longestState = std::max(
            longestState, QFontMetrics(look::smallFont()).horizontalAdvance(wordFor(static_cast<StepState>(state))));
    const int words = std::max(QFontMetrics(look::strongFont()).horizontalAdvance(text()) + look::tight + longestState,
                               fontMetrics().horizontalAdvance(stepPurpose(m_step)));
    return {words + look::unit() * 3 / 2 + look::gap * 3 - look::tight, line * 2 + look::gap + look::tight};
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
        painter.drawText(mark, Qt::AlignCenter,
                         m_state == StepState::NotNeeded ? QStringLiteral("–")
                                                         : QString::number(static_cast<int>(m_step)));
    }

    const QRect name(QPoint(mark.right() + look::gap, height() / 2 - line),
                     QPoint(width() - look::gap + 2, height() / 2 - 1));
    painter.setPen(quiet);
    painter.drawText(name.translated(0, line + 1), Qt::AlignVCenter, stepPurpose(m_step));
    painter.setFont(look::smallFont());
    if (m_state != StepState::Locked)
        painter.drawText(name, Qt::AlignVCenter | Qt::AlignRight, wordFor(m_state));
    painter.setPen(m_state == StepState::Locked || m_state == StepState::NotNeeded ? quiet
                                                                                   : colors.color(QPalette::Text));
    painter.setFont(look::strongFont());
    painter.drawText(name, Qt::AlignVCenter, text());
}

PlaceButton::PlaceButton(const Place &place) : m_icon(place.icon) {
    setObjectName(place.id);
    setText(place.title);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
}

QSize PlaceButton::sizeHint() const {
    return {QFontMetrics(look::strongFont()).horizontalAdvance(text()) + look::unit() + look::gap * 4,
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
    const QColor ink = colors.color(isEnabled() || isChecked() ? QPalette::Text : look::quietText);
    const qreal side = look::unit() * 1.1;
    const QRectF icon(look::gap + look::tight, (height() - side) / 2, side, side);
    look::paintIcon(painter, icon, m_icon, isChecked() ? colors.color(QPalette::Link) : ink);
    painter.setPen(ink);
    painter.drawText(rect().adjusted(qRound(icon.right()) + look::gap, 0, 0, 0), Qt::AlignVCenter, text());
}

} // namespace tandem
