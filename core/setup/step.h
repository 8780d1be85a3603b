#pragma once

#include "core/machine/arrangement.h"
#include "core/machine/machine.h"
#include "core/plan/proposal.h"
#include "core/setup/request.h"
#include "core/validation/checks.h"
#include "core/validation/runs.h"

#include <memory>

namespace tandem {

struct OllamaStatus;

enum class Step { Preflight = 1, Detect, Install, Rewire, Helper, Validate, Ollama };

/// The steps of set-up.
inline const QList<Step> setupSteps{Step::Preflight, Step::Detect, Step::Install,
                                    Step::Rewire,    Step::Helper, Step::Validate};
/// The wizard's pages. Ollama's is optional, needs none of the others, and changes things through core/ollama/toggle.h.
inline const QList<Step> wizardSteps = setupSteps + QList<Step>{Step::Ollama};

/// The journal's name for the clean-up that rewire does first on a PC that rocm-dual-gpu-kit set up.
inline const QString adoptionStep = QStringLiteral("adopt");

/// The step's command, such as "rewire".
[[nodiscard]] QString stepId(Step step);
/// Translated.
[[nodiscard]] QString stepTitle(Step step);
/// What it is for, in a few plain, translated words.
[[nodiscard]] QString stepPurpose(Step step);
/// Whether the step can have a plan.
[[nodiscard]] bool changesPc(Step step);
/// Whether it tests the PC as it is. A pasted listing proves nothing there, and testing again is always of use.
[[nodiscard]] bool testsPc(Step step);

/// What a step proposes, with the Machine that it went by.
struct StepReport : Proposal {
    Step step = Step::Preflight;
    Machine machine;
    std::optional<Arrangement> arrangement; ///< For the steps that look at GPUs.

    bool recommendsAllUsers = false;            ///< Rewire: a machine Path entry hides the venv's commands.
    bool kitFound = false;                      ///< Rewire: rocm-dual-gpu-kit left its changes on this PC.
    bool isHeldBack = false;                    ///< Rewire: it would displace an older SDK, and is left out.
    QString helperFolder;                       ///< Helper: where the scripts go.
    bool ollamaIsOn = false;                    ///< Validate and Ollama: the toggle.
    std::shared_ptr<const OllamaStatus> ollama; ///< Ollama: null if it could not be looked at.
};

/// Judges a Machine that was surveyed for this step, and plans. A pure function, so Validate's checks are not in it.
[[nodiscard]] StepReport planStep(Step step, const Machine &machine, const SetupRequest &request);

// These block, so call them on a worker thread.

/// Surveys what the step needs, plans, and runs the step's experiments. It changes nothing.
/// For pre-flight, detect and validate, this is the whole step.
[[nodiscard]] StepReport prepareStep(Step step, const Host &host, const SetupRequest &request, const Task &task);
/// The step by itself, for a run that is to remember nothing.
[[nodiscard]] Proposer stepProposer(Step step, const SetupRequest &request);

/// When a step that succeeds stores the settings. One that fails or is cancelled never does.
enum class Remember {
    Always,
    AfterChange, ///< Only if it has changed the PC with them. For a step after which the user may still decline.
};

/// Applies a prepared report's plan if it has one, remembers the settings, and gives the step as it stands then.
/// It may bring `request` up to date, so keep that for the next step.
[[nodiscard]] StepReport completeStep(const StepReport &prepared, Host &host, SetupRequest &request, const Task &task,
                                      Remember remember = Remember::Always);

/// Notes for the doctor what a report of Validate has shown, and only a slow check can.
void noteResults(const StepReport &validated, Host &host);

/// Stores a report of Validate that holds every check, unless some are still to come or were cancelled.
void noteRun(const StepReport &validated, Host &host, Repeat repeat = Repeat::Replaces);

/// Runs the checks that the request selects, and puts their results into an earlier report of Validate.
[[nodiscard]] StepReport rerunChecks(const StepReport &earlier, const Host &host, const SetupRequest &request,
                                     const Task &task);

/// Ticks the GPUs at these PCI addresses, and unticks the others.
Result<> chooseGpus(const Host &host, SetupRequest &request, const QStringList &addresses, const Task &task);

} // namespace tandem
