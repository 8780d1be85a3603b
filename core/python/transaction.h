#pragma once

#include "core/python/aside.h"

/// Exchanges a venv's packages by renames alone, so that the way back needs no network, no cache and next to no room.
/// Each step is written down first. However one ends, settlePackages() leaves one version whole.
/// Only the holder of the change lock may call those that take a Host to change.
namespace tandem {

/// The folder in the aside folder that swapIn() takes the new packages from.
inline const QString stagedName = QStringLiteral("new");

/// Fails with `python-in-use`, which names the programs.
Result<> checkUnused(const Host &host, const QString &venv);

/// Puts the staged packages in place, and sets aside those of their names and the `obsolete` ones. They are then on
/// trial, until keepPackages() or settlePackages(). A failure leaves the venv as it was.
Result<> swapIn(Host &host, const QString &venv, const QStringList &obsolete);
/// Ends the trial well. If it changed a version, what it displaced takes the place of any older version that was kept.
/// A mere addition leaves that one, and is kept for itself only if there is none and it is not `isForGood`.
Result<> keepPackages(Host &host, const QString &venv, bool isForGood = false);
/// Takes back whatever is under way or on trial. With `finishes`, a return to the kept version is carried to its end.
Result<> settlePackages(Host &host, const QString &venv, bool finishes = false);
/// Returns to the kept version, and deletes the present one.
Result<> restoreEarlier(Host &host, const QString &venv);
Result<> discardEarlier(Host &host, const QString &venv);

/// The packages that going back would exchange or remove. The others of that replacement stay: those that the user has
/// since given another version, and new ones that the user's later packages need.
[[nodiscard]] QStringList packagesToRestore(const Host &host, const Venv &venv, const EarlierVersion &earlier);

} // namespace tandem
