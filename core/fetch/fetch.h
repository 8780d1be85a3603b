#pragma once

#include "core/base/result.h"
#include "core/host/http.h"

#include <optional>

namespace tandem {

/// A request with the catalogue's patience.
[[nodiscard]] http::Request requestFor(const QString &url, const QString &proxy);
/// Whether the same request may well succeed a little later.
[[nodiscard]] bool isPassingTrouble(const http::Response &response);
/// How long to wait after so many failures in a row, or for as long as the server asks.
[[nodiscard]] std::chrono::milliseconds pauseAfter(int failures, const http::Response &response);
/// Names the cause of a failed request, where it is the same for a page and a file.
[[nodiscard]] std::optional<Finding> accessFailure(const QString &url, const http::Response &response);
/// Without the credentials, or the query that may hold a token.
[[nodiscard]] QString shownUrl(const QString &url);

/// Tries again after a passing trouble, but gives up at once when the PC is offline.
[[nodiscard]] http::Response sendPatiently(const http::Request &request, const Task &task);
/// Fetches a page of an index. A page that does not exist is no error, but no value.
Result<std::optional<http::Response>> fetchPage(const QString &url, const Task &task, const QString &proxy = {});
/// Zero if the server does not say.
[[nodiscard]] qint64 fetchSize(const QString &url, const Task &task, const QString &proxy);

} // namespace tandem
