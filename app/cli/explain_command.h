#pragma once

#include "app/cli/context.h"

namespace tandem::cli {

[[nodiscard]] int explainFile(const Context &context);

} // namespace tandem::cli
