#pragma once

#include "app/cli/syntax.h"

namespace tandem::cli {

/// `ollama`, with its actions.
[[nodiscard]] Verb ollamaVerb();

} // namespace tandem::cli
