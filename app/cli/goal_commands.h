#pragma once

#include "app/cli/context.h"

namespace tandem::cli {

/// For the goals that --for names, or else step by step.
int setUp(Context &context);

} // namespace tandem::cli
