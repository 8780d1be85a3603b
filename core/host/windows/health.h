#pragma once

#include "core/host/health.h"

#include <QDate>

namespace tandem::win32 {

[[nodiscard]] Health readHealth();
/// A line for each reset of a GPU since that day, the newest first, from the XML of Display's events 4101 and of
/// Windows Error Reporting's events 1001. Those that name another maker's driver are left out.
[[nodiscard]] QStringList resetsIn(const QStringList &eventXmls, QDate since);
[[nodiscard]] LibraryFacts readLibrary(const QString &path);

} // namespace tandem::win32
