#pragma once

#include "core/python/installer.h"

/// Tells a user's own files from what was installed, in the folders that Tandem makes.
namespace tandem {

class Host;

struct FolderContents {
    QStringList usersFiles; ///< Native paths.
    qint64 usersBytes = 0;
    QStringList records;       ///< Native paths of what says which files were installed.
    bool hasInstalled = false; ///< Whether there is anything else, but for Tandem's mark.
};

/// In a venv, the user's files are those that no package lists and that are no part of an empty venv. In a Python,
/// they are those outside Python's own folders. Links are not followed.
[[nodiscard]] FolderContents sortContents(const Host &host, const QString &path, RemoveFolder::Kind kind,
                                          const Task &task);

} // namespace tandem
