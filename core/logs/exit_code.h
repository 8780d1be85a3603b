#pragma once

#include "core/base/argument.h"

#include <optional>

namespace tandem::logs {

/// How a program ended, other than with 0.
struct ExitCode {
    QString code; ///< One of Windows' statuses as 0xC0000005, and any other in decimal.
    QString name; ///< Empty, as the meaning is, for a code that has no fixed one.
    Phrase meaning;
    bool isWindowsStatus = false;
    bool isRounded = false; ///< JavaScript lost its last digits, so this is only the likeliest of several.
};

/// A line that has none of these gives no exit code.
inline constexpr const char *exitCodeWords =
    "exit code|exitcode|exit_code|exit status|exited with|with code|return code|returncode|error code|errorlevel|"
    "exception code|0xc0|0xffffffffc0|32212|32364|-10737|-10584|184467440|died with|code=dumped|code=killed";

/// Reads it in hex, as an unsigned or a signed number, in 64 bits, or rounded.
[[nodiscard]] std::optional<ExitCode> exitCodeIn(const QString &line);

} // namespace tandem::logs
