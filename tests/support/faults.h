#pragma once

#include "core/base/json.h"
#include "tests/support/pc.h"

/// The PCs and faults of tests/doctor/faults.json.
namespace tandem {

[[nodiscard]] const Json &faultTable();
/// The profile of the fault that has this name.
[[nodiscard]] Json profileWith(const QString &fault);
/// A sandbox made from a profile, or from a report.
[[nodiscard]] std::unique_ptr<Pc> pcOf(const Json &profile);

} // namespace tandem
