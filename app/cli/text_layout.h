#pragma once

#include <QStringList>

/// Text as a terminal shows it: an East Asian character takes two cells, and a combining mark none.
namespace tandem::cli {

[[nodiscard]] qsizetype cellsOf(const QString &text);
[[nodiscard]] QString spaces(qsizetype count);
/// With spaces after it, up to `cells`.
[[nodiscard]] QString padded(const QString &text, qsizetype cells);
/// As much of its start as fits.
[[nodiscard]] QString clipped(const QString &text, qsizetype cells);
/// Lines of at most `cells`, broken at spaces and within Chinese and Japanese. A longer word stays whole, so that
/// a path or a link can be copied. With no `cells`, only the text's own line ends break it.
[[nodiscard]] QStringList wrapped(const QString &text, qsizetype cells);
/// `text` wrapped to `columns` beside `lead`, with its later lines under its first.
[[nodiscard]] QString hanging(const QString &lead, const QString &text, qsizetype columns);

} // namespace tandem::cli
