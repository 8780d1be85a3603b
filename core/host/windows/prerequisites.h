#pragma once

#include "core/host/host.h"

namespace tandem::win32 {

[[nodiscard]] SystemInfo readSystemInfo(const Host &host, const Task &task);
/// The Pythons that are registered (PEP 514), then those on a new shell's Path.
[[nodiscard]] QStringList findPythons(const Host &host);

} // namespace tandem::win32
