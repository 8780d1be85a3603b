#pragma once

#include "core/gpu/catalogue.h"
#include "core/host/system.h"

namespace tandem {

/// The driver that a ROCm release asks for, if this GPU's is older. Nothing where either is unknown.
[[nodiscard]] std::optional<Catalogue::Driver> newerDriverNeeded(const QString &rocmVersion, const Gpu &gpu);

/// The Adrenalin release to recommend: the one that the catalogue's newest ROCm asks for.
[[nodiscard]] QString newestNeededDriver();
/// A warning if the GPU's driver is older than this ROCm asks for, or is known to be bad.
/// Before a version is chosen, `rocmVersion` is empty, and stands for the newest that the catalogue knows.
[[nodiscard]] std::optional<Finding> judgeDriverAge(const Gpu &gpu, const QList<Adapter> &adapters,
                                                    QString rocmVersion);

} // namespace tandem
