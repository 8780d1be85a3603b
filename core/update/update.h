#pragma once

#include "core/setup/step.h"
#include "core/update/trial.h"

/// Moving Tandem's venv to another release of ROCm. All of these block.
namespace tandem {

/// What the index has for the installed ROCm.
struct UpdateOffer {
    QString installed;
    std::optional<Release> release; ///< None if there is nothing to move to, or the index could not be asked.
    Findings findings;
};

/// Asks the index, and changes nothing. It goes by the request's `index` and `rocmVersion`, and without a version by
/// the newest release that fits the PC and has not failed on it.
[[nodiscard]] UpdateOffer lookForUpdate(const Host &host, const SetupRequest &request, const Task &task);
/// The same for a PC that has been surveyed with its runtimes.
[[nodiscard]] UpdateOffer lookForUpdate(const Host &host, const Machine &machine, const SetupRequest &request,
                                        const Task &task);
/// Keeps the answer to a question for the newest release, for Home and `status`.
void noteOffer(Host &host, const UpdateOffer &offer);
/// Asks and notes the answer, unless that is switched off or was last tried less than a day ago.
void askOnceADay(Host &host, const Machine &machine, const Settings &settings, const Task &task);

struct UpdateReport : StepReport {
    UpdateOffer offer;
};

/// Its plan runs the checks, installs, runs them again, and goes back if the new release broke one.
[[nodiscard]] UpdateReport proposeUpdate(const Host &host, const SetupRequest &request, const Task &task,
                                         const std::shared_ptr<UpdateTrial> &trial = std::make_shared<UpdateTrial>());
/// `trial` gets the results of the checks.
[[nodiscard]] Proposer updateProposer(const SetupRequest &request,
                                      const std::shared_ptr<UpdateTrial> &trial = std::make_shared<UpdateTrial>());

} // namespace tandem
