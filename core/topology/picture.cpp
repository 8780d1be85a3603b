#include "core/topology/drawing.h"

#include "core/base/contexts.h"
#include "core/topology/tables.h"

#include <algorithm>

namespace tandem {
namespace {

using Align = Drawing::Words::Align;
using Tone = Drawing::Words::Tone;

constexpr double rowHeight = 62;
constexpr double boxHeight = 50;
constexpr double cpuRight = 112;
constexpr double dockLeft = 212;
constexpr double dockRight = 282;
constexpr double gpuLeft = 412;
constexpr double gpuRight = 730;

double middleOf(qsizetype row) {
    return 1 + static_cast<double>(row) * rowHeight + boxHeight / 2;
}

// No font is at hand here, so a letter counts as one and an East Asian one as two. The tables have the whole name.
QString shortened(const QString &name) {
    constexpr int room = 36;
    int used = 0;
    for (qsizetype i = 0; i < name.size(); ++i) {
        used += name[i].unicode() >= 0x1100 ? 2 : 1;
        if (used > room && !name[i].isLowSurrogate())
            return name.left(i) + u'…';
    }
    return name;
}

void drawRow(Drawing &drawing, const Topology &topology, qsizetype row) {
    const Gpu &gpu = topology.gpus[row];
    const double y = middleOf(row);
    const bool isDocked = gpu.docked == true;
    drawing.lines += {.points = {{cpuRight, y}, {gpuLeft, y}}};
    if (isDocked) {
        drawing.boxes += QRectF(dockLeft, y - 16, dockRight - dockLeft, 32);
        drawing.words += {{(dockLeft + dockRight) / 2, y + 4.5}, TopologyText::tr("Dock"), Align::Centre};
        drawing.words += {{(cpuRight + dockLeft) / 2, y - 7}, QStringLiteral("USB4"), Align::Centre};
    }
    const double x = ((isDocked ? dockRight : cpuRight) + gpuLeft) / 2;
    const bool isKnown = gpu.kind == GpuKind::Integrated || gpu.link.rating() > 0;
    drawing.words += {{x, y - 7}, isKnown ? linkText(gpu) : TopologyText::tr("link unknown"), Align::Centre};
    if (const CopyFigure figure = topology.largest("one-way", hostEnd, gpu.pci).value(0); figure.result.isRight()) {
        drawing.words += {{x, y + 17},
                          TopologyText::tr("%1 GB/s").arg(formatDecimal(figure.gigabytesPerSecond())),
                          Align::Centre,
                          Tone::Quiet};
    }

    QStringList facts{topology.nameOf(gpu.pci), gpu.memory > 0 ? formatBytes(gpu.memory) : QString()};
    facts.removeAll(QString());
    drawing.boxes += QRectF(gpuLeft, y - boxHeight / 2, gpuRight - gpuLeft, boxHeight);
    drawing.words += {{gpuLeft + 12, y - 4}, shortened(gpu.name), Align::Left, Tone::Strong};
    drawing.words += {{gpuLeft + 12, y + 15}, facts.join(" · "), Align::Left, Tone::Quiet};
}

// Each set of GPUs that peer access joins gets a bracket, on the right.
void drawPeers(Drawing &drawing, const Topology &topology) {
    const auto rowOf = [&](const QString &pci) { return placeOf(topology.gpus, pci); };
    QList<QList<qsizetype>> groups;
    for (const GpuPair &pair : topology.pairs) {
        if (!pair.isDirect())
            continue;
        QList<qsizetype> joined{rowOf(pair.from), rowOf(pair.to)};
        groups.removeIf([&](const QList<qsizetype> &group) {
            const bool touches = group.contains(joined[0]) || group.contains(joined[1]);
            for (const qsizetype row : group) {
                if (touches && !joined.contains(row))
                    joined += row;
            }
            return touches;
        });
        groups.append(joined);
    }
    for (int i = 0; i < groups.size(); ++i) {
        const double x = gpuRight + 14 + 10 * (i % 4);
        const int color = i % static_cast<int>(std::size(Drawing::colors));
        const auto [top, bottom] = std::ranges::minmax(groups[i]);
        drawing.lines += {{{x, middleOf(top)}, {x, middleOf(bottom)}}, color};
        for (const qsizetype row : std::as_const(groups[i]))
            drawing.lines += {{{gpuRight, middleOf(row)}, {x, middleOf(row)}}, color};
    }
    if (topology.pairs.isEmpty())
        return;
    drawing.height += 24;
    drawing.words +=
        {{1, drawing.height - 5},
         groups.isEmpty() ? TopologyText::tr("No peer access: data between GPUs passes through the host’s memory.")
                          : TopologyText::tr("GPUs that are joined on the right reach each other directly."),
         Align::Left,
         Tone::Quiet};
}

} // namespace

Drawing pictureOf(const Topology &topology) {
    const QString title = TopologyText::tr("How the GPUs are joined");
    const double bottom = middleOf(topology.gpus.size() - 1) + boxHeight / 2;
    Drawing drawing{"picture", topology.labelled(title), bottom + 1};
    drawing.boxes += QRectF(1, 1, cpuRight - 1, bottom - 1);
    drawing.words += {{cpuRight / 2, bottom / 2 - 3}, TopologyText::tr("CPU"), Align::Centre, Tone::Strong};
    drawing.words += {{cpuRight / 2, bottom / 2 + 16}, topology.nameOf(hostEnd), Align::Centre, Tone::Quiet};
    for (qsizetype row = 0; row < topology.gpus.size(); ++row)
        drawRow(drawing, topology, row);
    drawPeers(drawing, topology);
    return drawing;
}

} // namespace tandem
