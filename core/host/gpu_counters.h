#pragma once

#include "core/host/system.h"

namespace tandem {

/// One reading of Windows' GPU performance counters, each by instance name.
struct GpuCounters {
    using Readings = QList<std::pair<QString, double>>;
    Readings dedicated;
    Readings shared;
    Readings engines;

    [[nodiscard]] GpuUsage usageOf(const QString &luid) const;
};

/// The memory that one process holds on one GPU.
struct ProcessMemory {
    qint64 process = 0;
    QString luid;
    qint64 bytes = 0;
};

/// Reads the instance names of Windows' counters, such as pid_12_luid_0x00000000_0x0001A2B0_phys_0.
[[nodiscard]] QList<ProcessMemory> parseProcessCounters(const GpuCounters::Readings &readings);

} // namespace tandem
