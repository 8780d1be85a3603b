#include "app/gui/look.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOptionButton>

namespace tandem::look {
namespace {

constexpr const char *primaryProperty = "primary";
constexpr qreal smallestPointSize = 10;
constexpr QRgb accent = 0x1560bd;

bool isDark(const QPalette &palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QFont scaledFont(qreal factor) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(QFont::DemiBold);
    return font;
}

/// Fusion, with slim scroll bars, and flat and roomy buttons that show the keyboard's focus clearly.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override {
        if (type != CT_PushButton)
            return QProxyStyle::sizeFromContents(type, option, size, widget);
        if (isFlat(option))
            return size + QSize(12, 2);
        return {std::max(size.width() + 30, 88), size.height() + 16};
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (element == CE_PushButton && button)
            drawButton(*button, *painter, widget && widget->property(primaryProperty).toBool());

        else
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (!button || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        // Fusion derives the outline from the window's colour, which leaves an empty box too faint to find.
        QStyleOptionButton outlined = *button;
        if (option->state.testFlag(State_Enabled) && !isDark(option->palette))
            outlined.palette.setColor(QPalette::Window, option->palette.color(QPalette::Window).darker(170));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override {
        return hint == SH_UnderlineShortcut ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const QColor track = option->palette.color(QPalette::Window);
        const float share = option->state.testFlag(State_MouseOver) ? 0.6F : 0.4F;
        painter->fillRect(option->rect, track);
        drawPill(*painter,
                 subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(tight, tight, -tight, -tight),
                 blend(track, option->palette.color(QPalette::WindowText), share));
    }

private:
    static void drawPill(QPainter &painter, const QRectF &box, const QColor &color) {
        const qreal rounding = std::min(box.width(), box.height()) / 2;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(box, rounding, rounding);
        painter.restore();
    }

    static bool isFlat(const QStyleOption *option) {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        return button && button->features.testFlag(QStyleOptionButton::Flat);
    }

    static void drawButton(const QStyleOptionButton &button, QPainter &painter, bool primary) {
        const QPalette &palette = button.palette;
        const bool enabled = button.state.testFlag(State_Enabled);
        const bool filled = primary && enabled;
        const bool hovered = enabled && button.state.testFlag(State_MouseOver);
        const bool flat = isFlat(&button);

        QColor fill = palette.color(filled ? QPalette::Highlight : QPalette::Base);
        if (hovered || button.state.testFlag(State_Sunken))
            fill = blend(fill, palette.color(QPalette::Text), button.state.testFlag(State_Sunken) ? 0.14F : 0.06F);
        QColor text = palette.color(QPalette::ButtonText);
        if (filled || (flat && enabled))
            text = palette.color(filled ? QPalette::HighlightedText : QPalette::Link);

        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(button.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        if (!flat || hovered) {
            painter.setPen(filled || flat ? fill : blend(fill, text, 0.3F));
            painter.setBrush(fill);
            painter.drawRoundedRect(box, radius, radius);
        }
        if (button.state.testFlag(State_HasFocus) && button.state.testFlag(State_KeyboardFocusChange)) {
            painter.setPen(QPen(text, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), radius - 2, radius - 2);
        }
        painter.setPen(text);
        painter.drawText(button.rect, Qt::AlignCenter | Qt::TextHideMnemonic, button.text);
        painter.restore();
    }
};

QIcon logoIcon() {
    QIcon icon;
    for (const int size : {16, 32, 64, 256}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintLogo(painter, pixmap.rect());
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

/// Icons are drawn on a grid of 20 by 20.
void enterGrid(QPainter &painter, const QRectF &box) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 20, box.height() / 20);
    painter.setPen(Qt::NoPen);
}

} // namespace

void apply() {
    QApplication::setStyle(new Style);

    QPalette palette = QApplication::palette();
    const QColor base = palette.color(QPalette::Base);
    const QColor text = palette.color(QPalette::Text);
    if (!isDark(palette)) {
        palette.setColor(QPalette::Window, blend(base, blend(text, accent, 0.5F), 0.035F));
        palette.setColor(QPalette::Highlight, accent);
        palette.setColor(QPalette::HighlightedText, Qt::white);
        palette.setColor(QPalette::Link, accent);
    }
    palette.setColor(quietText, blend(base, text, 0.66F));
    palette.setColor(QPalette::Disabled, QPalette::ButtonText, blend(base, text, 0.38F));
    palette.setColor(QPalette::Disabled, QPalette::WindowText, blend(base, text, 0.55F));
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPointSize));
    QApplication::setFont(font);
    QApplication::setWindowIcon(logoIcon());
}

QFont titleFont() {
    return scaledFont(1.7);
}

QFont headingFont() {
    return scaledFont(1.12);
}

QFont strongFont() {
    return scaledFont(1);
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows names Courier New, which is too faint on a screen.
    for (const char *family : {"DejaVu Sans Mono", "Consolas"}) {
        if (QFontDatabase::hasFamily(QLatin1String(family)))
            font.setFamilies({QLatin1String(family)});
    }
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.92);
    return font;
}

QColor statusColor(Status status, const QPalette &palette) {
    const bool dark = isDark(palette);
    switch (status) {
    case Status::Pass:
        return QColor::fromRgb(dark ? 0x6ccb7f : 0x17702f);
    case Status::Warn:
        return QColor::fromRgb(dark ? 0xf0b849 : 0x8f5b00);
    case Status::Fail:
        return QColor::fromRgb(dark ? 0xff8f87 : 0xbb2124);
    case Status::Skipped:
        break;
    }
    return palette.color(quietText);
}

QColor lineColor(const QPalette &palette) {
    return blend(palette.color(QPalette::Window), palette.color(QPalette::Active, QPalette::WindowText), 0.13F);
}

QColor blend(const QColor &base, const QColor &tint, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), tint.redF()), mix(base.greenF(), tint.greenF()),
                            mix(base.blueF(), tint.blueF()));
}

void paintStatus(QPainter &painter, const QRectF &box, Status status, const QPalette &palette) {
    enterGrid(painter, box);
    const QColor color = statusColor(status, palette);
    painter.setBrush(color);
    if (status == Status::Warn) {
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(QPolygonF{{{10, 2}, {19, 17.5}, {1, 17.5}}});
    } else {
        painter.drawEllipse(QRectF(0.5, 0.5, 19, 19));
    }
    painter.setPen(QPen(palette.color(QPalette::Base), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (status) {
    case Status::Pass:
        painter.drawPolyline(QPolygonF{{{5.8, 10.4}, {8.8, 13.3}, {14.2, 7.2}}});
        break;
    case Status::Warn:
        painter.drawLine(QLineF(10, 7, 10, 11.5));
        painter.drawPoint(QPointF(10, 15));
        break;
    case Status::Fail:
        painter.drawLine(QLineF(6.7, 6.7, 13.3, 13.3));
        painter.drawLine(QLineF(13.3, 6.7, 6.7, 13.3));
        break;
    case Status::Skipped:
        painter.drawLine(QLineF(6, 10, 14, 10));
        break;
    }
    painter.restore();
}

void paintLogo(QPainter &painter, const QRectF &box) {
    enterGrid(painter, box);
    painter.setBrush(QColor(accent));
    painter.drawRoundedRect(QRectF(0, 0, 20, 20), 4.5, 4.5);
    painter.setBrush(QColor(255, 255, 255, 150));
    painter.drawRoundedRect(QRectF(3.75, 3.75, 8.75, 8.75), 1.8, 1.8);
    painter.setPen(QPen(QColor(accent), 1));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(7, 7, 9.75, 9.75), 2.2, 2.2);
    painter.restore();
}

void setPrimary(QPushButton *button, bool primary) {
    button->setProperty(primaryProperty, primary);
    button->update();
}

} // namespace tandem::look
