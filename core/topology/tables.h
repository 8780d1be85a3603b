#pragma once

#include "core/base/table.h"
#include "core/topology/topology.h"

namespace tandem {

/// What every view shows, so that they cannot disagree.
[[nodiscard]] QList<Table> tablesOf(const Topology &topology);

/// Such as "PCIe 4.0 x4".
[[nodiscard]] QString linkText(const Gpu &gpu);
/// The short, translated name of a route.
[[nodiscard]] QString routeText(const QString &route);
/// One row for each link, with the worse of its two directions.
[[nodiscard]] Table overviewOf(const Topology &topology);

} // namespace tandem
