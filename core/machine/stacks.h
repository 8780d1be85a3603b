#pragma once

#include "core/gpu/stack.h"
#include "core/python/venv.h"

namespace tandem {

/// The ROCm in any venv, if its runtime is there. It is not probed.
[[nodiscard]] std::optional<Stack> venvStackOf(const Host &host, const Venv &venv);
/// Every HIP installation whose runtime is really there, in the order of Machine::stacks. None is probed.
[[nodiscard]] QList<Stack> findStacks(const Host &host, const StoredEnvironment &environment, const Venv &venv);
/// A HIP SDK older than 7 that programs find through HIP_PATH or Path today, and would not after a rewire.
[[nodiscard]] std::optional<Stack> olderSdkInUse(const Host &host, const StoredEnvironment &environment);
/// Whether a folder's name says that it belongs to some ROCm.
[[nodiscard]] bool looksLikeRocm(const QString &folder);

} // namespace tandem
