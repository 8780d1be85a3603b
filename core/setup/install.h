#pragma once

#include "core/setup/step.h"

namespace tandem {

/// The one that the index offered to a report of Install, if it was asked.
[[nodiscard]] std::optional<Release> releaseOf(const StepReport &report);
/// The pip command that gives any venv the PyTorch which a report of Install plans or found; empty if there is none.
[[nodiscard]] QString torchPipLine(const StepReport &report);

} // namespace tandem
