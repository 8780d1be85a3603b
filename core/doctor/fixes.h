#pragma once

#include "core/doctor/diagnosis.h"
#include "core/setup/step.h"

/// What Tandem can change to mend one cause. It only ever edits environment variables, and restarts Ollama for its own.
namespace tandem {

/// Whether any finding has this id.
[[nodiscard]] bool isFindingId(const QString &id);
/// The fix for the warnings and failures that have this id. Without work, its finding says why there is none, and is a
/// pass if there is nothing to mend. A pure function.
[[nodiscard]] Proposal proposeFix(const Diagnosis &diagnosis, const QString &id);
/// The check of a fix is a new diagnosis, which is also left in `after`.
[[nodiscard]] Proposer fixProposer(const SetupRequest &request, const QString &id,
                                   const std::shared_ptr<std::optional<Diagnosis>> &after);
/// The step of the wizard that mends a finding which needs packages.
[[nodiscard]] std::optional<Step> stepThatMends(const Finding &finding);

} // namespace tandem
