#pragma once

#include "core/plan/proposal.h"

/// The one list of the features that change a PC besides the steps of set-up.
namespace tandem {

// The journal's names for those that have no folder of their own below this one.
inline const QString fixStep = QStringLiteral("fix");
inline const QString programStep = QStringLiteral("get");
inline const QString cacheStep = QStringLiteral("clear-cache");
inline const QString updateStep = QStringLiteral("update");
inline const QString goBackStep = QStringLiteral("go-back");
inline const QString discardStep = QStringLiteral("free");
inline const QString goalsStep = QStringLiteral("goals");
/// An app's repair that was made for a goal, and that Roll back therefore offers to take back.
inline const QString repairStep = QStringLiteral("repair");
inline const QString uninstallStep = QStringLiteral("uninstall");

struct Feature {
    QString step;  ///< Its name in the journal.
    QString title; ///< Translated.
    /// For a feature that makes things for its settings: what must follow the undoing of these entries, which need not
    /// be its own. The environment is as it will be.
    Proposal (*afterUndo)(const Host &, const QList<JournalEntry> &, const StoredEnvironment &, const Task &) = nullptr;
};

[[nodiscard]] QList<Feature> features();
/// The translated name of what made an entry of the journal.
[[nodiscard]] QString titleOf(const JournalEntry &entry);

} // namespace tandem
