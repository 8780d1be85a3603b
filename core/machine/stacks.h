#pragma once

#include "core/gpu/stack.h"
#include "core/packages/venv.h"

namespace tandem {

/// Every HIP installation whose runtime is really there, in the order of Machine::stacks. None is probed.
[[nodiscard]] QList<Stack> findStacks(const Host &host, const StoredEnvironment &environment, const Venv &venv);

} // namespace tandem
