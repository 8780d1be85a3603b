#include "app/gui/look/style.h"

#include "app/gui/look/look.h"

#include <QApplication>
#include <QDateTime>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProxyStyle>
#include <QStyleOption>

#include <cmath>

namespace tandem::look {
namespace {

constexpr int linkPadding = 6;
constexpr int foldMarkWidth = 8;

void drawBox(QPainter &painter, const QRectF &box, const QPen &edge, const QBrush &fill, qreal rounding = radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
    painter.restore();
}

void drawPill(QPainter &painter, const QRectF &box, const QColor &color) {
    drawBox(painter, box, color, color, std::min(box.width(), box.height()) / 2);
}

void drawStroke(QPainter &painter, const QPolygonF &points, const QColor &color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

bool showsFocus(const QStyleOption &option) {
    return option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange);
}

bool isFlat(const QStyleOption *option) {
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && button->features.testFlag(QStyleOptionButton::Flat);
}

bool has(const QWidget *widget, const char *property) {
    return widget && widget->property(property).toBool();
}

QColor edgeColor(const QPalette &palette, float share = 0.3F) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::ButtonText), share);
}

void drawButton(const QStyleOptionButton &button, QPainter &painter, const QWidget *widget, int textFlags) {
    const QPalette &palette = button.palette;
    const bool enabled = button.state.testFlag(QStyle::State_Enabled);
    const bool filled = has(widget, primaryProperty) && enabled;
    const bool hovered = enabled && button.state.testFlag(QStyle::State_MouseOver);
    const bool sunken = button.state.testFlag(QStyle::State_Sunken);
    const bool flat = isFlat(&button);

    QColor fill = palette.color(filled ? QPalette::Highlight : QPalette::Base);
    if (hovered || sunken)
        fill = blend(fill, palette.color(QPalette::Text), sunken ? 0.14F : 0.06F);
    QColor text = palette.color(QPalette::ButtonText);
    if (filled || (flat && enabled))
        text = palette.color(filled ? QPalette::HighlightedText : QPalette::Link);

    if (!flat || hovered)
        drawBox(painter, button.rect, filled || flat ? fill : edgeColor(palette), fill);
    if (showsFocus(button))
        drawBox(painter, button.rect.adjusted(2, 2, -2, -2), QPen(text, 1.5), Qt::NoBrush, radius - 2);
    const bool leads = has(widget, leadingProperty);
    QRect words = button.rect.adjusted(leads ? linkPadding : 0, 0, 0, 0);
    if (has(widget, globeProperty)) {
        const int side = button.fontMetrics.ascent();
        paintGlobe(painter, QRectF(words.left(), (words.height() - side) / 2.0, side, side), text);
        words.setLeft(words.left() + side + tight);
    }
    if (has(widget, foldProperty)) {
        const QPointF middle(words.left() - 1, words.center().y() + 1);
        const bool isOpen = button.state.testFlag(QStyle::State_On);
        drawStroke(painter,
                   isOpen
                       ? QPolygonF{{middle + QPointF(-3.5, -2), middle + QPointF(0, 1.5), middle + QPointF(3.5, -2)}}
                       : QPolygonF{{middle + QPointF(-2, -3.5), middle + QPointF(1.5, 0), middle + QPointF(-2, 3.5)}},
                   text);
        words.setLeft(words.left() + foldMarkWidth);
    }
    painter.save();
    painter.setPen(text);
    painter.drawText(words, static_cast<int>(leads ? Qt::AlignVCenter : Qt::AlignCenter) | textFlags, button.text);
    painter.restore();
}

void drawIndicator(const QStyleOption &option, QPainter &painter, bool isRound) {
    const QPalette &palette = option.palette;
    const QRectF box = option.rect;
    const qreal rounding = isRound ? box.width() / 2 : 3;
    if (!option.state.testFlag(QStyle::State_On)) {
        drawBox(painter, box, edgeColor(palette, 0.6F), palette.color(QPalette::Base), rounding);
        return;
    }
    const QColor fill =
        palette.color(option.state.testFlag(QStyle::State_Enabled) ? QPalette::Highlight : QPalette::ButtonText);
    const QColor mark = palette.color(QPalette::HighlightedText);
    const auto at = [&box](qreal x, qreal y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    drawBox(painter, box, fill, fill, rounding);
    if (isRound)
        drawPill(painter, QRectF(at(0.3, 0.3), at(0.7, 0.7)), mark);
    else
        drawStroke(painter, QPolygonF{{at(0.26, 0.52), at(0.43, 0.69), at(0.75, 0.33)}}, mark);
}

void drawSwitch(const QStyleOption &option, QPainter &painter) {
    const QPalette &palette = option.palette;
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const QRectF track = option.rect;
    const QColor ink = isOn && option.state.testFlag(QStyle::State_Enabled) ? palette.color(QPalette::Highlight)
                                                                            : edgeColor(palette, 0.6F);
    drawBox(painter, track, ink, isOn ? ink : palette.color(QPalette::Base), track.height() / 2);
    QRectF knob(track.topLeft(), QSizeF(track.height(), track.height()));
    if (isOn)
        knob.moveRight(track.right());
    drawPill(painter, knob.adjusted(tight, tight, -tight, -tight),
             isOn ? palette.color(QPalette::HighlightedText) : ink);
}

void drawField(const QStyleOption &option, QPainter &painter, bool isFocused) {
    const QPalette &palette = option.palette;
    drawBox(painter, option.rect, isFocused ? palette.color(QPalette::Highlight) : edgeColor(palette, 0.4F),
            palette.color(QPalette::Base));
    if (isFocused)
        drawBox(painter, option.rect.adjusted(1, 1, -1, -1), palette.color(QPalette::Highlight), Qt::NoBrush,
                radius - 1);
}

bool hasFieldFrame(const QWidget *widget) {
    const auto *line = qobject_cast<const QLineEdit *>(widget);
    return line ? line->hasFrame() : qobject_cast<const QPlainTextEdit *>(widget) != nullptr;
}

void drawChooser(const QStyleOption &option, QPainter &painter) {
    const QPalette &palette = option.palette;
    drawField(option, painter, showsFocus(option));
    const QPointF tip(option.rect.right() - gap - 2, option.rect.center().y() + 3);
    drawStroke(painter, QPolygonF{{tip + QPointF(-4, -4), tip, tip + QPointF(4, -4)}},
               palette.color(QPalette::ButtonText));
}

/// Where nobody knows how far the work is, a short piece runs to and fro.
void drawProgress(const QStyleOptionProgressBar &bar, QPainter &painter) {
    constexpr qreal piece = 0.3;
    const QRectF track = bar.rect;
    QRectF done = track;
    if (bar.maximum > bar.minimum) {
        done.setWidth(track.width() * std::max(bar.progress, 0) / bar.maximum);
    } else {
        const qreal swing = (1 + std::sin(static_cast<qreal>(QDateTime::currentMSecsSinceEpoch()) / 400)) / 2;
        done.setWidth(track.width() * piece);
        done.translate(track.width() * (1 - piece) * swing, 0);
    }
    drawPill(painter, track, lineColor(bar.palette));
    if (done.width() > 0) {
        done.setWidth(std::max(done.width(), done.height()));
        drawPill(painter, done, bar.palette.color(QPalette::Highlight));
    }
}

void drawTab(const QStyleOption &option, QPainter &painter) {
    const QRect &box = option.rect;
    if (option.state.testFlag(QStyle::State_Selected))
        drawPill(painter, QRect(box.left() + tight, box.bottom() - 2, box.width() - 2 * tight, 3),
                 option.palette.color(QPalette::Highlight));
}

void drawHeaderSection(const QStyleOption &option, QPainter &painter) {
    const QRect &box = option.rect;
    painter.fillRect(box, lineColor(option.palette));
    painter.fillRect(box.adjusted(0, 0, -1, -1), option.palette.color(QPalette::Window));
}

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) { QCoreApplication::instance()->installEventFilter(this); }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override {
        if (type == CT_PushButton && isFlat(option))
            return size + QSize(2 * linkPadding + (has(widget, foldProperty) ? foldMarkWidth : 0) +
                                    (has(widget, globeProperty) ? option->fontMetrics.ascent() + tight : 0),
                                2);
        if (type == CT_PushButton)
            return {std::max(size.width() + 30, 88), size.height() + 16};
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (type == CT_LineEdit && hasFieldFrame(widget))
            return {usual.width(), option->fontMetrics.height() + 16};
        return type == CT_ComboBox || type == CT_MenuItem ? usual + QSize(gap, tight + 2) : usual;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override {
        if (has(widget, switchProperty) && (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight))
            return metric == PM_IndicatorWidth ? unit() * 5 / 2 : unit() * 5 / 4;
        if (metric == PM_CheckBoxLabelSpacing || metric == PM_RadioButtonLabelSpacing)
            return has(widget, switchProperty) ? gap + 2 : gap - 2;
        if (metric == PM_DefaultFrameWidth && hasFieldFrame(widget))
            return tight;
        if (metric == PM_MenuPanelWidth || metric == PM_MenuVMargin)
            return metric == PM_MenuPanelWidth ? 1 : tight;
        const bool isIndicator = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight ||
                                 metric == PM_ExclusiveIndicatorWidth || metric == PM_ExclusiveIndicatorHeight;
        return QProxyStyle::pixelMetric(metric, option, widget) + (isIndicator ? 2 : 0);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override {
        if (hint == SH_UnderlineShortcut)
            return m_isAltDown ? 1 : 0;
        if (hint == SH_Table_GridLineColor && option)
            return static_cast<int>(lineColor(option->palette).rgb());
        return hint == SH_EtchDisabledText ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (element == CE_PushButton && button)
            drawButton(*button, *painter, widget, m_isAltDown ? Qt::TextShowMnemonic : Qt::TextHideMnemonic);
        else if (const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option))
            drawProgress(*bar, *painter);
        else if (element == CE_TabBarTabShape)
            drawTab(*option, *painter);
        else if (element == CE_HeaderSection)
            drawHeaderSection(*option, *painter);
        else
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override {
        if (element == PE_IndicatorCheckBox && has(widget, switchProperty))
            drawSwitch(*option, *painter);
        else if ((element == PE_PanelLineEdit || element == PE_Frame) && hasFieldFrame(widget))
            drawField(*option, *painter, option->state.testFlag(State_HasFocus));
        else if (element == PE_FrameMenu || (element == PE_Frame && widget && widget->isWindow()))
            drawBox(*painter, option->rect, edgeColor(option->palette, 0.4F), Qt::NoBrush, 0);
        else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)
            drawIndicator(*option, *painter, element == PE_IndicatorRadioButton);
        else if (element == PE_FrameTabBarBase)
            painter->fillRect(option->rect.left(), option->rect.bottom(), option->rect.width(), 1,
                              lineColor(option->palette));
        else if (element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange))
            drawBox(*painter, option->rect, QPen(option->palette.color(QPalette::Highlight), 1.5), Qt::NoBrush, 3);
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override {
        if (control == CC_ComboBox) {
            drawChooser(*option, *painter);
        } else if (control == CC_ScrollBar) {
            const QColor track = option->palette.color(QPalette::Window);
            const float share = option->state.testFlag(State_MouseOver) ? 0.6F : 0.4F;
            painter->fillRect(option->rect, track);
            drawPill(*painter,
                     subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(tight, tight, -tight, -tight),
                     blend(track, option->palette.color(QPalette::WindowText), share));
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

protected:
    // As in Windows, the letters of the shortcuts show while Alt is held.
    bool eventFilter(QObject * /*watched*/, QEvent *event) override {
        const QEvent::Type type = event->type();
        const bool isAlt = (type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
                           static_cast<QKeyEvent *>(event)->key() == Qt::Key_Alt;
        if ((isAlt || type == QEvent::WindowDeactivate) && m_isAltDown != (type == QEvent::KeyPress)) {
            m_isAltDown = !m_isAltDown;
            for (QWidget *window : QApplication::topLevelWidgets())
                window->update();
        }
        return false;
    }

private:
    bool m_isAltDown = false;
};

} // namespace

QStyle *makeStyle() {
    return new Style;
}

} // namespace tandem::look
