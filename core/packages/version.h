#pragma once

#include <QStringList>

namespace tandem {

/// Orders Python package versions as PEP 440 does. Text that is no version comes before all that are.
[[nodiscard]] bool isOlderVersion(const QString &a, const QString &b);
/// 10.1 is the same as 10.1.0.
[[nodiscard]] bool isSameVersion(const QString &a, const QString &b);
[[nodiscard]] bool isPreRelease(const QString &version);
[[nodiscard]] QStringList newestFirst(const QStringList &versions);

} // namespace tandem
