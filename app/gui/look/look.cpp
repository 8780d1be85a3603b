#include "app/gui/look/look.h"

#include "app/gui/look/style.h"
#include "app/gui/look/theme.h"
#include "core/base/language.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace tandem::look {
namespace {

constexpr qreal smallestPointSize = 10;

QFont scaledFont(qreal factor) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(QFont::DemiBold);
    return font;
}

QIcon logoIcon() {
    QIcon icon;
    for (const int size : {16, 20, 24, 32, 48, 64}) {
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

void apply(const QString &theme) {
    QApplication::setStyle(makeStyle());
    setTheme(theme);
    applyFont();
    QApplication::setWindowIcon(logoIcon());
}

void applyFont() {
    // The same Han character is drawn differently in each country, and a fallback would go by the system's.
    static const QMap<QString, QStringList> families{{"en", {"Segoe UI", "DejaVu Sans"}},
                                                     {"zh-CN", {"Microsoft YaHei UI", "Noto Sans CJK SC"}},
                                                     {"ja-JP", {"Yu Gothic UI", "Meiryo UI", "Noto Sans CJK JP"}},
                                                     {"ko-KR", {"Malgun Gothic", "Noto Sans CJK KR"}}};
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    const QStringList own = families.value(currentLanguage());
    if (const auto installed = std::ranges::find_if(own, &QFontDatabase::hasFamily); installed != own.end())
        font.setFamilies({*installed});
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPointSize));
    QApplication::setFont(font);
}

bool isDark(const QPalette &palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

int unit() {
    return qRound(QFontInfo(QApplication::font()).pixelSize() * 1.25);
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

QFont smallFont() {
    QFont font = scaledFont(0.88);
    font.setWeight(QFont::Normal);
    return font;
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows names Courier New, which is too faint on a screen.
    for (const char *family : {"DejaVu Sans Mono", "Consolas"}) {
        if (QFontDatabase::hasFamily(QLatin1String(family)))
            font.setFamilies(QStringList{QLatin1String(family)} + QApplication::font().families());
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
    painter.setBrush(QColor(brandColor));
    painter.drawRoundedRect(QRectF(0, 0, 20, 20), 4.5, 4.5);
    painter.setBrush(QColor(255, 255, 255, 150));
    painter.drawRoundedRect(QRectF(3.75, 3.75, 8.75, 8.75), 1.8, 1.8);
    painter.setPen(QPen(QColor(brandColor), 1));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(7, 7, 9.75, 9.75), 2.2, 2.2);
    painter.restore();
}

void paintGlobe(QPainter &painter, const QRectF &box, const QColor &color) {
    enterGrid(painter, box);
    painter.setPen(QPen(color, 1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QRectF(1.5, 1.5, 17, 17));
    painter.drawEllipse(QRectF(6.3, 1.5, 7.4, 17));
    painter.drawLine(QLineF(2.2, 10, 17.8, 10));
    painter.restore();
}

void setLink(QPushButton *button) {
    button->setFlat(true);
    button->setCursor(Qt::PointingHandCursor);
}

void setLeading(QPushButton *link) {
    link->setProperty(leadingProperty, true);
}

void setPrimary(QPushButton *button, bool primary) {
    button->setProperty(primaryProperty, primary);
    button->update();
}

} // namespace tandem::look
