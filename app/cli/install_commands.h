#pragma once

#include "app/cli/context.h"

/// What surrounds the install step. The commands give their exit status.
namespace tandem::cli {

/// Puts the options of `install` into the request.
Result<> readInstallOptions(Context &context);
void showRelease(Output &output, const Release &release);
/// What a report of Install has besides its findings and its plan.
void showRelease(const Context &context, const StepReport &report);

[[nodiscard]] int getProgram(const Context &context);
/// `storage`, `clear-cache` and `uninstall`.
[[nodiscard]] int manageStorage(const Context &context);

} // namespace tandem::cli
