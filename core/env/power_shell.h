#pragma once

#include <QString>

namespace tandem {

[[nodiscard]] QString powerShellLiteral(QString text);
/// The line that runs a script in PowerShell. Windows' own runs none by default, so it allows them for that one shell.
[[nodiscard]] QString powerShellCall(const QString &script);

} // namespace tandem
