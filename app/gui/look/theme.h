#pragma once

#include <QPalette>

namespace tandem::look {

[[nodiscard]] QPalette lightPalette();
[[nodiscard]] QPalette darkPalette();

/// Takes "light" or "dark"; anything else follows the system from now on. Open windows change at once.
void setTheme(const QString &theme);
/// What setTheme() was given last.
[[nodiscard]] QString theme();

} // namespace tandem::look
