#include "core/launch/activation_scripts.h"

#include "core/base/text.h"
#include "core/env/batch_file.h"
#include "core/env/power_shell.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace tandem {
namespace {

using Placeholders = QHash<QString, QString>;

/// A cmd line holds 8,191 characters after expansion, and the commands around PATH need some of them.
constexpr qsizetype cmdPathLimit = 8000;

/// The start of both .cmd scripts.
constexpr auto cmdRefuseAlone =
    R"cmd(@rem PowerShell and Explorer start a cmd of its own for a batch file, which ends with it and takes the change along.
@rem Its command line then has /c, this file's name, and no further command.
@setlocal EnableDelayedExpansion
@set "_TANDEM_LINE=!CMDCMDLINE! "
@setlocal DisableDelayedExpansion
@set "_TANDEM_LINE=%_TANDEM_LINE:"=%"
@set "_TANDEM_NO_C=%_TANDEM_LINE: /c =%"
@set "_TANDEM_REST=%_TANDEM_LINE:*activate-dgpu=%"
@set "_TANDEM_ALONE=%_TANDEM_REST:&=%"
@setlocal EnableDelayedExpansion
@if "!_TANDEM_NO_C!"=="!_TANDEM_LINE!" goto :isLasting
@if "!_TANDEM_REST!"=="!_TANDEM_LINE!" goto :isLasting
@if not "!_TANDEM_ALONE!"=="!_TANDEM_REST!" goto :isLasting
@echo This script works only in Command Prompt. In PowerShell, use the one that ends in .ps1. This shell is unchanged.>&2
@echo If PowerShell refuses that one, first run: Set-ExecutionPolicy -Scope Process Bypass -Force>&2
@exit /b 1
:isLasting
@endlocal
@endlocal
@endlocal)cmd";

/// The end of both .cmd scripts.
constexpr auto cmdCopyRoutine = R"cmd(:copy
@rem Sets the first named variable to _TANDEM_FRONT followed by the second, without cmd parsing either text.
@set "%1="
@if not defined %2 exit /b
@if "!!"=="" goto :copyDirectly
@set "_TANDEM_PERCENT=%%"
@set "_TANDEM_PERCENT=%_TANDEM_PERCENT%"
@if not defined _TANDEM_PERCENT goto :copyInWine
@set "_TANDEM_PERCENT="
@rem A loop variable carries the text out of the scope. The x keeps the loop from skipping a leading semicolon.
@setlocal EnableDelayedExpansion
@for /f "tokens=1* delims=?" %%Y in ("x?!_TANDEM_FRONT!!%2!") do @(endlocal & set "%1=%%Z")
@exit /b

:copyDirectly
@set "%1=!_TANDEM_FRONT!!%2!"
@exit /b

:copyInWine
@rem Wine 8 expands text a second time, which is how it lost the percent sign above, and cannot run that loop. There
@rem the text goes through a file. Of the two ways to read it, one keeps exclamation marks and one keeps non-ASCII.
@set "_TANDEM_FILE=%TEMP%\tandem-%RANDOM%-%RANDOM%"
@set %2>"%_TANDEM_FILE%.a"
@type nul>"%_TANDEM_FILE%.b"
@if defined _TANDEM_FRONT set _TANDEM_FRONT>"%_TANDEM_FILE%.b"
@"%SystemRoot%\System32\find.exe" "!" "%_TANDEM_FILE%.a" "%_TANDEM_FILE%.b" >nul
@if not errorlevel 1 goto :copyMarksInWine
@setlocal EnableDelayedExpansion
@echo !_TANDEM_FRONT!!%2!>"%_TANDEM_FILE%.a"
@endlocal
@set /p "%1=" <"%_TANDEM_FILE%.a"
@goto :copiedInWine
:copyMarksInWine
@set "_TANDEM_READ=for /f "usebackq tokens=1* delims==""
@%_TANDEM_READ% %%Y in ("%_TANDEM_FILE%.a") do @if /i "%%Y"=="%2" set "%1=%%Z"
@%_TANDEM_READ% %%W in ("%_TANDEM_FILE%.b") do @%_TANDEM_READ% %%Y in ("%_TANDEM_FILE%.a") do @set "%1=%%X%%Z"
@set "_TANDEM_READ="
@goto :copiedInWine
:copiedInWine
@del "%_TANDEM_FILE%.a" "%_TANDEM_FILE%.b"
@set "_TANDEM_FILE="
@exit /b)cmd";

/// Replaces each {{NAME}} of the template. Only the template is searched, never the text that was put into it.
QString fill(const QString &text, const Placeholders &values) {
    static const QRegularExpression placeholder(R"(\{\{([A-Z_]+)\}\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        Q_ASSERT(values.contains(match.captured(1)));
        filled += text.mid(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + text.mid(copied);
}

Script render(const QString &fileName, const Placeholders &values) {
    QFile file(":/scripts/" + fileName + ".in");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The template of %s was not built into this program.", qPrintable(fileName));
    QByteArray content = fill(QString::fromUtf8(file.readAll()), values).toUtf8().replace("\n", "\r\n");
    // Windows PowerShell reads a file without this mark in the ANSI code page; cmd would take it for a command.
    if (fileName.endsWith(".ps1"))
        content.prepend("\xEF\xBB\xBF");
    return {fileName, content};
}

/// Every variable that activation saves and deactivation restores.
QStringList changedNames(const Activation &activation) {
    QStringList names;
    for (const auto &[name, value] : activation.variables)
        names << name;
    names << "HIP_VISIBLE_DEVICES" << "PATH";
    names.removeDuplicates();
    return names;
}

Placeholders powerShellValues(const Activation &activation) {
    const QString indent(8, ' ');
    QStringList locate;
    for (const QString &word : activation.locateCommand)
        locate << indent + powerShellLiteral(word);
    QStringList variables;
    for (const auto &[name, value] : activation.variables)
        variables << indent + powerShellLiteral(name) + " = " + (value ? powerShellLiteral(*value) : "$null");
    QStringList names;
    for (const QString &name : changedNames(activation))
        names << powerShellLiteral(name);
    return {{"LOCATE", locate.join('\n')},
            {"VARIABLES", variables.join('\n')},
            {"PATH_FRONT", powerShellLiteral(activation.pathFront.join(';'))},
            {"NAMES", names.join(", ")}};
}

/// Sets a variable in the caller's scope, where delayed expansion may be on. An empty value removes it.
QString cmdAssignment(const QString &name, const QString &value) {
    QString assignment = name + '=' + value;
    const QString plain = cmdQuoted(assignment);
    if (!value.contains('!'))
        return "@set " + plain;
    // Delayed expansion acts on ^ as well, but only in a command that holds a !.
    const QString escaped = cmdQuoted(assignment.replace('^', "^^").replace('!', "^!"));
    return R"(@if not "!!"=="" set )" + plain + '\n' + R"(@if "!!"=="" set )" + escaped;
}

QString cmdCopy(const QString &to, const QString &from) {
    return "@call :copy " + to + ' ' + from;
}

Placeholders cmdValues(const Activation &activation) {
    QStringList locate;
    for (const QString &word : activation.locateCommand)
        locate << cmdArgument(word);

    QString front;
    for (const QString &folder : activation.pathFront)
        front += folder + ';';
    QStringList variables;
    for (const auto &[name, value] : activation.variables)
        variables << cmdAssignment(name, value.value_or(QString()));
    variables << cmdAssignment("_TANDEM_FRONT", front);

    QStringList save;
    QStringList restore;
    for (const QString &name : changedNames(activation)) {
        const QString saved = "TANDEM_SAVED_" + name;
        save << cmdCopy(saved, name);
        restore << cmdCopy(name, saved) << cmdAssignment(saved, {});
    }

    // The scripts measure PATH with one character in front of it.
    const qsizetype markedLimit = cmdPathLimit + 1;
    return {{"PROGRAM", locate.value(0)},
            {"LOCATE", locate.join(' ')},
            {"ENCODING", std::ranges::all_of(locate + variables, isAscii) ? "ASCII" : "UTF-8"},
            {"PATH_LIMIT", QString::number(markedLimit)},
            {"PATH_ROOM", QString::number(std::max<qsizetype>(markedLimit - front.size(), 1))},
            {"SAVE", save.join('\n')},
            {"VARIABLES", variables.join('\n')},
            {"REFUSE_ALONE", cmdRefuseAlone},
            {"COPY", cmdCopyRoutine},
            {"RESTORE", restore.join('\n')}};
}

} // namespace

QList<Script> activationScripts(const Activation &activation) {
    const Placeholders powerShell = powerShellValues(activation);
    const Placeholders cmd = cmdValues(activation);
    return {render("activate-dgpu.ps1", powerShell), render("deactivate-dgpu.ps1", powerShell),
            render("activate-dgpu.cmd", cmd), render("deactivate-dgpu.cmd", cmd)};
}

} // namespace tandem
