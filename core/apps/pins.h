#pragma once

#include "core/machine/machine.h"
#include "core/machine/settings.h"
#include "core/plan/proposal.h"

/// An app's pin is a file of Tandem's, which the journal holds. Its shortcuts follow that file.
namespace tandem::apps {

/// The journal's name for pinning and unpinning.
inline const QString appsStep = QStringLiteral("apps");

[[nodiscard]] QStringList pinFiles(const Host &host);
Result<AppPin> readPin(const Host &host, const QString &file);

struct PinRequest {
    QString app;                   ///< As appNamed() takes it.
    QString gpu;                   ///< As findGpu() takes it. Empty unpins.
    std::optional<bool> onDesktop; ///< No value keeps this, or one of the next, as it is.
    std::optional<QStringList> arguments;
    std::optional<QStringList> remedies;
};

/// The app as it would be with its pin on this GPU, and all else as it is.
[[nodiscard]] App pinnedTo(const Gpu &gpu, App app, const Machine &machine);
/// A pure function. `machine` needs its apps.
[[nodiscard]] Proposal proposePin(const Machine &machine, const Settings &settings, const App &app,
                                  const PinRequest &request);
[[nodiscard]] Proposer pinProposer(const Settings &settings, const PinRequest &request);
/// The shortcuts to remove and to make, once these entries are undone.
[[nodiscard]] Proposal proposeAfterUndo(const Host &host, const QList<JournalEntry> &entries,
                                        const StoredEnvironment &environment, const Task &task);

} // namespace tandem::apps
