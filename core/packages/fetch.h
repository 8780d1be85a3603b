#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <optional>

namespace tandem {

/// Fetches a small page over HTTP or HTTPS, or from a file URL. A page that does not exist is no error, but no value.
Result<std::optional<QByteArray>> fetchPage(const QString &url, const Task &task);

} // namespace tandem
