#pragma once

#include "core/base/line_reader.h"
#include "core/gpu/gpu.h"

namespace tandem {

/// The causes that a log or an error message proves, each with the lines that prove it. With none, one finding says
/// that the text is healthy or is not recognised. `gpus` are this PC's: they only go into the wording of the fixes.
/// Fails if the text cannot be read.
Result<Findings> explain(const TextSource &source, const QList<Gpu> &gpus = {}, const Task &task = {});

} // namespace tandem
