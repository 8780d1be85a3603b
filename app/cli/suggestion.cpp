#include "app/cli/suggestion.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace tandem::cli {
namespace {

constexpr qsizetype mostSlips = 3;
constexpr qsizetype shortestStart = 2;
constexpr qsizetype shortestPart = 4;

// A slip is a letter added, dropped or replaced, or two neighbours swapped.
qsizetype editDistance(const QString &one, const QString &other) {
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> above = row;
    for (qsizetype i = 1; i <= one.size(); ++i) {
        const std::vector<qsizetype> twoAbove = std::exchange(above, row);
        row[0] = i;
        for (qsizetype j = 1; j <= other.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

QString bare(const QString &word) {
    return word.toLower().remove(u'-').remove(u'_');
}

} // namespace

QString closest(const QString &typed, const QStringList &choices) {
    const QString word = bare(typed);
    qsizetype fewest = std::min((word.size() + 1) / 3, mostSlips) + 1;
    QString best;
    for (const QString &choice : choices) {
        const QString other = bare(choice);
        if (std::abs(other.size() - word.size()) >= fewest)
            continue;
        if (const qsizetype slips = editDistance(word, other); slips < fewest) {
            fewest = slips;
            best = choice;
        }
    }
    for (const QString &choice : choices) {
        if (best.isEmpty() && word.size() >= shortestStart && bare(choice).startsWith(word))
            best = choice;
    }
    for (const QString &choice : choices) {
        if (best.isEmpty() && word.size() >= shortestPart && bare(choice).contains(word))
            best = choice;
    }
    return best;
}

} // namespace tandem::cli
