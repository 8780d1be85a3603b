#pragma once

#include <QString>

namespace tandem {

/// The native path of the log that is kept in `nativeFolder`; with an `age`, of one that was rotated away.
[[nodiscard]] QString logFileIn(const QString &nativeFolder, int age = 0);
/// Starts the rotating log file in `nativeFolder`. A folder that cannot be written leaves Tandem without a log.
void openLog(const QString &nativeFolder);
/// Lets go of the log file, so that its folder can be removed.
void closeLog();
/// Adds a line to the log, if one is open. Safe on any thread.
void logLine(const QString &line);

} // namespace tandem
