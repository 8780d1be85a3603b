#pragma once

#include "core/machine/machine.h"

/// Finds the user's apps. All of these block, and none runs an app's code.
namespace tandem::apps {

/// From other programs' records, the folders that the user added or pinned, and a shallow look at the usual places.
[[nodiscard]] AppFacts findApps(const Host &host, const Task &task);
/// The PC with its runtimes and its apps.
Result<Machine> surveyApps(const Host &host, const Settings &settings, const Task &task);
/// `typed` is an id, the start of only one id, or a folder.
Result<App> appNamed(const Host &host, const AppFacts &facts, const QString &typed);
/// The first app that these paths from a log lead into, if it has a PyTorch to examine.
[[nodiscard]] std::optional<App> appOfPaths(const Host &host, const QStringList &paths, const Task &task);
/// Its name, with its folder if another has that name too.
[[nodiscard]] QString titleAmong(const App &app, const QList<App> &all);

/// For a folder as the user typed it, that of the app there.
Result<QString> checkedAppFolder(const Host &host, const QString &typed);
[[nodiscard]] Findings addApp(Host &host, const QString &typed);
/// Takes a folder off the list of those that the user added. It need not exist any more.
[[nodiscard]] Findings forgetApp(Host &host, const QString &typed);

} // namespace tandem::apps
