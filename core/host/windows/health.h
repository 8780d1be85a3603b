#pragma once

#include "core/host/health.h"

namespace tandem::win32 {

[[nodiscard]] Health readHealth();
/// The time and driver of a Display 4101 event, from its XML. Empty if it is about another maker's driver.
[[nodiscard]] QString resetOf(const QString &eventXml);
[[nodiscard]] LibraryFacts readLibrary(const QString &path);

} // namespace tandem::win32
