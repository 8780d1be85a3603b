#pragma once

#include "core/machine/machine.h"
#include "core/plan/plan.h"

/// Having Windows run a command of Tandem's each time the user signs in, to start a feature's servers again.
/// It is a script in the user's Startup folder, so that the journal takes it back like any file.
namespace tandem {

/// `name` is the feature's, as the user knows it.
[[nodiscard]] QString signInScriptPath(const Machine &machine, const QString &name);
/// `arguments` are tandem-cli's. A GPU's number changes between boots, so they should name none.
[[nodiscard]] WriteFile signInScript(const Machine &machine, const QString &name, const QStringList &arguments);

} // namespace tandem
