#pragma once

#include "core/machine/settings.h"
#include "core/steps/proposal.h"

/// What Tandem keeps on the disk, and removing it. All of these block, so call them on a worker thread.
namespace tandem {

struct StoredFolder {
    QString id; ///< "venv", "python" or "cache".
    QString path;
    QString nativePath;
    qint64 bytes = 0;
    bool isTandems = false; ///< False for one that Tandem found and adopted.

    /// Translated.
    [[nodiscard]] QString title() const;
};

/// Those that exist.
[[nodiscard]] QList<StoredFolder> measureStorage(const Host &host, const Settings &settings, const Task &task);
[[nodiscard]] Proposal proposeClearingCache(const Host &host, const Task &task);
/// A rollback, and then the folders that Tandem made. The journal and the settings stay.
[[nodiscard]] Proposal proposeUninstall(const Host &host, const Settings &settings, const Task &task);
[[nodiscard]] Findings uninstall(const Proposal &proposal, Host &host, const Settings &settings, const Task &task);

} // namespace tandem
