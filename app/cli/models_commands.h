#pragma once

#include "app/cli/context.h"
#include "app/cli/syntax.h"

namespace tandem::cli {

[[nodiscard]] Verb modelsVerb();
/// Lists the models, each with the GPUs that it fits, and the server. Gives an exit status.
int showModels(const Context &context, const Machine &machine);

} // namespace tandem::cli
