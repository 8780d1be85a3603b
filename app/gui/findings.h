#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> runInterruptedAsked{"run-interrupted/asked",
    QT_TRANSLATE_NOOP("Finding", "An earlier run was cut off before it finished.")};

} // namespace tandem::kinds
// clang-format on
