#pragma once

#include "core/machine/settings.h"
#include "core/plan/proposal.h"

/// What Tandem keeps on the disk, and removing it. All of these block, so call them on a worker thread.
namespace tandem {

struct StoredFolder {
    QString id; ///< "venv", "python" or "cache".
    QString path;
    QString nativePath;
    qint64 bytes = 0;
    bool isTandems = false; ///< False for one that Tandem found and adopted.

    bool isLink = false; ///< The user has moved it, and left a link in its place.

    /// Translated.
    [[nodiscard]] QString title() const;
};

/// Those that exist, in every root that Tandem has used.
Result<QList<StoredFolder>> measureStorage(const Host &host, const Settings &settings, const Task &task);

[[nodiscard]] Proposal proposeClearingCache(const Host &host, const Task &task);

/// A rollback, and then the folders that Tandem made: in every root, or else in `onlyRoot`. The journal, the settings
/// and the user's own files stay. A root that set-up has moved on from goes alone, with no rollback.
[[nodiscard]] Proposal proposeUninstall(const Host &host, const Settings &settings, const Task &task,
                                        const QString &onlyRoot = {});
[[nodiscard]] Findings uninstall(const Proposal &proposal, Host &host, const Task &task);

} // namespace tandem
