#pragma once

#include <QStringList>

namespace tandem {

/// Which checks to run.
struct CheckSelection {
    QStringList checks; ///< Empty means all. The runtime's is always made.
    QString gpu;        ///< As findGpu() takes it; empty means every chosen GPU.
    /// Leaves the checks that run outside tools, which are slow, as `check-pending`.
    bool defersTools = false;
    bool isDemanded = false; ///< The user named the checks, so one that does not run is a failure.

    [[nodiscard]] bool wants(const QString &check) const { return checks.isEmpty() || checks.contains(check); }
};

} // namespace tandem
