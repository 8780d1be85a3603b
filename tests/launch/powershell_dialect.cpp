#include "tests/launch/shell.h"

#include <QFileInfo>

namespace tandem::test::dialect {

QStringList modes() {
    return {"called", "dot-sourced"};
}

bool canHold(const QString & /*mode*/, const QString & /*text*/) {
    return true;
}

QString call(const QString &mode, const QString &script, const QString &argument) {
    return QString("%1 ./%2.ps1 %3").arg(mode == "called" ? "&" : ".", script, argument);
}

QString observe(const QString &record) {
    return QString(R"(& $env:STAND_IN --dump "$env:RECORDS/%1.env" $LASTEXITCODE
[IO.File]::WriteAllLines("$env:RECORDS/%1.state", [string[]] @(
    (Get-Variable).Name
    (Get-ChildItem function:).Name
    (Get-Variable *Preference).Value
    $Error.Count
    $PWD.Path)))")
        .arg(record);
}

QStringList launch(const QString & /*mode*/, const QString &folder, const QStringList &lines) {
    const QString program = qEnvironmentVariable("TANDEM_PWSH");
    if (!QFileInfo(program).isExecutable())
        return {};
    // The strictest settings that a user's profile might choose.
    const QStringList profile{"Set-StrictMode -Version Latest", "$ErrorActionPreference = 'Stop'",
                              "$PSNativeCommandUseErrorActionPreference = $true", "$global:LASTEXITCODE = 0"};
    const QString driver = folder + "/driver.ps1";
    writeFile(driver, (QStringList{"$env:PATH = $env:TEST_PATH"} + profile + lines).join('\n').toUtf8());
    // The launcher of pwsh needs a working PATH, so the driver is handed the test's own in another variable.
    return {"/bin/sh",
            "-c",
            R"(export TEST_PATH="$PATH" PATH="$0"; exec "$@")",
            qEnvironmentVariable("PATH"),
            program,
            "-NoProfile",
            "-NonInteractive",
            "-File",
            driver};
}

} // namespace tandem::test::dialect
