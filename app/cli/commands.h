#pragma once

#include "app/cli/context.h"
#include "app/cli/syntax.h"

namespace tandem::cli {

/// Puts the stored settings and the options into the request first.
/// Undoing does without, so that damaged settings never stand in its way.
[[nodiscard]] Handler withChoices(Handler handler);

/// Runs any command that works on a PC, real or pretend, and gives the exit status.
[[nodiscard]] int runCommand(const Arguments &arguments, Host &host, Output &output, const std::stop_token &stop = {});

} // namespace tandem::cli
