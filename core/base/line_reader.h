#pragma once

#include "core/base/line.h"
#include "core/base/result.h"
#include "core/base/task.h"
#include "core/base/unwrapper.h"

#include <QByteArray>

namespace tandem {

/// The most that Tandem reads of a log or a listing.
constexpr qint64 maxLogBytes = qint64{256} * 1024 * 1024;

/// A file, or text that is at hand.
struct TextSource {
    QString name; ///< A native path, "-" for standard input, or what to call `bytes` in a message.
    std::optional<QByteArray> bytes;
};

using TakeLine = std::function<void(const Line &)>;

/// Calls `take` with each line that is not empty, in flat memory. The text may be in any Unicode form or code page,
/// with any line ends; colour codes are dropped. A very long line comes as several, which overlap.
/// Text inside JSON is taken out, and wrapped lines are joined. Fails for a binary file, and for one past the limit.
Result<Wrapping> readLines(const TextSource &source, const TakeLine &take, const Task &task = {});

} // namespace tandem
