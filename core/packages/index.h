#pragma once

#include "core/host/host.h"

namespace tandem {

/// A version of ROCm on an index that has everything that some GPUs need.
struct Release {
    QString index;
    QString version;
};

/// The files that a PEP 503 project page links to, without the yanked ones.
[[nodiscard]] QStringList parseProjectPage(const QString &html);
/// The version in the name of a wheel or sdist that suits `wheelTag`; empty for any other file.
[[nodiscard]] QString versionOfFile(const QString &fileName, const QString &wheelTag);

/// Asks each index in turn for a release with kernels for all `archs`.
/// `installed` is kept if it fits, so that adding a GPU does not upgrade a working venv; else the newest is taken.
Result<Release> findRelease(const Host &host, const QStringList &indexes, const QStringList &archs,
                            const QString &installed, const Task &task);

} // namespace tandem
