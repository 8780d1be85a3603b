#pragma once

#include "core/topology/tables.h"

namespace tandem::cli {

/// The table with its title and note, in columns for a terminal.
[[nodiscard]] QString tableText(const Table &table);

} // namespace tandem::cli
