#pragma once

#include "core/host/health.h"

namespace tandem::sysfs {

/// `root` is put before /proc, /dev and /usr; it is empty for this PC.
[[nodiscard]] Health readHealth(const QString &root);

} // namespace tandem::sysfs
