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

} // namespace tandem
