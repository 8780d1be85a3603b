#pragma once

#include "core/python/venv.h"

/// Keeps a failure of `rocm-sdk` in sight of the commands that do not run it, which takes up to minutes.
/// The note lies in the data folder, because the venv may be locked.
namespace tandem {

/// A warning or a failure is noted, and a pass removes the note. A note that cannot be written is logged.
void noteRocmSdkResult(Host &host, const Venv &venv, const Finding &result);

/// A warning, if the note is about this venv and its present ROCm.
[[nodiscard]] std::optional<Finding> earlierRocmSdkFailure(const Host &host, const Venv &venv);

} // namespace tandem
