#pragma once

#include "core/host/proxy.h"

namespace tandem::win32 {

[[nodiscard]] ProxySettings readProxySettings();
/// What the PAC file says for a URL, as settings with only `servers` and `bypass`; `settings` if there is no such
/// file or it fails. Looking for one can take seconds, so the answer is kept for a minute.
[[nodiscard]] ProxySettings resolveProxyScript(const ProxySettings &settings, const QString &url);

} // namespace tandem::win32
