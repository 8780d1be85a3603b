#include "core/topology/drawing.h"

#include "core/base/contexts.h"
#include "core/topology/tables.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tandem {
namespace {

using Align = Drawing::Words::Align;
using Tone = Drawing::Words::Tone;

constexpr double left = 52;
constexpr double right = 540;
constexpr double top = 26;
constexpr double legendStep = 18;

struct Series {
    QString name;
    int color = 0;
    bool dashed = false;
    QList<QPointF> points; ///< The size as a power of two, and GB/s.
};

QList<Series> seriesOf(const Topology &topology, bool ofHost) {
    QList<Series> all;
    for (const CopyFigure &figure : topology.figures) {
        const bool touchesHost = figure.from == hostEnd || figure.to == hostEnd;
        if (figure.kind != u"one-way" || touchesHost != ofHost || !figure.result.isRight())
            continue;
        QString name = TopologyText::tr("%1 to %2").arg(topology.nameOf(figure.from), topology.nameOf(figure.to));
        if (!ofHost)
            name += ", " + routeText(figure.route);
        if (std::ranges::count(all, name, &Series::name) == 0) {
            const QString &own = figure.from == hostEnd ? figure.to : figure.from;
            const qsizetype place = std::max<qsizetype>(placeOf(topology.gpus, own), 0);
            all += Series{name, static_cast<int>(place % std::ssize(Drawing::colors)),
                          ofHost ? figure.to == hostEnd : figure.route != u"tandem"};
        }
        std::ranges::find(all, name, &Series::name)->points +=
            QPointF(std::log2(figure.bytes), figure.gigabytesPerSecond());
    }
    all.removeIf([](const Series &series) { return series.points.size() < 2; });
    return all;
}

// One, two or five times a power of ten, so that at most five steps reach `highest`.
double stepFor(double highest) {
    const double power = std::pow(10, std::floor(std::log10(highest / 5)));
    for (const double factor : {1, 2, 5}) {
        if (5 * factor * power >= highest)
            return factor * power;
    }
    return 10 * power;
}

Drawing plot(const QString &id, const QString &title, QList<Series> all) {
    QList<QPointF> points;
    for (const Series &series : all)
        points += series.points;
    const double smallest = std::ranges::min(points, {}, &QPointF::x).x();
    const double largest = std::ranges::max(points, {}, &QPointF::x).x();
    const double highest = std::max(std::ranges::max(points, {}, &QPointF::y).y(), 0.001);
    const double step = stepFor(highest);
    const int steps = static_cast<int>(std::ceil(highest / step));
    const double bottom = top + std::max(190.0, legendStep * static_cast<double>(all.size()));
    const auto xOf = [&](double power) { return left + (right - left) * (power - smallest) / (largest - smallest); };
    const auto yOf = [&](double rate) { return bottom - (bottom - top) * rate / (step * steps); };

    Drawing drawing{id, title, bottom + 26};
    drawing.words += {{left - 8, 12}, TopologyText::tr("GB/s"), Align::Right, Tone::Quiet};
    for (int i = 0; i <= steps; ++i) {
        const double y = yOf(i * step);
        drawing.lines += {.points = {{left, y}, {right, y}}};
        drawing.words += {{left - 8, y + 4}, QLocale().toString(i * step), Align::Right, Tone::Quiet};
    }
    for (int power = qRound(smallest); power <= qRound(largest); power += largest - smallest > 12 ? 4 : 2) {
        const double x = xOf(power);
        drawing.lines += {.points = {{x, bottom}, {x, bottom + 5}}};
        drawing.words +=
            {{x, bottom + 20}, QLocale().formattedDataSize(qint64{1} << power, 0), Align::Centre, Tone::Quiet};
    }
    std::ranges::stable_sort(all, {}, &Series::color);
    double legendY = top;
    for (const Series &series : all) {
        Drawing::Line line{{}, series.color, series.dashed};
        for (const QPointF &point : series.points)
            line.points += QPointF(xOf(point.x()), yOf(point.y()));
        drawing.lines += line;
        drawing.lines += {{{right + 20, legendY}, {right + 46, legendY}}, series.color, series.dashed};
        drawing.words += {{right + 54, legendY + 4}, series.name};
        legendY += legendStep;
    }
    return drawing;
}

} // namespace

QList<Drawing> plotsOf(const Topology &topology) {
    QList<Drawing> plots;
    for (const bool ofHost : {true, false}) {
        const QString title = ofHost ? TopologyText::tr("Bandwidth against size, to and from the host")
                                     : TopologyText::tr("Bandwidth against size, from each GPU to the next");
        if (const QList<Series> all = seriesOf(topology, ofHost); !all.isEmpty()) {
            plots += plot(ofHost ? "hostPlot" : "pairPlot", topology.labelled(title), all);
        }
    }
    return plots;
}

} // namespace tandem
