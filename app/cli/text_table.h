#pragma once

#include "core/base/table.h"

namespace tandem::cli {

/// The table with its title and note. Its cells are wrapped until it fits in `columns`, unless that is 0.
[[nodiscard]] QString tableText(const Table &table, qsizetype columns = 0);

} // namespace tandem::cli
