#pragma once

#include "core/host/host.h"
#include "core/logs/explain.h"
#include "core/machine/app_facts.h"

namespace tandem {

struct LogExamination {
    Explanation explanation;
    std::optional<App> app; ///< The one on this PC that a failing log is from. The last finding offers to examine it.
};

/// Explains a log with this PC's GPUs and apps in mind. It blocks, and runs nothing.
Result<LogExamination> examineLog(const Host &host, const TextSource &source, const Task &task);

} // namespace tandem
