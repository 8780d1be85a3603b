#pragma once

#include "core/topology/topology.h"

#include <QRectF>

namespace tandem {

/// A picture as plain shapes, which the window paints and the HTML page writes as SVG.
struct Drawing {
    static constexpr double width = 780;
    static constexpr double textSize = 13;
    /// As 0xRRGGBB, readable on light and dark.
    static constexpr unsigned colors[] = {0x2f7ed8, 0xd9730d, 0x2e9e5b, 0xc9418f,
                                          0x8a63d2, 0x1a9fb0, 0xa08a10, 0xd64545};
    static constexpr int neutral = -1;

    struct Line {
        QList<QPointF> points;
        int color = neutral; ///< A place in `colors`.
        bool dashed = false;
    };
    struct Words {
        enum class Align { Left, Centre, Right };
        enum class Tone { Plain, Strong, Quiet };
        QPointF baseline;
        QString text;
        Align align = Align::Left;
        Tone tone = Tone::Plain;
    };

    QString id;
    QString title;
    double height = 0;
    // Painted in this order.
    QList<Line> lines;
    QList<QRectF> boxes;
    QList<Words> words;
};

/// The CPU, each link, any dock, and the GPUs, a row for each.
[[nodiscard]] Drawing pictureOf(const Topology &topology);
/// Bandwidth against size: for the host's links, and between GPUs. None without figures.
[[nodiscard]] QList<Drawing> plotsOf(const Topology &topology);

} // namespace tandem
