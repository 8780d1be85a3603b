#include "tests/launch/shell.h"

#include <QDir>
#include <QFile>

#include <windows.h>

namespace tandem::test::dialect {
namespace {

bool underWine() {
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
}

/// Wine's cmd reads batch files in its process's OEM code page, whatever chcp says. A manifest makes that UTF-8.
QString utf8Copy(const QString &program, const QString &folder) {
    const QString copy = folder + "/cmd.exe";
    writeFile(copy + ".manifest", R"(<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
<application xmlns="urn:schemas-microsoft-com:asm.v3"><windowsSettings>
<activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
</windowsSettings></application></assembly>)");
    return QFile::copy(program, copy) ? copy : QString();
}

} // namespace

QStringList modes() {
    return {"/v:off", "/v:on"};
}

bool canHold(const QString &mode, const QString &text) {
    // Unlike Windows, Wine has no ^! escape and expands the result of !NAME! again. It cannot keep a ! while delayed
    // expansion is on, and its one way to copy a ! otherwise reads ASCII only.
    if (!underWine() || !text.contains('!'))
        return true;
    return mode == "/v:off" && text.toUtf8().size() == text.size();
}

QString call(const QString & /*mode*/, const QString &script, const QString &argument) {
    return QString(R"(@call .\%1.cmd %2)").arg(script, argument);
}

QString observe(const QString &record) {
    return QString(R"(@"%STAND_IN%" --dump "%RECORDS%\#.env" %ERRORLEVEL%
@echo>"%RECORDS%\#.state"
@"%SystemRoot%\System32\chcp.com" <nul >>"%RECORDS%\#.state")")
        .replace('#', record);
}

QStringList launch(const QString &mode, const QString &folder, const QStringList &lines) {
    QString program = qEnvironmentVariable("ComSpec");
    // A mode that ends in "stock" leaves Wine as it is.
    if (underWine() && !mode.endsWith("stock"))
        program = utf8Copy(program, folder);
    if (!QFile::exists(program))
        return {};
    const QString driver = folder + "/driver.cmd";
    // With delayed expansion off, Wine copies values through the console's code page. The other modes start in the
    // usual page, and so show that the scripts put it back.
    const QString page = underWine() && mode == "/v:off" ? "65001" : "437";
    const QStringList text = QStringList{R"(@"%SystemRoot%\System32\chcp.com" )" + page + " >nul"} + lines;
    writeFile(driver, (text.join('\n') + '\n').toUtf8().replace("\n", "\r\n"));
    return {program, "/d", mode.section(' ', 0, 0), "/c", QDir::toNativeSeparators(driver)};
}

} // namespace tandem::test::dialect
