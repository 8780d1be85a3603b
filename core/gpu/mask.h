#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tandem {

/// The indices that a mask such as HIP_VISIBLE_DEVICES lets through of `count` devices, in its order. HIP stops at the
/// first entry that is not all digits or is too high, so "0, 1" is only the first. No value if it names GPUs by UUID.
[[nodiscard]] std::optional<QList<int>> parseMask(const QString &mask, qsizetype count);

} // namespace tandem
