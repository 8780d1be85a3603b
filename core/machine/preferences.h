#pragma once

#include "core/base/result.h"

#include <functional>

namespace tandem {

class Host;

/// How Tandem presents itself. No step reads these, so a file that cannot be read is logged and counts as none.
struct Preferences {
    QString language; ///< Empty follows the system.
    QString theme;    ///< "light" or "dark". Empty follows the system.
    int step = 0;     ///< The number of the step at which an unfinished wizard was left, or 0.
    bool operator==(const Preferences &) const = default;
};

[[nodiscard]] Preferences loadPreferences(const Host &host);
/// A warning for each stored value that means nothing to Tandem, and is passed over.
[[nodiscard]] Findings checkPreferences(const Host &host);

/// Writes only when they differ from the stored ones.
Result<> savePreferences(Host &host, const Preferences &preferences);
/// Loads, edits and saves them. A failure costs the user no work, so it is only logged.
void editPreferences(Host &host, const std::function<void(Preferences &)> &edit);

/// The language that was asked for, or else the remembered one, or else the system's.
[[nodiscard]] QString chooseLanguage(const QString &asked, const Preferences &preferences);

} // namespace tandem
