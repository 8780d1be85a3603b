#pragma once

#include "core/python/replace_packages.h"
#include "core/setup/steps.h"

namespace tandem::steps {

struct PackageChoice {
    InstallRocm action;
    Findings findings; ///< What the user should know before the action.
};

/// Takes from the release that the survey found what the venv lacks, and holds that against the driver and the free
/// space.
[[nodiscard]] PackageChoice choosePackages(const Machine &machine, const Arrangement &arrangement,
                                           const SetupRequest &request);

} // namespace tandem::steps
