#pragma once

#include "core/packages/venv.h"
#include "core/plan/plan.h"

namespace tandem {

/// Nothing in the venv changes until all that is needed is resolved and in the cache, and there is room for it.
[[nodiscard]] Findings perform(const InstallRocm &action, Host &host, const Task &task);

/// The command by which anyone can install these, ready to paste into PowerShell or Command Prompt.
[[nodiscard]] QString pipLine(const QString &index, const QStringList &requirements);

} // namespace tandem
