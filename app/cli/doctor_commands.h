#pragma once

#include "app/cli/context.h"

/// Each gives its exit status.
namespace tandem::cli {

/// `diagnose`, with or without --fix.
[[nodiscard]] int showDiagnosis(const Context &context);
[[nodiscard]] int makeReport(const Context &context);

} // namespace tandem::cli
