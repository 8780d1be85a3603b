#pragma once

#include <QString>

/// Keeps passwords and tokens out of what Tandem shows, logs and sends.
namespace tandem {

/// Hides the user name, password, query and token-like folders of every URL in `text`, and every token that its shape
/// or its label gives away. Where it cannot tell how far a password goes, it hides more.
[[nodiscard]] QString withoutCredentials(QString text);

/// Whether `url` has a host, and no part of a password could be taken for its host, port or path.
[[nodiscard]] bool isSoundAddress(const QString &url);

} // namespace tandem
