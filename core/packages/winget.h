#pragma once

#include "core/host/host.h"
#include "core/plan/plan.h"

namespace tandem {

[[nodiscard]] Findings perform(const InstallProgram &action, Host &host, const Task &task);
/// Where Windows keeps its alias, whether or not that is on PATH.
[[nodiscard]] QString wingetProgram(const Host &host);

} // namespace tandem
