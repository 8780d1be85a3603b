#pragma once

#include "core/base/remote_file.h"
#include "core/base/result.h"
#include "core/base/task.h"

namespace tandem {

/// When a file that has no hash is unpacked to be checked. Later leaves that to whoever unpacks it anyway.
enum class ArchiveCheck { Now, Later };

/// Holds what is at `nativePath` against the file's SHA-256. Without one, its size, if that is known, and the
/// archive's own checksums must do.
Result<> checkFile(const QString &nativePath, const RemoteFile &file, const Task &task,
                   ArchiveCheck when = ArchiveCheck::Now);
/// Whether a name from outside can only mean one file in one folder.
[[nodiscard]] bool isPlainFileName(const QString &name);

} // namespace tandem
