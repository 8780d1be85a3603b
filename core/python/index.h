#pragma once

#include "core/python/project_page.h"
#include "core/python/release.h"

namespace tandem {

/// What a release must have besides ROCm's runtime and libraries, and which one is wanted.
struct ReleaseQuery {
    QString version; ///< Empty leaves the choice to findRelease().
    QVersionNumber python;
    bool devel = true;
    bool torch = false;
    bool triton = false;
    bool keepsTriton = false; ///< As `triton`, but no error if there is none.
    QString torchVersion;     ///< Kept if it fits.
    /// The installed torchvision and torchaudio, by name. They stay with that torch, if the index has them.
    QMap<QString, QString> companions;
    bool upgrades = false; ///< Takes the newest that is not older than the installed one.
    bool cacheFirst = false;
    /// Narrows that choice, as long as any version passes.
    std::function<bool(const QString &)> suits;
    bool needsSizes = true; ///< Costs a request for each wheel whose size the index does not list.
};

/// Asks each index in turn for a release with kernels for all `archs`; with no line, the cache of each.
/// `installed` is kept if it fits, so that adding a GPU does not upgrade a working venv; else the newest is taken.
Result<Release> findRelease(const Host &host, const QStringList &indexes, const QStringList &archs,
                            const QString &installed, const Task &task, const ReleaseQuery &query = {});

} // namespace tandem
