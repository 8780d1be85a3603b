#include "app/gui/look/icons.h"

#include <QPainter>

namespace tandem::look {
namespace {

/// On a grid of 20 by 20.
struct Outline {
    QList<QRectF> boxes;
    QList<QRectF> circles;
    QList<QList<QPointF>> strokes;
};

// clang-format off
Outline outlineOf(Icon icon) {
    const QRectF dial(2, 2, 16, 16);
    switch (icon) {
    case Icon::Chip:
        return {{{4.5, 4.5, 11, 11}}, {{8.3, 8.3, 3.4, 3.4}},
                {{{8, 1.8}, {8, 4.5}}, {{12, 1.8}, {12, 4.5}}, {{8, 15.5}, {8, 18.2}}, {{12, 15.5}, {12, 18.2}},
                 {{1.8, 8}, {4.5, 8}}, {{1.8, 12}, {4.5, 12}}, {{15.5, 8}, {18.2, 8}}, {{15.5, 12}, {18.2, 12}}}};
    case Icon::Card:
        return {{{2, 4.5, 17, 9.5}}, {{4.6, 7, 4.5, 4.5}, {11.9, 7, 4.5, 4.5}},
                {{{2, 2.5}, {2, 17.5}}, {{6, 14}, {6, 16.5}, {13, 16.5}, {13, 14}}}};
    case Icon::Tiles:
        return {{{2.5, 2.5, 6, 6}, {11.5, 2.5, 6, 6}, {2.5, 11.5, 6, 6}, {11.5, 11.5, 6, 6}}, {}, {}};
    case Icon::Layers:
        return {{}, {}, {{{10, 2.5}, {18, 6.5}, {10, 10.5}, {2, 6.5}, {10, 2.5}}, {{2, 10.2}, {10, 14.2}, {18, 10.2}},
                         {{2, 13.8}, {10, 17.8}, {18, 13.8}}}};
    case Icon::Speech:
        return {{}, {}, {{{2.5, 3.5}, {17.5, 3.5}, {17.5, 13.5}, {9, 13.5}, {5.5, 17}, {5.5, 13.5}, {2.5, 13.5}, {2.5, 3.5}},
                         {{6, 7}, {14, 7}}, {{6, 10}, {11, 10}}}};
    case Icon::Pulse:
        return {{}, {}, {{{1.5, 10.5}, {5.5, 10.5}, {8, 3.5}, {12, 16.5}, {14.5, 10.5}, {18.5, 10.5}}}};
    case Icon::Clock:
        return {{}, {dial}, {{{10, 5.5}, {10, 10.2}, {13.2, 12}}}};
    case Icon::Sliders:
        return {{}, {{4.8, 3.8, 4.4, 4.4}, {10.8, 11.8, 4.4, 4.4}},
                {{{2, 6}, {4.8, 6}}, {{9.2, 6}, {18, 6}}, {{2, 14}, {10.8, 14}}, {{15.2, 14}, {18, 14}}}};
    case Icon::Question:
        return {{}, {dial, {9.8, 13.9, 0.4, 0.4}}, {{{7.6, 7.8}, {8.4, 6.3}, {10, 5.7}, {11.6, 6.3}, {12.3, 7.8}, {11.6, 9.2}, {10, 10.3}, {10, 11.4}}}};
    case Icon::Picture:
        return {{{2, 3, 16, 14}}, {{12, 5.8, 3, 3}}, {{{2, 14}, {7, 8.5}, {11.5, 13.5}, {13.5, 11.5}, {18, 15.5}}}};
    case Icon::Code:
        break;
    }
    return {{}, {}, {{{6, 5.5}, {1.8, 10}, {6, 14.5}}, {{14, 5.5}, {18.2, 10}, {14, 14.5}}, {{11.5, 3.5}, {8.5, 16.5}}}};
}
// clang-format on

} // namespace

void paintIcon(QPainter &painter, const QRectF &box, Icon icon, const QColor &color) {
    const Outline outline = outlineOf(icon);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 20, box.height() / 20);
    painter.setPen(QPen(color, 1.35, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    for (const QRectF &one : outline.boxes)
        painter.drawRoundedRect(one, 1.6, 1.6);
    for (const QRectF &one : outline.circles)
        painter.drawEllipse(one);
    for (const QList<QPointF> &points : outline.strokes)
        painter.drawPolyline(QPolygonF(points));
    painter.restore();
}

} // namespace tandem::look
