#pragma once

#include <QString>

namespace tandem {

/// Orders Python package versions as PEP 440 does. Text that is no version comes before all that are.
[[nodiscard]] bool isOlderVersion(const QString &a, const QString &b);
[[nodiscard]] bool isPreRelease(const QString &version);

} // namespace tandem
