#pragma once

#include "app/cli/context.h"

namespace tandem::cli {

/// Runs any command that works on a PC, real or pretend, and gives the exit status.
[[nodiscard]] int runCommand(const Arguments &arguments, Host &host, Output &output, const std::stop_token &stop = {});

} // namespace tandem::cli
