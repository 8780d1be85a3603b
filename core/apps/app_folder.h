#pragma once

#include "core/apps/kinds.h"
#include "core/machine/app_facts.h"

/// Reads one app from its files. Nothing of the app's is run.
namespace tandem::apps {

/// Null if the folder has the markers of no kind.
[[nodiscard]] const Kind *kindAt(const Host &host, const QString &folder);
/// It stays the same for as long as the app stays in its folder.
[[nodiscard]] QString idOf(const QString &folder);
/// Fails with `venv-not-found`. `python` names the folder of its Python, where a record does.
Result<App> readApp(const Host &host, const QString &folder, const Kind &kind, const QString &python = {});
/// For a folder as the user picks it: the app's own, one just above it, its Python's, or a program in that.
Result<App> readAppNear(const Host &host, const QString &path);

/// What a batch file gives the app that it starts.
struct ScriptSettings {
    std::optional<QStringList> flags;
    ShellEnvironment variables;
};

/// It reads `set` lines, and the line that names `entry`, such as main.py, or webui.bat. It follows no jump. `known`
/// has the variables that the script starts with, and its own folder as CD.
[[nodiscard]] ScriptSettings readScript(const QString &text, const QString &entry, ShellEnvironment known);

} // namespace tandem::apps
