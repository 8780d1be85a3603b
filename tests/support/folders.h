#pragma once

#include <QString>

/// Where this build's files are. One small file holds the paths, so that every other compiles alike in any folder.
namespace tandem {

/// The folder of the programs under test.
[[nodiscard]] QString binFolder();
/// The folder of the test programs and their stand-ins.
[[nodiscard]] QString testBinFolder();
/// A file or folder of the source tree, such as "docs/reference/cli.md".
[[nodiscard]] QString sourcePath(const QString &relative);

} // namespace tandem
