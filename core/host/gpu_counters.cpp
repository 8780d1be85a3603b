#include "core/host/gpu_counters.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace tandem {

GpuUsage GpuCounters::usageOf(const QString &luid) const {
    const QString adapter = "luid_0x" + luid.left(8) + "_0x" + luid.mid(8) + u'_';
    // Keyed by the rest of the name, so that the processes on one engine add up.
    const auto sums = [&](const Readings &readings) {
        QMap<QString, double> found;
        for (const auto &[instance, value] : readings) {
            if (const qsizetype at = instance.indexOf(adapter, 0, Qt::CaseInsensitive); at >= 0)
                found[instance.mid(at).toLower()] += value;
        }
        return found.values();
    };
    const auto total = [&](const Readings &readings) -> std::optional<qint64> {
        const QList<double> parts = sums(readings);
        return parts.isEmpty() ? std::nullopt
                               : std::optional(qRound64(std::accumulate(parts.begin(), parts.end(), 0.0)));
    };

    GpuUsage usage{.dedicatedBytes = total(dedicated), .sharedBytes = total(shared)};
    // Compute work may land on an engine of any kind, so the busiest one is the load.
    if (const QList<double> loads = sums(engines); !loads.isEmpty())
        usage.loadPercent = std::clamp(qRound(std::ranges::max(loads)), 0, 100);
    return usage;
}

QList<ProcessMemory> parseProcessCounters(const GpuCounters::Readings &readings) {
    static const QRegularExpression instance(R"(^pid_(\d+)_luid_0x([0-9a-f]{8})_0x([0-9a-f]{8})_)");
    QMap<std::pair<qint64, QString>, double> sums;
    for (const auto &[name, bytes] : readings) {
        if (const QRegularExpressionMatch match = instance.match(name.toLower()); match.hasMatch())
            sums[{match.captured(1).toLongLong(), match.captured(2) + match.captured(3)}] += bytes;
    }
    QList<ProcessMemory> held;
    for (auto sum = sums.cbegin(); sum != sums.cend(); ++sum)
        held += ProcessMemory{sum.key().first, sum.key().second, qRound64(*sum)};
    return held;
}

} // namespace tandem
