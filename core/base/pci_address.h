#pragma once

#include <QString>

namespace tandem {

[[nodiscard]] QString pciAddress(int domain, int bus, int device, int function);
/// The full lower-case form of an address such as C5:00.0; empty if `text` is not one.
[[nodiscard]] QString parsePciAddress(const QString &text);

} // namespace tandem
