#pragma once

#include "core/gpu/catalogue.h"

namespace tandem {

/// The driver that a ROCm release asks for, if this GPU's is older. Nothing where either is unknown.
[[nodiscard]] std::optional<Catalogue::Driver> newerDriverNeeded(const QString &rocmVersion, const Gpu &gpu);

} // namespace tandem
