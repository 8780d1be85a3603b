#pragma once

#include "core/base/finding.h"
#include "core/gpu/gpu.h"

#include <QStringList>

namespace tandem {

/// A thing that validation proves, and that can be run alone. Findings name theirs in `check`.
struct Check {
    enum class Group {
        Listing, ///< Judged from the survey.
        Probe,   ///< One probe for each GPU.
        Venv,
        Sdk,
        Across, ///< One probe for all the GPUs.
        Torch,  ///< Only where the venv has a PyTorch.
    };
    const char *id;
    const char *title; ///< Untranslated.
    Group group;
};

/// In the order in which they are shown.
[[nodiscard]] const QList<Check> &allChecks();
[[nodiscard]] QStringList checkIds();
[[nodiscard]] QString checkTitle(const QString &id);

/// Which checks to run.
struct CheckSelection {
    QStringList checks; ///< Empty means all. The runtime's is always made.
    QString gpu;        ///< As findGpu() takes it; empty means every chosen GPU.
    /// Leaves the checks that run outside tools, which are slow, as `check-pending`.
    bool defersTools = false;
    bool isDemanded = false; ///< The user named the checks, so one that does not run is a failure.

    [[nodiscard]] bool wants(const QString &check) const { return checks.isEmpty() || checks.contains(check); }
    [[nodiscard]] QStringList wantedIn(Check::Group group) const;
};

/// The checks that were deferred.
[[nodiscard]] QStringList pendingChecks(const Findings &findings);
/// Whether no check is still owed, because it was deferred or an earlier one failed.
[[nodiscard]] bool owesNoCheck(const Findings &findings);
/// `earlier`, with the results of the checks that were run again in place of their old ones.
[[nodiscard]] Findings withRerun(Findings earlier, const Findings &fresh);
/// By GPU, as they come in `gpus`, and then by check.
void sortByCheck(Findings &findings, const QList<Gpu> &gpus);

} // namespace tandem
