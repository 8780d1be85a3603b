#pragma once

#include "core/doctor/diagnosis.h"
#include "core/setup/step.h"

namespace tandem {

/// What Tandem would change to mend one cause. It only ever edits environment variables, and restarts Ollama for its
/// own.
struct Fix {
    QString id;
    Plan plan;
    Preview preview;
    QStringList unloads; ///< The models that Ollama has loaded, and that the user is agreeing to lose.
    Findings notes;

    /// What the user should know before agreeing.
    [[nodiscard]] Findings warnings() const;
};

struct FixResult {
    Findings findings;              ///< What happened, ending in whether the cause is gone.
    std::optional<Diagnosis> after; ///< None if nothing was changed, or the PC could not be examined again.
};

/// Whether any finding has this id.
[[nodiscard]] bool isFindingId(const QString &id);
/// The fix for the warnings and failures that have this id; or else the finding that says why there is none, which
/// is a pass if there is nothing to mend. A pure function.
Result<Fix> planFix(const Diagnosis &diagnosis, const QString &id);
/// Has the executor carry out the fix, and diagnoses the PC again. It blocks.
[[nodiscard]] FixResult applyFix(Host &host, const Settings &settings, const Fix &fix, const Task &task);
/// The step of the wizard that mends a finding which needs packages.
[[nodiscard]] std::optional<Step> stepThatMends(const Finding &finding);

} // namespace tandem
