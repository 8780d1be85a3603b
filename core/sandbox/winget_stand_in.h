#pragma once

#include "core/host/process.h"

namespace tandem::sandbox {

/// Acts out `winget install` by giving the pretend PC, whose profile is the file named, what a new one has.
[[nodiscard]] ProcessResult runWingetStandIn(const Command &command, const QString &nativeProfile, const Task &task);

} // namespace tandem::sandbox
