#pragma once

#include <QStringList>

namespace tandem {

/// The lines of the log in `nativeFolder` that hold `words`, in any case, oldest first. Empty words match every line.
/// The file that was rotated away last is read too, so that a fresh one does not hide the latest run.
[[nodiscard]] QStringList searchLog(const QString &nativeFolder, const QString &words);
/// Those of `lines` that searchLog() would give.
[[nodiscard]] QStringList linesWith(QStringList lines, const QString &words);

} // namespace tandem
