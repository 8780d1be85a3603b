#pragma once

#include "app/cli/syntax.h"

namespace tandem::cli {

[[nodiscard]] Verb updateVerb();
[[nodiscard]] Verb statusVerb();

} // namespace tandem::cli
