#pragma once

#include "core/base/json.h"
#include "core/sandbox/stand_in_packages.h"

/// What a profile says is on the PC already. These throw on a field of the wrong shape.
namespace tandem::sandbox {

/// Where a full path of the pretend PC lies in the sandbox's folder.
[[nodiscard]] QString onDrive(const QString &path);
/// The profile with every path in its venv respelled, if the venv was laid out on another platform than this one.
[[nodiscard]] Json withLocalVenv(Json profile);
/// The files of the fields `venv`, `runtimes`, `libraries`, `folders`, `pipFiles` and `settings`.
[[nodiscard]] QList<PackedFile> installedFiles(const Json &profile, const Binaries &binaries);
/// Spells each folder one way, since Windows ignores case and the file system below may not.
[[nodiscard]] QList<PackedFile> withOneSpelling(QList<PackedFile> files);

} // namespace tandem::sandbox
