#include "core/python/version.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <limits>
#include <map>
#include <tuple>
#include <vector>

namespace tandem {
namespace {

constexpr qint64 last = std::numeric_limits<qint64>::max();
constexpr qint64 finalPhase = 3;

// The members are in the order in which they count.
struct Key {
    qint64 epoch = -1;
    std::vector<qint64> release;
    qint64 phase = finalPhase; // A bare .dev, then a, b, rc, final.
    qint64 pre = 0;
    qint64 post = -1;
    qint64 dev = last;
    std::vector<std::pair<qint64, QString>> local; // Words count as -1, so that any number comes after them.

    bool operator<(const Key &other) const {
        return std::tie(epoch, release, phase, pre, post, dev, local) <
               std::tie(other.epoch, other.release, other.phase, other.pre, other.post, other.dev, other.local);
    }
};

// File names hold versions in their normal form, so other spellings need no reading.
Key keyOf(const QString &version) {
    static const QRegularExpression form(
        R"(^(?:(\d+)!)?(\d+(?:\.\d+)*)(?:(a|b|rc)(\d+))?(?:\.post(\d+))?(?:\.dev(\d+))?(?:\+([a-z0-9._]+))?$)");
    const QRegularExpressionMatch match = form.match(version.toLower());
    if (!match.hasMatch())
        return {};
    const auto number = [&](int group, qint64 absent) {
        return match.capturedLength(group) > 0 ? match.captured(group).toLongLong() : absent;
    };
    Key key{.epoch = number(1, 0), .pre = number(4, 0), .post = number(5, -1), .dev = number(6, last)};
    for (const QString &part : match.captured(2).split(u'.'))
        key.release.push_back(part.toLongLong());
    for (const QString &part : match.captured(7).replace(u'_', u'.').split(u'.', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const qint64 value = part.toLongLong(&isNumber);
        key.local.emplace_back(isNumber ? value : -1, isNumber ? QString() : part);
    }
    while (!key.release.empty() && key.release.back() == 0)
        key.release.pop_back();
    if (match.capturedLength(3) > 0)
        key.phase = QStringList{"a", "b", "rc"}.indexOf(match.captured(3));
    else if (key.dev != last && key.post < 0)
        key.phase = -1;
    return key;
}

bool startsWithRelease(const QString &version, const QString &prefix) {
    const QList<int> wanted = QVersionNumber::fromString(prefix).segments();
    QList<int> found = QVersionNumber::fromString(version).segments();
    found.resize(wanted.size());
    return found == wanted;
}

bool meetsClause(const QString &whole, const QString &relation, const QString &bound) {
    // The label after a "+" counts only where the clause has one too.
    const QString version = bound.contains(u'+') ? whole : whole.section(u'+', 0, 0);
    const bool isEqual = bound.endsWith(".*") ? startsWithRelease(version, bound) : isSameVersion(version, bound);
    const bool isOlder = isOlderVersion(version, bound);
    if (relation == u"~=")
        return !isOlder && startsWithRelease(version, bound.section(u'.', 0, -2));
    if (relation == u"!=" || relation.startsWith("=="))
        return isEqual == (relation != u"!=");
    if (isEqual)
        return relation.endsWith(u'=');
    // "<3.0" shuts out 3.0's pre-releases too.
    const bool leadsToBound = isPreRelease(version) && !isPreRelease(bound) &&
                              isSameVersion(QVersionNumber::fromString(version).toString(), bound);
    return relation.startsWith(u'<') ? isOlder && (relation != u"<" || !leadsToBound) : !isOlder;
}

} // namespace

bool isOlderVersion(const QString &a, const QString &b) {
    return keyOf(a) < keyOf(b);
}

bool isSameVersion(const QString &a, const QString &b) {
    return a == b || (keyOf(a).epoch >= 0 && !isOlderVersion(a, b) && !isOlderVersion(b, a));
}

bool meetsSpecifier(const QString &version, const QString &specifier) {
    static const QRegularExpression clause(R"((===|[=!~<>]=|[<>])\s*([^\s,)]+))");
    for (const QRegularExpressionMatch &match : clause.globalMatch(specifier)) {
        if (!meetsClause(version, match.captured(1), match.captured(2)))
            return false;
    }
    return true;
}

QStringList newestFirst(const QStringList &versions) {
    std::multimap<Key, QString> ordered;
    for (const QString &version : versions)
        ordered.emplace(keyOf(version), version);
    QStringList sorted;
    for (const auto &[key, version] : ordered)
        sorted.prepend(version);
    return sorted;
}

bool isPreRelease(const QString &version) {
    const Key key = keyOf(version);
    return key.phase != finalPhase || key.dev != last;
}

} // namespace tandem
