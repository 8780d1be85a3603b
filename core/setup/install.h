#pragma once

#include "core/setup/step.h"

namespace tandem {

/// The pip command that gives any venv the PyTorch which a report of Install plans or found; empty if there is none.
[[nodiscard]] QString torchPipLine(const Report &report);

} // namespace tandem
