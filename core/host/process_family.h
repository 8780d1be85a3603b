#pragma once

#include "core/host/processes.h"

#include <chrono>

/// Processes that outlive Tandem, together with those that they started.
namespace tandem {

/// Adds the descendants, parents first. With a `folder`, only those whose program is in it.
[[nodiscard]] QList<native::ProcessId> withDescendants(QList<native::ProcessId> family, const QString &folder);
/// False if one is still there at the limit.
[[nodiscard]] bool waitForEnd(const QList<native::ProcessId> &processes, std::chrono::milliseconds limit);
/// Ends each by its id, and waits. False if one stays.
[[nodiscard]] bool endAll(const QList<native::ProcessId> &processes);

} // namespace tandem
