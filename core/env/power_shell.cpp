#include "core/env/power_shell.h"

#include <QRegularExpression>

namespace tandem {

QString powerShellLiteral(QString text) {
    // PowerShell takes the typographic single quotes for quotes too.
    static const QRegularExpression quote(R"((['\x{2018}-\x{201B}]))");
    return '\'' + text.replace(quote, R"(\1\1)") + '\'';
}

QString powerShellCall(const QString &script) {
    return "Set-ExecutionPolicy -Scope Process Bypass -Force; & " + powerShellLiteral(script);
}

} // namespace tandem
