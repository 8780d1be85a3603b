#pragma once

#include "core/base/result.h"
#include "core/gpu/gpu.h"

namespace tandem {

/// The AMD GPUs in hipInfo's output, in the order printed. The text may be cut short, quoted, or have other output
/// and prompts around it. Other text is `listing-not-recognised`; hipInfo's own "no device" is an empty list.
Result<QList<Gpu>> parseHipInfo(const QString &text);

} // namespace tandem
