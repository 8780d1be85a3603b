#pragma once

#include "core/base/result.h"

#include <QList>

#include <functional>

namespace tandem {

/// Returns when all have ended. Jobs that mostly wait for child processes need threads of their own, whatever the
/// number of cores, and get them. It fails if one has thrown, and what the jobs wrote is then not to be trusted.
Result<> runTogether(const QList<std::function<void()>> &jobs);

} // namespace tandem
