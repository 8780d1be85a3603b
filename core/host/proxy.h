#pragma once

#include <QString>

namespace tandem {

/// The proxy of Windows' Internet settings.
struct ProxySettings {
    QString servers; ///< "host:port", or a list such as "http=a:80;https=b:80;socks=c:1080".
    QString bypass;  ///< A list of host patterns, with "*" and "<local>".
    QString script;  ///< The URL of a PAC file.
    bool detects = false;

    /// The proxy that `servers` and `bypass` give for a URL, as a URL; empty for none.
    [[nodiscard]] QString manualProxyFor(const QString &url) const;
};

} // namespace tandem
