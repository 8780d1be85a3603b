#pragma once

#include "core/host/host.h"

#include <QUrl>
#include <QVersionNumber>

namespace tandem {

/// Says whether a file is worth keeping in memory.
using FileFilter = std::function<bool(const RemoteFile &)>;

/// The files of a project page, in PEP 503's HTML or PEP 691's JSON, without the yanked ones.
/// `page` is where it really came from, which its relative links start at.
Result<QList<RemoteFile>> parseProjectPage(const QString &text, const QUrl &page, const Task &task = {},
                                           const FileFilter &isWanted = {});

/// The files of one package on an index, or in a folder that is named by a file URL. None if it is not there.
Result<QList<RemoteFile>> listPackage(const Host &host, const QString &index, const QString &package, const Task &task,
                                      const FileFilter &isWanted = {});
/// Whether a folder has a page for each package, and not just their files.
[[nodiscard]] bool isIndexFolder(const QString &nativeFolder);

/// The version in the name of a wheel or sdist that suits the platform, and the Python if one is given.
/// Empty for any other file.
[[nodiscard]] QString versionOfFile(const QString &fileName, const QString &wheelTag,
                                    const QVersionNumber &python = {});
/// The normalised name of the package that a wheel or sdist holds.
[[nodiscard]] QString packageOfFile(const QString &fileName);

} // namespace tandem
