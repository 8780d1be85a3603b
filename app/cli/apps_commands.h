#pragma once

#include "app/cli/context.h"
#include "app/cli/syntax.h"

namespace tandem::cli {

[[nodiscard]] Verb appsVerb();
/// Lists the Machine's apps, each with what it would do and what it is running on.
void showApps(const Context &context, const Machine &machine);

} // namespace tandem::cli
