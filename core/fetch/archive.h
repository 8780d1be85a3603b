#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

/// Reads zip and tar.gz files, in constant memory. Every path is a native one.
namespace tandem {

/// Unpacks every member in memory, which checks it against the archive's own checksums.
Result<> checkArchive(const QString &file, const Task &task);
/// The room that a wheel takes once installed. A tar in it counts twice, as it is unpacked in its turn.
[[nodiscard]] qint64 installedBytesOf(const QString &wheel);
/// The start of a wheel's METADATA, which holds its requirements. Empty if it cannot be read.
[[nodiscard]] QByteArray metadataOf(const QString &wheel);
/// Refuses a member whose name leads out of `folder`.
Result<> unpackArchive(const QString &file, const QString &folder, const Task &task);

} // namespace tandem
