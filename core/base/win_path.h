#pragma once

#include <QString>

/// Windows paths as text, judged the same way on every platform.
namespace tandem::winpath {

/// Backslashes only, no quotes, no "." or "..", and no final slash except after a drive.
[[nodiscard]] QString clean(const QString &path);
/// A form in which two spellings of one path are equal.
[[nodiscard]] QString key(const QString &path);
[[nodiscard]] bool same(const QString &a, const QString &b);
/// Whether `path` is `folder` or lies inside it.
[[nodiscard]] bool isWithin(const QString &path, const QString &folder);
/// Whether it starts like C:\.
[[nodiscard]] bool hasDrive(const QString &path);
[[nodiscard]] QString join(const QString &folder, const QString &name);
/// Empty for the root of a drive.
[[nodiscard]] QString parent(const QString &path);
[[nodiscard]] QString fileName(const QString &path);

} // namespace tandem::winpath
