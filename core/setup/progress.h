#pragma once

#include "core/setup/step.h"

/// How far set-up has come on a PC. These only read and write Tandem's own files.
namespace tandem {

/// Whether set-up was carried to its end, and not rolled back since.
[[nodiscard]] bool isSetUp(const Host &host, const Settings &settings);

/// What a change may have put an end to.
struct InForce {
    bool setUp = false;
    bool ollama = false;
};

[[nodiscard]] InForce readInForce(const Host &host, const Settings &settings);

/// What the window starts from.
struct StartingPoint {
    SetupRequest request; ///< With PyTorch unless the user declined it, and the scope of the rewire that is in force.
    Findings findings;    ///< Trouble with Tandem's own files, and a run that was cut off.
    bool isSetUp = false;
    Step reached = Step::Preflight; ///< By an unfinished set-up.
};

[[nodiscard]] StartingPoint readStartingPoint(const Host &host);

/// completeStep() for a user who goes through the steps one by one, and may leave after any.
/// `next` is the step that they go on to, if they do.
[[nodiscard]] StepReport completeWizardStep(const StepReport &prepared, std::optional<Step> next, Host &host,
                                            SetupRequest &request, const Task &task);

} // namespace tandem
