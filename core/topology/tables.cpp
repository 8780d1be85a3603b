#include "core/topology/tables.h"

#include "core/base/contexts.h"

#include <algorithm>

namespace tandem {
namespace {

const QString noValue = QStringLiteral("–");

QString yesOrNo(std::optional<bool> value) {
    return !value ? TopologyText::tr("unknown") : *value ? TopologyText::tr("yes") : TopologyText::tr("no");
}

QString numberText(std::optional<int> value) {
    return value ? QString::number(*value) : TopologyText::tr("unknown");
}

QString pcieText(int generation, int width) {
    return generation > 0 && width > 0 ? QStringLiteral("PCIe %1.0 x%2").arg(generation).arg(width)
                                       : TopologyText::tr("unknown");
}

Table gpuTable(const Topology &topology) {
    Table table{.id = "gpus",
                .title = TopologyText::tr("GPUs and their links"),
                .note =
                    TopologyText::tr("Windows does not give the link of most Radeon cards, so it is unknown; measuring "
                                     "shows what it carries. An idle link may show a lower generation, "
                                     "and through a USB4 tunnel the tunnel is the limit."),
                .header = {QString(), TopologyText::tr("Name"), TopologyText::tr("Address"), TopologyText::tr("Link"),
                           TopologyText::tr("USB4 tunnel"), TopologyText::tr("Resizable BAR")}};
    for (const Gpu &gpu : topology.gpus) {
        const bool isCard = gpu.kind == GpuKind::Discrete;
        QString link = linkText(gpu);
        if (isCard && (gpu.link.generation < gpu.link.maxGeneration || gpu.link.width < gpu.link.maxWidth))
            //: A line under a link's present speed. %1 is the most that it can do, such as PCIe 4.0 x16.
            link += u'\n' + TopologyText::tr("of %1").arg(pcieText(gpu.link.maxGeneration, gpu.link.maxWidth));
        table.rows += {topology.nameOf(gpu.pci),
                       gpu.name,
                       gpu.pci,
                       link,
                       isCard ? yesOrNo(gpu.docked) : noValue,
                       isCard ? yesOrNo(gpu.hasResizableBar()) : noValue};
    }
    return table;
}

template <typename Cell>
Table matrix(Table table, const Topology &topology, bool withHost, Cell cell) {
    QStringList ends = withHost ? QStringList{hostEnd} : QStringList();
    for (const Gpu &gpu : topology.gpus)
        ends += gpu.pci;
    table.header = {TopologyText::tr("From \\ to")};
    for (const QString &from : std::as_const(ends)) {
        table.header += topology.nameOf(from);
        QStringList row{topology.nameOf(from)};
        for (const QString &to : std::as_const(ends)) {
            const QString text = cell(from, to);
            row += text.isEmpty() ? noValue : text;
        }
        table.rows += row;
    }
    return table;
}

template <typename Cell>
Table pairMatrix(const Table &table, const Topology &topology, Cell cell) {
    return matrix(table, topology, false, [&](const QString &from, const QString &to) {
        const GpuPair *pair = topology.pair(from, to);
        return pair ? cell(*pair) : QString();
    });
}

Table accessTable(const Topology &topology) {
    QStringList refusals;
    for (const GpuPair &pair : topology.pairs) {
        if (!pair.isEnabled() && !refusals.contains(pair.enableStatus))
            refusals += pair.enableStatus;
    }
    QString note = TopologyText::tr("Whether one GPU can reach another’s memory.");
    if (!refusals.isEmpty())
        note += u' ' + TopologyText::tr("The runtime refused with %1.").arg(refusals.join(", "));
    return pairMatrix({"access", TopologyText::tr("Peer access"), note}, topology, [](const GpuPair &pair) {
        return pair.canAccess && !pair.isEnabled() ? TopologyText::tr("refused") : yesOrNo(pair.canAccess);
    });
}

Table correctnessTable(const Topology &topology) {
    const auto line = [](const QString &route, const Comparison &result) {
        return (result.isRight() ? TopologyText::tr("%1: intact") : TopologyText::tr("%1: WRONG"))
            .arg(routeText(route));
    };
    const Table table{
        "copies", TopologyText::tr("Do copies deliver the right bytes?"),
        TopologyText::tr("Fresh random data is sent to a cleared target: first by hipMemcpyPeer, which is direct or "
                         "staged by the runtime, and then by Tandem’s own staging.")};
    return pairMatrix(table, topology, [&](const GpuPair &pair) {
        return line(pair.isDirect() ? "direct" : "runtime", pair.runtimeCopy) + u'\n' + line("tandem", pair.stagedCopy);
    });
}

Table detailTable(const Topology &topology) {
    Table table{"links", TopologyText::tr("Link type, hops, weight and atomics")};
    if (std::ranges::none_of(topology.pairs, [](const GpuPair &pair) { return pair.linkType || pair.weight; })) {
        table.note = TopologyText::tr("Unknown. Only ROCm on Linux tells these.");
        return table;
    }
    table.note = TopologyText::tr("A lower weight is a closer link.");
    return pairMatrix(table, topology, [](const GpuPair &pair) {
        static const QStringList types{"HyperTransport", "QPI", "PCIe", "InfiniBand", "xGMI"};
        return QStringList{types.value(pair.linkType.value_or(-1), TopologyText::tr("unknown")),
                           TopologyText::tr("hops: %1").arg(numberText(pair.hops)),
                           TopologyText::tr("weight: %1").arg(numberText(pair.weight)),
                           TopologyText::tr("atomics: %1").arg(yesOrNo(pair.atomics))}
            .join(u'\n');
    });
}

Table figureTable(Table table, const Topology &topology) {
    // The host's, and one for each GPU.
    for (int column = 1; column <= topology.gpus.size() + 1; ++column)
        table.figureColumns += column;
    return matrix(table, topology, true, [&](const QString &from, const QString &to) {
        QStringList lines;
        for (const CopyFigure &figure : topology.largest(table.id, from, to)) {
            const double value = table.id == u"latency" ? figure.seconds * 1e6 : figure.gigabytesPerSecond();
            lines += (figure.result.isRight() ? formatDecimal(value) : TopologyText::tr("WRONG")) + u' ' +
                     routeText(figure.route);
        }
        return lines.join(u'\n');
    });
}

QList<Table> bandwidthTables(const Topology &topology) {
    const QString size = formatBytes(std::ranges::max(topology.figures, {}, &CopyFigure::bytes).bytes);
    const QList<Table> tables{
        {"one-way", TopologyText::tr("One-way bandwidth, in GB/s"),
         TopologyText::tr(
             "The median of 7 copies of %1, the last of them checked word by word. “direct” takes no detour. "
             "“runtime” is HIP’s staging through the "
             "host, one leg at a time. “Tandem” works both legs at once, and shows what the links can carry.")
             .arg(size)},
        {"two-way", TopologyText::tr("Two-way bandwidth, in GB/s"),
         TopologyText::tr("Both directions at once, added up.")},
        {"latency", TopologyText::tr("Latency, in microseconds"),
         TopologyText::tr("How long a program waits for a copy of 64 bytes.")}};
    QList<Table> filled;
    for (const Table &table : tables) {
        filled += figureTable(table, topology);
        filled.last().title = topology.labelled(table.title);
    }
    return filled;
}

} // namespace

QString linkText(const Gpu &gpu) {
    return gpu.kind == GpuKind::Integrated ? TopologyText::tr("in the CPU")
                                           : pcieText(gpu.link.generation, gpu.link.width);
}

QString routeText(const QString &route) {
    return route == u"direct"    ? TopologyText::tr("direct")
           : route == u"runtime" ? TopologyText::tr("runtime")
                                 : QStringLiteral("Tandem");
}

QList<Table> tablesOf(const Topology &topology) {
    QList<Table> tables;
    if (!topology.gpus.isEmpty())
        tables += gpuTable(topology);
    if (!topology.figures.isEmpty())
        tables += bandwidthTables(topology);
    if (!topology.pairs.isEmpty())
        tables += {accessTable(topology), correctnessTable(topology), detailTable(topology)};
    return tables;
}

} // namespace tandem
