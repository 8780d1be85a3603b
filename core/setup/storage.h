#pragma once

#include "core/machine/machine.h"
#include "core/machine/settings.h"
#include "core/plan/proposal.h"

/// What Tandem keeps on the disk, and removing it.
namespace tandem {

/// Translated.
[[nodiscard]] QString titleOf(const StoredFolder &folder);

/// Those that exist, in every root that Tandem has used. It blocks, so call it on a worker thread.
Result<QList<StoredFolder>> measureStorage(const Host &host, const Settings &settings, const Task &task);

[[nodiscard]] Proposer cacheProposer();
/// Deletes the earlier versions that are set aside, in every venv.
[[nodiscard]] Proposer discardProposer();
/// A rollback, and then the folders that Tandem made: in every root, or else in `onlyRoot`. The journal, the settings
/// and the user's own files stay. A root that set-up has moved on from goes alone, with no rollback.
[[nodiscard]] Proposer uninstallProposer(const Settings &settings, const QString &onlyRoot = {});

} // namespace tandem
