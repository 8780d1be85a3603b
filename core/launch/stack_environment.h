#pragma once

#include "core/gpu/stack.h"
#include "core/launch/activation_scripts.h"
#include "core/python/venv.h"

namespace tandem {

/// The variables and folders that make `stack` the one in use. The scripts and `run` both take them from here.
[[nodiscard]] Activation activationOf(const Stack &stack, const Venv &venv);

} // namespace tandem
