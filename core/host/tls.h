#pragma once

#include <QString>

namespace tandem::native {

/// Why a connection's certificate is not to be trusted, on a system whose TLS library does not check that itself.
/// Empty everywhere else. `session` is that library's, as libcurl gives it.
[[nodiscard]] QString certificateError(void *session, const QString &host);

} // namespace tandem::native
