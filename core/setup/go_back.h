#pragma once

#include "core/plan/proposal.h"

/// Going back to packages that are set aside, in Tandem's venv or another app's. All of these block.
namespace tandem {

/// The venvs whose packages these entries changed, and Tandem's own, each once.
[[nodiscard]] QStringList changedVenvs(const Host &host, const QList<JournalEntry> &entries);
/// Fills in `isRestorable`.
void markRestorable(const Host &host, QList<JournalEntry> &entries);
/// Those of changedVenvs() in which a change of packages was cut off, or is under way.
[[nodiscard]] QStringList unsettledVenvs(const Host &host, const QList<JournalEntry> &entries);
/// Makes those whole again. `finishes` is as settlePackages() takes it.
[[nodiscard]] Proposal proposeSettling(const Host &host, const QList<JournalEntry> &entries, bool finishes);

/// The failure for a venv in an install folder that is locked for all users.
[[nodiscard]] std::optional<Finding> lockOn(const Host &host, const QString &venv);

[[nodiscard]] Proposal proposeGoingBack(const Host &host, const QString &venv, const Task &task);
[[nodiscard]] Proposer goBackProposer(const QString &venv);

} // namespace tandem
