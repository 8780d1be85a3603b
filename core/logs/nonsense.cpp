#include "core/logs/nonsense.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <bitset>

namespace tandem::logs {
namespace {

constexpr qsizetype shortest = 20;
constexpr qsizetype longestSample = 300;

bool isLetter(QChar letter) {
    return letter.unicode() < 0x80 && letter.isLetter();
}

bool isRuler(QChar letter) {
    return QStringView(u"-=._*~+^|:\\<>[]").contains(letter);
}

// Runs of question marks go too: they are what is left of words that a code page lacks.
QString squeezed(QString text) {
    static const QRegularExpression lost(R"(\?{2,})");
    if (text.contains(u"??"))
        text.remove(lost);
    return text.remove(u' ').right(longestSample);
}

// A short unit that comes eight times in a row or more, and fills much of the text; empty if there is none.
QString repeatedUnit(const QString &text) {
    constexpr qsizetype longestUnit = 12;
    const QChar *letters = text.constData();
    for (qsizetype period = 1; period <= longestUnit; ++period) {
        const qsizetype needed = std::max({shortest, 8 * period, text.size() * 2 / 5});
        qsizetype run = period;
        for (qsizetype i = period; i < text.size() && needed <= text.size(); ++i) {
            run = letters[i] == letters[i - period] ? run + 1 : period;
            if (run >= needed)
                return text.mid(i + 1 - period, period);
        }
    }
    return {};
}

bool isMonotonous(const QString &text) {
    if (text.size() < shortest * 3 / 2 || std::ranges::count_if(text, isLetter) * 7 > text.size() ||
        std::ranges::count_if(text, isRuler) * 10 > text.size() * 7)
        return false;
    QSet<QStringView> pairs;
    for (qsizetype i = 0; i + 1 < text.size(); ++i)
        pairs += QStringView(text).mid(i, 2);
    return pairs.size() * 2 < text.size();
}

// Broken logits pick from the start of the vocabulary: punctuation, digits and capitals.
bool isJumble(const QString &text) {
    QSet<QChar> kinds;
    qsizetype signs = 0;
    for (const QChar letter : text) {
        if (letter.isLower() || letter.unicode() >= 0x80)
            return false;
        if (!letter.isLetterOrNumber()) {
            kinds += letter;
            ++signs;
        }
    }
    return text.size() >= shortest * 3 / 2 && kinds.size() >= 10 && signs * 5 >= text.size() * 2;
}

// Every line comes here, so most must be turned away at a glance. Empty for those.
QString suspectText(const Line &line) {
    constexpr size_t glance = 32;
    constexpr size_t longestReply = 8000;
    const size_t size = line.bytes.size();
    if (size < shortest || size > longestReply)
        return {};
    quint64 seen = 0;
    bool hasSmallLetter = false;
    for (const char *at = line.bytes.data() + size - std::min(size, glance), *end = line.bytes.data() + size; at < end;
         ++at) {
        seen |= quint64{1} << (*at & 63);
        hasSmallLetter = hasSmallLetter || (*at >= 'a' && *at <= 'z');
    }
    if (hasSmallLetter && std::bitset<64>(seen).count() > 9)
        return {};
    // Logos and bars are drawn with characters past ASCII.
    QString text = patternText(line.bytes.substr(size - std::min<size_t>(size, longestSample)));
    return squeezed(text.removeIf([](QChar letter) { return letter.unicode() >= 0x80 || letter == u'?'; }));
}

bool isTableOrBar(const QString &text) {
    static const QRegularExpression figure(R"(\d\.\d.*\d\.\d|\d%|\d\.,|\||0x|\d\d:\d\d|^[\d,\[\]]*\]$|0{8}-0{4})");
    return text.contains(figure);
}

} // namespace

bool hasNonsenseReply(const Line &line) {
    static const QRegularExpression reply(
        R"re((?:content|response|"text)[\\"]+ ?: ?\\?"((?:[^"\\]|\\.){20,2000}+)|\bOutput: (.{20,2000}))re");
    static const QRegularExpression escapes(R"(\\+[nrt])");
    // A reply in a code page would read as one sign over and over, so its bytes are compared instead.
    const QByteArrayView bytes(line.bytes);
    const QString whole = bytes.isValidUtf8() ? patternText(line.bytes) : QString::fromLatin1(bytes);
    for (const QRegularExpressionMatch &match : reply.globalMatch(whole)) {
        const QString text = squeezed(match.captured(match.lastCapturedIndex()).remove(escapes));
        const QString unit = repeatedUnit(text);
        if (unit.isEmpty() ? isMonotonous(text) || isJumble(text) : unit != u"-" && unit != u"=")
            return true;
    }
    return false;
}

bool isNonsenseSigns(const Line &line) {
    if (line.bytes.size() >= shortest && line.bytes.find_first_not_of('?') == std::string_view::npos)
        return true;
    const QString text = suspectText(line);
    if (text.size() < shortest || std::ranges::count_if(text, isRuler) * 10 > text.size() * 7)
        return false;
    if (isJumble(text))
        return true;
    // "G" is the token that most vocabularies give for logits that are not numbers.
    const QString unit = repeatedUnit(text);
    const bool repeats = !unit.isEmpty() && (unit == u"G" || std::ranges::none_of(unit, isLetter)) &&
                         !std::ranges::all_of(unit, isRuler);
    return (repeats || isMonotonous(text)) && !isTableOrBar(text);
}

bool isNonsenseWords(const Line &line) {
    const QString unit = repeatedUnit(suspectText(line));
    return unit.size() > 1 && std::ranges::any_of(unit, isLetter) && !unit.contains(u"N/A");
}

} // namespace tandem::logs
