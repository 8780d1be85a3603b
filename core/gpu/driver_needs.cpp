#include "core/gpu/driver_needs.h"

namespace tandem {

std::optional<Catalogue::Driver> newerDriverNeeded(const QString &rocmVersion, const Gpu &gpu) {
    const QMap<QVersionNumber, Catalogue::Driver> &table = catalogue().rocmDrivers;
    const auto later = table.upperBound(QVersionNumber::fromString(rocmVersion));
    const QVersionNumber present = QVersionNumber::fromString(gpu.driverVersion);
    // RDNA 1 and 2 get drivers from an older branch, whose numbers stay below these in the same Adrenalin release.
    if (later == table.cbegin() || present.segmentCount() != 4 || gpu.arch.startsWith("gfx10"))
        return std::nullopt;
    const Catalogue::Driver &needed = *std::prev(later);
    return present < QVersionNumber::fromString(needed.version) ? std::optional(needed) : std::nullopt;
}

} // namespace tandem
