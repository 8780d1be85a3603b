#pragma once

class QColor;
class QPainter;
class QRectF;

namespace tandem::look {

enum class Icon { Chip, Card, Tiles, Layers, Speech, Pulse, Clock, Sliders, Question, Picture, Code };

/// Draws it in thin lines.
void paintIcon(QPainter &painter, const QRectF &box, Icon icon, const QColor &color);

} // namespace tandem::look
