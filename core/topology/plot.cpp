#include "core/topology/drawing.h"

#include "core/base/contexts.h"
#include "core/topology/line_plot.h"
#include "core/topology/tables.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tandem {
namespace {

// A point is the size as a power of two, and GB/s.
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

Drawing plotBandwidth(const QString &id, const QString &title, const QList<Series> &all) {
    QList<QPointF> points;
    for (const Series &series : all)
        points += series.points;
    const double smallest = std::ranges::min(points, {}, &QPointF::x).x();
    const double largest = std::ranges::max(points, {}, &QPointF::x).x();
    Plot plot(id, title, TopologyText::tr("GB/s"), all, {smallest, largest});
    for (int power = qRound(smallest); power <= qRound(largest); power += largest - smallest > 12 ? 4 : 2)
        plot.mark(power, QLocale().formattedDataSize(qint64{1} << power, 0));
    return plot.drawing;
}

} // namespace

QList<Drawing> plotsOf(const Topology &topology) {
    QList<Drawing> plots;
    for (const bool ofHost : {true, false}) {
        const QString title = ofHost ? TopologyText::tr("Bandwidth against size, to and from the host")
                                     : TopologyText::tr("Bandwidth against size, from each GPU to the next");
        if (const QList<Series> all = seriesOf(topology, ofHost); !all.isEmpty()) {
            plots += plotBandwidth(ofHost ? "hostPlot" : "pairPlot", topology.labelled(title), all);
        }
    }
    return plots;
}

} // namespace tandem
