#pragma once

#include "core/plan/change.h"
#include "core/python/release.h"
#include "core/python/venv.h"

namespace tandem {

/// Downloads the large wheels, has pip install them and the rest, and checks that they are really there.
struct InstallRocm {
    QString venv;
    Release release;
    /// False if it leaves out wheels that are installed and not in the cache.
    bool isComplete = false;
    QStringList damaged;  ///< Installed afresh.
    QStringList obsolete; ///< Uninstalled, once all that replaces them is in the cache.
};

[[nodiscard]] OperationRecord describe(const InstallRocm &action);
/// Nothing in the venv changes until all that is needed is resolved and in the cache, and there is room for it.
[[nodiscard]] Findings perform(const InstallRocm &action, Host &host, const Task &task);

/// The command by which anyone can install these, ready to paste into PowerShell or Command Prompt.
[[nodiscard]] QString pipLine(const QString &index, const QStringList &requirements);

} // namespace tandem
