#pragma once

#include <QString>

#include <string_view>

namespace tandem {

/// A line of a program's output, without the prompts and quote marks that were pasted with it.
struct Line {
    qint64 number = 0;      ///< Empty lines are not counted.
    std::string_view bytes; ///< UTF-8, or some code page that agrees with ASCII.
    bool hadWindowsPrompt = false;
    bool hadUnixPrompt = false;
};

[[nodiscard]] Line undecorated(std::string_view bytes);

/// A line for patterns to look at: the same on every PC, with single spaces. What is not UTF-8 becomes
/// replacement characters.
[[nodiscard]] QString patternText(std::string_view bytes);

} // namespace tandem
