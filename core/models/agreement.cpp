#include "core/models/agreement.h"

#include <algorithm>
#include <cmath>

namespace tandem::models {
namespace {

constexpr qsizetype comparedTokens = 5;
constexpr double largestRounding = 0.5;
constexpr double largestMedianWithExperts = 3.0;
constexpr double largestStray = 1.0;
constexpr double unlike = 1e9;

double distanceOf(const Odds &reference, const Odds &other) {
    double largest = other.isEmpty() ? unlike : 0;
    for (const auto &[token, odds] : other.isEmpty() ? Odds() : reference.mid(0, comparedTokens)) {
        const auto found = std::ranges::find(other, token, &Odds::value_type::first);
        const double gap = std::abs(odds - (found == other.end() ? other.last().second : found->second));
        largest = std::max(largest, std::isfinite(gap) ? gap : unlike);
    }
    return largest;
}

// The first place shows how the prompt was read, and the later ones show generation, which has kernels of its own.
std::pair<QList<double>, QList<double>> distancesOf(const Answers &reference, const Answers &other) {
    std::pair<QList<double>, QList<double>> distances;
    for (qsizetype i = 0; i < reference.size(); ++i) {
        const Answer answer = other.value(i);
        for (qsizetype place = 0; place < reference[i].size() && (place == 0 || place < answer.size()); ++place) {
            const Odds odds = answer.value(place);
            (place == 0 ? distances.first : distances.second) += distanceOf(reference[i][place], odds);
            if (odds.value(0).first != reference[i][place].value(0).first)
                break;
        }
    }
    return distances;
}

// Damage shows in every answer. Rounding that picks another expert shows in many, and leaves the rest alone.
bool isRounding(QList<double> distances, bool hasExperts) {
    std::ranges::sort(distances);
    const double median = distances.value(distances.size() / 2);
    return hasExperts ? distances.value(distances.size() / 10) <= largestRounding && median <= largestMedianWithExperts
                      : median <= largestRounding;
}

} // namespace

bool agrees(const Answers &reference, const Answers &other, bool hasExperts) {
    const auto [first, later] = distancesOf(reference, other);
    return isRounding(first, hasExperts) && isRounding(later, hasExperts);
}

bool isSteady(const Answers &first, const Answers &second) {
    const auto [ofPrompts, later] = distancesOf(first, second);
    return std::ranges::all_of(ofPrompts + later, [](double distance) { return distance <= largestStray; });
}

bool isComparable(const Answers &answers) {
    return 2 * std::ranges::count(answers, false, &Answer::isEmpty) > answers.size();
}

} // namespace tandem::models
