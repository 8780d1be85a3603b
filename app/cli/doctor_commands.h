#pragma once

#include "app/cli/context.h"
#include "app/cli/syntax.h"

namespace tandem::cli {

[[nodiscard]] Verb diagnoseVerb();
/// Gives its exit status.
[[nodiscard]] int makeReport(const Context &context);

} // namespace tandem::cli
