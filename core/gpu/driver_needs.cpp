#include "core/gpu/driver_needs.h"

#include "core/gpu/findings.h"

#include <algorithm>

namespace tandem {

std::optional<Catalogue::Driver> newerDriverNeeded(const QString &rocmVersion, const Gpu &gpu) {
    const Catalogue::Driver *needed = entryFor(catalogue().rocmDrivers, rocmVersion);
    const QVersionNumber present = QVersionNumber::fromString(gpu.driverVersion);
    // RDNA 1 and 2 get drivers from an older branch, whose numbers stay below these in the same Adrenalin release.
    if (!needed || present.segmentCount() != 4 || gpu.arch.startsWith("gfx10"))
        return std::nullopt;
    return present < QVersionNumber::fromString(needed->version) ? std::optional(*needed) : std::nullopt;
}

QString newestNeededDriver() {
    return catalogue().rocmDrivers.isEmpty() ? QString() : catalogue().rocmDrivers.last().adrenalin;
}

std::optional<Finding> judgeDriverAge(const Gpu &gpu, const QList<Adapter> &adapters, QString rocmVersion) {
    const Catalogue &table = catalogue();
    const auto adapter = std::ranges::find(adapters, gpu.pci, &Adapter::pci);
    if (adapter == adapters.end())
        return std::nullopt;
    if (rocmVersion.isEmpty() && !table.rocmDrivers.isEmpty())
        rocmVersion = table.rocmDrivers.lastKey().toString();
    const QString &adrenalin = adapter->adrenalinVersion;
    const QString evidence = gpu.driverVersion + (adrenalin.isEmpty() ? QString() : ", Adrenalin " + adrenalin);
    if (const std::optional<Catalogue::Driver> needed = newerDriverNeeded(rocmVersion, gpu)) {
        return Finding::warn(kinds::driverMismatchState, {gpu.name, rocmVersion, needed->adrenalin, table.driverLink},
                             evidence)
            .onGpu(gpu.pci);
    }
    if (table.badDrivers.contains(adrenalin))
        return Finding::warn(kinds::driverMismatchStateBad, {gpu.name, adrenalin, table.driverLink}, evidence)
            .onGpu(gpu.pci);
    return std::nullopt;
}

} // namespace tandem
