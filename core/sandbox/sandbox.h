#pragma once

#include "core/host/host.h"

namespace tandem {

inline const QString defaultProfile = QStringLiteral("strix-halo-7900xtx");

/// The names of the embedded profiles.
[[nodiscard]] QStringList profileNames();
/// Builds a pretend Windows PC in `nativeFolder`, which must be new or empty. `profile` is a name or a JSON file.
Result<> createSandbox(const QString &nativeFolder, const QString &profile, const QString &programFolder);
Result<std::unique_ptr<Host>> openSandbox(const QString &nativeFolder, const QString &programFolder);

} // namespace tandem
