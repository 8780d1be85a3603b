#pragma once

#include "app/cli/context.h"

namespace tandem::cli {

/// Whether the operands and options make one of `ollama`'s actions.
Result<> checkOllamaArguments(const Arguments &arguments);
[[nodiscard]] int runOllama(const Context &context);

} // namespace tandem::cli
