#include "core/topology/tables.h"

#include "core/base/contexts.h"

#include <algorithm>

namespace tandem {
namespace {

enum OverviewColumn { AccessColumn = 1, IntactColumn, SpeedColumn };

// The first route is the one that programs take.
std::optional<CopyFigure> slowerWay(const Topology &topology, const QString &one, const QString &other) {
    const QList<CopyFigure> ways =
        topology.largest("one-way", one, other).mid(0, 1) + topology.largest("one-way", other, one).mid(0, 1);
    if (ways.isEmpty())
        return std::nullopt;
    return std::ranges::min(ways, {},
                            [](const CopyFigure &way) { return way.result.isRight() ? way.gigabytesPerSecond() : 0; });
}

void addLink(Table &table, const Topology &topology, const QString &one, const QString &other) {
    const GpuPair *there = topology.pair(one, other);
    const GpuPair *back = topology.pair(other, one);
    const std::optional<CopyFigure> figure = slowerWay(topology, one, other);
    if (!figure && !(there && back))
        return;
    const auto row = static_cast<int>(table.rows.size());
    const QString none = QStringLiteral("–");
    QStringList &cells = table.rows.emplaceBack(
        QStringList{TopologyText::tr("%1 and %2").arg(topology.nameOf(one), topology.nameOf(other)), none, none, none});
    const auto answer = [&](int column, bool isYes, Status ofNo) {
        cells[column] = isYes ? TopologyText::tr("Yes") : TopologyText::tr("No");
        table.marks.insert({row, column}, isYes ? Status::Pass : ofNo);
    };
    bool isIntact = !figure || figure->result.isRight();
    if (there && back) {
        answer(AccessColumn, there->isDirect() && back->isDirect(), Status::Skipped);
        isIntact = isIntact && there->runtimeCopy.isRight() && back->runtimeCopy.isRight();
    }
    answer(IntactColumn, isIntact, Status::Fail);
    if (figure && isIntact) {
        cells[SpeedColumn] = formatDecimal(figure->gigabytesPerSecond());
        table.bars.insert({row, SpeedColumn}, figure->gigabytesPerSecond());
    }
}

} // namespace

Table overviewOf(const Topology &topology) {
    Table table{.id = "overview",
                .title = topology.labelled(TopologyText::tr("The links")),
                .header = {TopologyText::tr("Between"), TopologyText::tr("Direct access"),
                           TopologyText::tr("Data arrives intact"), TopologyText::tr("Speed, in GB/s")},
                .figureColumns = {SpeedColumn}};
    QStringList ends{hostEnd};
    for (const Gpu &gpu : topology.gpus)
        ends += gpu.pci;
    for (qsizetype one = 0; one < ends.size(); ++one) {
        for (qsizetype other = one + 1; other < ends.size(); ++other)
            addLink(table, topology, ends[one], ends[other]);
    }
    const double fastest = table.bars.isEmpty() ? 0 : std::ranges::max(table.bars.values());
    for (double &bar : table.bars)
        bar = fastest > 0 ? bar / fastest : 0;
    return table;
}

} // namespace tandem
