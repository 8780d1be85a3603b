#include "core/launch/sign_in.h"

#include "core/base/win_path.h"
#include "core/env/batch_file.h"

namespace tandem {

QString signInScriptPath(const Machine &machine, const QString &name) {
    return winpath::join(machine.environment.builtIn.value("APPDATA"),
                         R"(Microsoft\Windows\Start Menu\Programs\Startup\Tandem - )" + name + ".cmd");
}

WriteFile signInScript(const Machine &machine, const QString &name, const QStringList &arguments) {
    QStringList words;
    for (const QString &word : machine.cliCommand + arguments)
        words += cmdArgument(word);
    // cmd reads each line in the console's code page, and this file is UTF-8. The console is the script's own.
    const QStringList lines{"@rem Starts Tandem's servers again after you sign in. Roll back removes this file.",
                            "@setlocal DisableDelayedExpansion",
                            R"(@"%SystemRoot%\System32\chcp.com" 65001 <nul >nul 2>nul)",
                            "@if exist " + words.first() + R"( start "Tandem" /min )" + words.join(u' ')};
    return {signInScriptPath(machine, name), (lines.join("\r\n") + "\r\n").toUtf8()};
}

} // namespace tandem
