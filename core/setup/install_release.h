#pragma once

#include "core/python/pip.h"
#include "core/setup/steps.h"

namespace tandem::steps {

/// What an install is to bring into the report's venv.
struct PackageRequest {
    QStringList archs;
    QVersionNumber python;
    bool devel = true;
    bool torch = false;
    QStringList brokenCompanions; ///< Installed, and not to be kept.
};

struct PackageChoice {
    Release release; ///< All of it, with what is installed already.
    InstallRocm action;
    Findings findings; ///< What the user should know before the action.
};

/// Picks the release, and holds it against the driver and the free space.
Result<PackageChoice> choosePackages(const Report &report, const PackageRequest &order, const Context &context);

} // namespace tandem::steps
