#pragma once

#include "core/base/finding.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

class QPainter;
class QPushButton;

/// Spacing, type, colours and icons, in one place.
namespace tandem::look {

constexpr int tight = 4;
constexpr int gap = 10;
constexpr int margin = 24;
constexpr int radius = 6;

/// Gives the application its style, font and icon, and a theme as setTheme() does. Call it before making a widget.
void apply(const QString &theme = {});
/// Gives the application the font of the language in use. Widgets that exist keep their fonts and sizes.
void applyFont();

/// The height of a line of Latin text, which sizes windows alike in every language.
[[nodiscard]] int unit();
[[nodiscard]] QFont titleFont();
[[nodiscard]] QFont headingFont();
[[nodiscard]] QFont strongFont();
[[nodiscard]] QFont smallFont();
[[nodiscard]] QFont fixedFont();

constexpr QRgb brandColor = 0x1560bd;
[[nodiscard]] bool isDark(const QPalette &palette);
/// Quieter than ordinary text, and still easy to read.
constexpr QPalette::ColorRole quietText = QPalette::PlaceholderText;
/// Readable as text on the palette's backgrounds, light or dark.
[[nodiscard]] QColor statusColor(Status status, const QPalette &palette);
[[nodiscard]] QColor lineColor(const QPalette &palette);
/// `base` with a `share` (0 to 1) of `tint` in it.
[[nodiscard]] QColor blend(const QColor &base, const QColor &tint, float share);

/// Each status has a shape of its own, so that colour is never the only sign.
void paintStatus(QPainter &painter, const QRectF &box, Status status, const QPalette &palette);
void paintLogo(QPainter &painter, const QRectF &box);
void paintGlobe(QPainter &painter, const QRectF &box, const QColor &color);

/// Makes a button look like a link.
void setLink(QPushButton *button);
/// Makes a link start at its left edge, however wide it is.
void setLeading(QPushButton *link);
/// Marks the one button that leads on.
void setPrimary(QPushButton *button, bool primary = true);

} // namespace tandem::look
