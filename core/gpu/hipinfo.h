#pragma once

#include "core/base/result.h"
#include "core/gpu/gpu.h"

namespace tandem {

/// The AMD GPUs in hipInfo's output. parseListing() reads it, and other tools' too.
Result<QList<Gpu>> parseHipInfo(const QString &text);

} // namespace tandem
