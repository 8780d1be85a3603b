#pragma once

#include "core/base/table.h"
#include "core/topology/drawing.h"
#include "core/validation/runs.h"

/// The stored runs' speeds, for people. `isSimulated` puts that in the titles.
namespace tandem {

/// The last run of each set of versions, newest first.
[[nodiscard]] Table speedTableOf(const QList<CheckRun> &runs, bool isSimulated);
/// Each speed against time, with a line for each GPU. None for fewer than two runs.
[[nodiscard]] QList<Drawing> speedPlotsOf(const QList<CheckRun> &runs, bool isSimulated);

} // namespace tandem
