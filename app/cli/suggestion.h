#pragma once

#include <QStringList>

namespace tandem::cli {

/// The choice that `typed` is most likely a slip or a short form of; empty when none is near.
[[nodiscard]] QString closest(const QString &typed, const QStringList &choices);

} // namespace tandem::cli
