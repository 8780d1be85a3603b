#pragma once

#include <QList>

/// Whether two runs of a model compute the same, judged by their log-probabilities. docs/reference/tuning.md gives the
/// reasons.
namespace tandem::models {

/// The likeliest tokens at one place of an answer, the likeliest first, each with its log-probability.
using Odds = QList<std::pair<int, double>>;
/// The odds at each place of the answer to one prompt, which always went on with the likeliest token.
using Answer = QList<Odds>;
using Answers = QList<Answer>;

/// Whether they differ no more than rounding makes them.
[[nodiscard]] bool agrees(const Answers &reference, const Answers &other, bool hasExperts);
/// Whether one process, asked twice, never strayed far from itself.
[[nodiscard]] bool isSteady(const Answers &first, const Answers &second);
/// Whether there is enough in them to compare with.
[[nodiscard]] bool isComparable(const Answers &answers);

} // namespace tandem::models
