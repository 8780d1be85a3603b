#pragma once

#include <QList>

#include <functional>

namespace tandem {

/// Returns when all have ended. Jobs that mostly wait for child processes need threads of their own, whatever the
/// number of cores, and get them.
void runTogether(const QList<std::function<void()>> &jobs);

} // namespace tandem
