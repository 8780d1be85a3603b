#pragma once

#include "core/machine/setup_facts.h"

namespace tandem {

/// The folder that rocm-dual-gpu-kit always uses.
inline const QString kitRoot = QStringLiteral("C:\\rocm-sdk");

/// Reads a hashtable as PowerShell's Export-Clixml writes it. Gives nothing for any other text.
[[nodiscard]] std::optional<Variables> parseKitBackup(const QString &xml);
[[nodiscard]] KitBackups readKitBackups(const Host &host);

} // namespace tandem
