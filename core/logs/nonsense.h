#pragma once

#include "core/base/line.h"

/// Tells the nonsense that a model writes when its data is corrupt from prose, and from the rulers, tables and
/// progress bars of a log.
namespace tandem::logs {

/// The line holds a reply, as JSON or after "Output:", and the reply is nonsense.
[[nodiscard]] bool hasNonsenseReply(const Line &line);
/// The line ends in signs and digits that repeat, or in a jumble of them.
[[nodiscard]] bool isNonsenseSigns(const Line &line);
/// The line is mostly one fragment of a word, again and again.
[[nodiscard]] bool isNonsenseWords(const Line &line);

} // namespace tandem::logs
