#pragma once

#include "app/cli/context.h"

/// The commands that use the GPUs and change nothing on the PC. Each gives its exit status.
namespace tandem::cli {

/// `run`, `locate` and `build`.
[[nodiscard]] int useGpu(const Context &context);
[[nodiscard]] int showTopology(const Context &context);

} // namespace tandem::cli
