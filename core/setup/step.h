#pragma once

#include "core/machine/arrangement.h"
#include "core/machine/machine.h"
#include "core/plan/plan.h"
#include "core/validation/checks.h"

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
/// Its name for a fix of the doctor's.
inline const QString fixStep = QStringLiteral("fix");

/// The step's command, such as "rewire".
[[nodiscard]] QString stepId(Step step);
/// The translated name of a step, or of a journal entry's step.
[[nodiscard]] QString stepTitle(const QString &id);

/// All that a step has to show.
struct Report {
    Step step = Step::Preflight;
    Machine machine;
    std::optional<Arrangement> arrangement; ///< For the steps that look at GPUs.
    Findings findings;
    Plans plans;     ///< What is still to do.
    Preview preview; ///< The same, for the user. Empty when nothing is to do.

    bool recommendsAllUsers = false;            ///< Rewire: a machine Path entry hides the venv's commands.
    bool kitFound = false;                      ///< Rewire: rocm-dual-gpu-kit left its changes on this PC.
    std::optional<Stack> olderSdk;              ///< Rewire: the SDK that it would displace, which apps may rely on.
    bool isHeldBack = false;                    ///< Rewire: so it is left out.
    QString helperFolder;                       ///< Helper: where the scripts go.
    bool ollamaIsOn = false;                    ///< Validate and Ollama: the toggle.
    std::shared_ptr<const OllamaStatus> ollama; ///< Ollama: null if it could not be looked at.

    [[nodiscard]] Outcome outcome() const { return outcomeOf(findings); }
};

// These block, so call them on a worker thread.

/// Surveys what the step needs, judges it, and plans. It changes nothing, and a failed report has no plan.
/// For pre-flight, detect and validate, this is the whole step.
[[nodiscard]] Report prepareStep(Step step, const Host &host, const Settings &given, const Task &task);

/// When a step that succeeds stores the settings. One that fails or is cancelled never does.
enum class Remember {
    Always,
    AfterChange, ///< Only if it has changed the PC with them. For a step after which the user may still decline.
};

/// Carries out a prepared report's plan if it has one, remembers the settings, and checks the result afresh.
/// It may bring `settings` up to date, so keep them for the next step.
[[nodiscard]] Report completeStep(const Report &prepared, Host &host, Settings &settings, const Task &task,
                                  Remember remember = Remember::Always);

/// Notes for the doctor what a report of Validate has shown, and only a slow check can.
void noteResults(const Report &validated, Host &host);

/// Runs the checks that the settings select, and puts their results into an earlier report of Validate.
[[nodiscard]] Report rerunChecks(const Report &earlier, const Host &host, const Settings &settings, const Task &task);

/// Whether set-up was carried to its end, and not rolled back since. It only reads files.
[[nodiscard]] bool isSetUp(const Host &host, const Settings &settings);
/// Machine while a rewire for all users is in force. It only reads the journal.
[[nodiscard]] Scope rewiredScope(const Host &host);

/// Ticks the GPUs at these PCI addresses, and unticks the others.
Result<> chooseGpus(const Host &host, Settings &settings, const QStringList &addresses, const Task &task);

/// Judges a detect report again after the user ticked a GPU or chose a layout. Pure and quick.
[[nodiscard]] Report rejudgeDetection(const Machine &machine, const Settings &settings);

} // namespace tandem
