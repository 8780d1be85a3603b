#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace tandem {

struct Shortcut {
    QString program; ///< A native path.
    QStringList arguments;
};

namespace native {

/// A .lnk file, made by Windows' own shell. On Linux, where only a sandbox has one, it is a line of text for each word.
/// Its folder must exist.
Result<> saveShortcut(const QString &nativePath, const Shortcut &shortcut);

} // namespace native
} // namespace tandem
