#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"

namespace tandem::cli {

enum ExitStatus : int { Done = 0, Failed = 1, BadInput = 2, Cancelled = 3 };

/// Runs any command that works on a PC, real or pretend, and gives the exit status.
[[nodiscard]] int runCommand(const Arguments &arguments, Host &host, Output &output);
/// Reports input that cannot be used.
[[nodiscard]] int refuse(Output &output, const Finding &finding);
/// Shows the findings, and gives the exit status that they mean.
int show(Output &output, const Findings &findings);
/// Whether a step failed because of what the user typed or gave it.
[[nodiscard]] bool isBadInput(const Finding &finding);

} // namespace tandem::cli
