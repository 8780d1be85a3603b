#pragma once

#include "core/host/host.h"

/// Where downloads are kept. The paths are native ones.
namespace tandem {

[[nodiscard]] QString cacheFolder(const Host &host);
/// Each index has a folder of its own, because two can have different files of one name.
[[nodiscard]] QString cacheFolderOf(const Host &host, const QString &index);
/// A Windows path on the cache's drive.
[[nodiscard]] QString cacheDrive(const Host &host);

} // namespace tandem
