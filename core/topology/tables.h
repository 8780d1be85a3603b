#pragma once

#include "core/topology/topology.h"

namespace tandem {

/// Plain, translated text. A cell may have several lines, and a table that has no rows says why in its note.
struct Table {
    QString id;
    QString title;
    QString note;
    QStringList header;
    QList<QStringList> rows; ///< The first cell names the row.
};

/// What every view shows, so that they cannot disagree.
[[nodiscard]] QList<Table> tablesOf(const Topology &topology);

/// Such as "PCIe 4.0 x4".
[[nodiscard]] QString linkText(const Gpu &gpu);
/// The short, translated name of a route.
[[nodiscard]] QString routeText(const QString &route);

} // namespace tandem
