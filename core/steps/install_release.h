#pragma once

#include "core/steps/steps.h"

namespace tandem::steps {

/// What an install is to bring into the report's venv.
struct Order {
    QStringList archs;
    QVersionNumber python;
    bool devel = true;
    bool torch = false;
};

/// Picks the release, and holds it against the driver and the free space. What the user should know of it goes into
/// the report.
Result<InstallRocm> planPackages(Report &report, const Order &order, const Context &context);

} // namespace tandem::steps
