#pragma once

#include "core/host/system.h"

namespace tandem {

/// Text that changes when an AMD GPU comes or goes, or its driver starts or fails.
[[nodiscard]] QStringList attachmentOf(const QList<Adapter> &adapters);

} // namespace tandem
