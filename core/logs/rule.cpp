#include "core/logs/rule.h"

#include <algorithm>

namespace tandem::logs {
namespace {

bool isMet(const Condition &condition, const HitWindow &window, const Hit &line, Hits &evidence) {
    if (!condition.sign)
        return condition.check({window, line, line, evidence});
    const std::span<const Hit> hits =
        window.between(condition.sign, line.line - condition.linesBefore, line.line + condition.linesAfter);
    auto later = std::ranges::lower_bound(hits, line.line, {}, &Hit::line);
    auto earlier = later;
    for (size_t tried = 0; tried < std::min(condition.tries, hits.size()); ++tried) {
        const bool goesBack = later == hits.end() || (earlier != hits.begin() &&
                                                      line.line - std::prev(earlier)->line < later->line - line.line);
        const Hit &other = goesBack ? *--earlier : *later++;
        if (!condition.check || condition.check({window, line, other, evidence})) {
            evidence.push_back(other);
            return true;
        }
    }
    return false;
}

} // namespace

Sign sign(const char *words, const char *pattern, const char *exception) {
    const auto compiled = [](const char *source) {
        return *source == 0 ? std::nullopt
                            : std::optional(QRegularExpression(source, QRegularExpression::CaseInsensitiveOption));
    };
    return std::make_shared<SignData>(SignData{words, compiled(pattern), compiled(exception)});
}

Sign testedSign(const char *words, bool (*test)(const Line &)) {
    return std::make_shared<SignData>(SignData{.words = words, .test = test});
}

Sign signAfter(Sign opener, bool (*test)(const Line &)) {
    return std::make_shared<SignData>(SignData{.test = test, .opener = std::move(opener)});
}

const Sign &listedGpu() {
    static const Sign made = sign("");
    return made;
}

QString Hit::text() const {
    return patternText({bytes.constData(), static_cast<size_t>(bytes.size())});
}

std::span<const Hit> HitWindow::between(const Sign &sign, qint64 first, qint64 last) const {
    const auto found = hits.find(sign.get());
    if (found == hits.end() || first > last)
        return {};
    return {std::ranges::lower_bound(found->second, first, {}, &Hit::line),
            std::ranges::upper_bound(found->second, last, {}, &Hit::line)};
}

Condition before(Sign sign, int lines, Check check) {
    return {.sign = std::move(sign), .linesBefore = lines, .check = check};
}

Condition after(Sign sign, int lines, Check check) {
    return {.sign = std::move(sign), .linesAfter = lines, .check = check};
}

Condition around(Sign sign, int lines, Check check) {
    return {.sign = std::move(sign), .linesBefore = lines, .linesAfter = lines, .check = check};
}

Condition where(Check check) {
    return {.check = check};
}

Condition nearest(Condition condition) {
    condition.tries = 1;
    return condition;
}

Condition no(Condition condition) {
    condition.isWanted = false;
    return condition;
}

Hits Proof::evidenceAt(const HitWindow &window, const Hit &line) const {
    Hits evidence{line};
    for (const Condition &condition : conditions) {
        if (isMet(condition, window, line, evidence) != condition.isWanted)
            return {};
    }
    return evidence;
}

} // namespace tandem::logs
