#pragma once

#include "app/cli/context.h"

/// The steps, and taking them back. Each gives its exit status.
namespace tandem::cli {

/// `setup`, or the one step that the command names.
[[nodiscard]] int runSteps(Context &context);
[[nodiscard]] int rollback(const Context &context);
[[nodiscard]] int recover(const Context &context);
[[nodiscard]] int history(const Context &context);

} // namespace tandem::cli
