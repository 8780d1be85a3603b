#pragma once

#include "core/base/argument.h"

/// The libraries in which programs fail.
namespace tandem::logs {

/// What a DLL, or a library of Linux, is a part of.
struct ModuleOwner {
    QString name; ///< Empty if that is not known.
    Phrase role;
    bool isSystems = false; ///< A crash passes through it, wherever it began.
};

[[nodiscard]] ModuleOwner ownerOf(const QString &module);
/// The first of ROCm's libraries that an error or a file's name speaks of; empty if there is none.
[[nodiscard]] QString libraryNamedIn(const QString &text);

} // namespace tandem::logs
