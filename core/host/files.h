#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QFileInfo>

class QFileDevice;

/// Large files and whole folders. Every path is a native one.
namespace tandem {

/// A symbolic link, a junction or a shortcut.
[[nodiscard]] bool isLink(const QFileInfo &entry);

/// Also true for a link that leads nowhere.
[[nodiscard]] bool isOnDisk(const QString &path);

/// With the hidden ones, in no order.
[[nodiscard]] QFileInfoList entriesOf(const QString &folder);

/// The path as a file: URL, encoded so that it holds no space or quote.
[[nodiscard]] QString fileUrl(const QString &path);
/// Why the write that has just been tried failed: a full disk, or the system's words.
[[nodiscard]] Finding writeFailureOf(const QFileDevice &file);
/// Replaces `to` if it exists, waiting a moment for a virus scanner to let go of either.
Result<> moveInto(const QString &from, const QString &to);
/// The size of all the files in a folder. Links are not followed.
[[nodiscard]] qint64 bytesIn(const QString &folder, const Task &task);
/// Removes a file, or a folder with all that is in it. A link or junction goes, and what it points at stays.
/// An entry named `last` is removed only when all else is gone.
Result<> removeTree(const QString &path, const Task &task, const QString &last = {});

/// Empties a folder but for the files and folders in `spared`, which are spelt as entriesOf() does.
Result<> removeAllBut(const QString &folder, QStringList spared, const Task &task);

} // namespace tandem
