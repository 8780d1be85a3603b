#pragma once

#include "core/base/finding.h"
#include "core/gpu/gpu.h"
#include "core/validation/check_selection.h"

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

[[nodiscard]] QStringList wantedIn(const CheckSelection &selection, Check::Group group);
/// The checks that were deferred.
[[nodiscard]] QStringList pendingChecks(const Findings &findings);
/// Whether no check is still owed, because it was deferred or an earlier one failed.
[[nodiscard]] bool owesNoCheck(const Findings &findings);
/// `earlier`, with the results of the checks that were run again in place of their old ones.
[[nodiscard]] Findings withRerun(Findings earlier, const Findings &fresh);
/// By GPU, as they come in `gpus`, and then by check.
void sortByCheck(Findings &findings, const QList<Gpu> &gpus);

} // namespace tandem
