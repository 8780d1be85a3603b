#pragma once

#include "core/base/win_path.h"

/// Names in the install folder, which the elevated process must be able to recognise.
namespace tandem {

/// An empty file that tells a folder which Tandem made from one that it found, and which is not its to remove.
inline const QString ownFolderMark = QStringLiteral("made-by-tandem");

/// The folder of the Python that Tandem fetches for a PC without one.
[[nodiscard]] inline QString privatePythonFolder(const QString &root) {
    return winpath::join(root, "python");
}

} // namespace tandem
