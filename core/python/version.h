#pragma once

#include <QStringList>

namespace tandem {

/// Orders Python package versions as PEP 440 does. Text that is no version comes before all that are.
[[nodiscard]] bool isOlderVersion(const QString &a, const QString &b);
/// 10.1 is the same as 10.1.0.
[[nodiscard]] bool isSameVersion(const QString &a, const QString &b);
[[nodiscard]] bool isPreRelease(const QString &version);
/// Whether a version meets every clause of a PEP 440 specifier, such as ">=2.14, <3". No clause allows any.
[[nodiscard]] bool meetsSpecifier(const QString &version, const QString &specifier);
[[nodiscard]] QStringList newestFirst(const QStringList &versions);

} // namespace tandem
