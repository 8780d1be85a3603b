#include "core/gpu/driver_needs.h"

namespace tandem {

std::optional<Catalogue::Driver> newerDriverNeeded(const QString &rocmVersion, const Gpu &gpu) {
    const Catalogue::Driver *needed = entryFor(catalogue().rocmDrivers, rocmVersion);
    const QVersionNumber present = QVersionNumber::fromString(gpu.driverVersion);
    // RDNA 1 and 2 get drivers from an older branch, whose numbers stay below these in the same Adrenalin release.
    if (!needed || present.segmentCount() != 4 || gpu.arch.startsWith("gfx10"))
        return std::nullopt;
    return present < QVersionNumber::fromString(needed->version) ? std::optional(*needed) : std::nullopt;
}

} // namespace tandem
