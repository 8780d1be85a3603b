#pragma once

#include "core/base/json.h"
#include "core/topology/topology.h"

/// docs/reference/validation.md gives the formats.
namespace tandem {

/// The `topology` member of a JSON document.
[[nodiscard]] Json toJson(const Topology &topology);
[[nodiscard]] QByteArray csvOf(const Topology &topology);
/// One page, which loads nothing and runs nothing.
[[nodiscard]] QByteArray htmlOf(const Topology &topology);

/// Whether a file can be exported under this name: .json, .csv or .html, in a folder that exists.
Result<> checkExportName(const QString &nativePath);
/// Writes the format that the name ends in. It replaces the file in one step, or leaves it as it was.
Result<> exportTopology(Host &host, const Topology &topology, const QString &nativePath);

} // namespace tandem
