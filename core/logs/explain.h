#pragma once

#include "core/base/line_reader.h"
#include "core/gpu/gpu.h"
#include "core/logs/failure.h"

namespace tandem {

struct Explanation {
    /// The causes that the text proves, each with the lines that prove it. With none, one finding says that the text
    /// is healthy or is not recognised.
    Findings findings;
    LogFailure failure;
};

/// Reads a log or an error message. `gpus` are this PC's: they only go into the wording of the fixes.
/// Fails if the text cannot be read.
Result<Explanation> explain(const TextSource &source, const QList<Gpu> &gpus = {}, const Task &task = {});

} // namespace tandem
