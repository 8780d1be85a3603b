#include "core/base/unwrapper.h"

#include "core/base/line.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace tandem {
namespace {

using Text = std::string_view;

constexpr size_t judgedBytes = size_t{64} * 1024;
constexpr size_t widestConsole = 500;
constexpr size_t longestJoined = size_t{16} * 1024;
constexpr size_t openingLength = 6;
constexpr int proofOfWrapping = 3;

size_t lengthOf(Text line) {
    return static_cast<size_t>(std::ranges::count_if(line, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

// A Chinese, Japanese or Korean character takes two cells, and moves to the next line rather than be cut.
bool fills(Text line, size_t width) {
    const size_t length = lengthOf(line);
    const auto wide =
        static_cast<size_t>(std::ranges::count_if(line, [](char byte) { return static_cast<uchar>(byte) >= 0xe3; }));
    return length == width || (wide > 0 && (length + wide == width || length + wide + 1 == width));
}

bool lacksRoomFor(Text line, Text next, size_t width) {
    const size_t word = lengthOf(next.substr(0, next.find(' ', next.find_first_not_of(' '))));
    return lengthOf(line) + word + 1 > width;
}

std::string openingOf(Text line) {
    const size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    std::string opening(line.substr(indent > 1 ? indent - 2 : 0, openingLength + (indent > 1 ? 1 : 0)));
    std::ranges::replace_if(opening, [](char sign) { return sign >= '0' && sign <= '9'; }, '0');
    return opening;
}

bool has(Text line, const QRegularExpression &pattern) {
    return QString::fromLatin1(QByteArrayView(line)).contains(pattern);
}

// A label, an indent, a time, a rule or a sentence. The rest of a broken line may look so by chance.
bool mayBeNewLine(Text line) {
    static const QRegularExpression start(
        R"(^(\s{2}|\t|\[|\d{4}[-/]\d\d|\d\d:\d\d:|[A-Z][\w .()#\[\]/-]*:|[a-z_][\w.]*( ?:|\s{2})|[-=*+|#]{3}|[{}\]],?$|)"
        R"([A-Z][A-Za-z]+=|(True|False)$|\| | [+`]--|\W{8,}$|['"][A-Z]:|\.\w*\\|[A-Z][a-z]+ [a-z]|[A-Z][\w ()]*\s{2,}\S))");
    return has(line, start);
}

// Whether `next` goes on inside quotes or brackets that `line` has opened.
bool closes(Text line, Text next) {
    const size_t opened = line.find_last_of("()[]");
    const size_t closed = next.find_first_of("()[]");
    return (std::ranges::count(line, '"') % 2 == 1 && std::ranges::count(next, '"') % 2 == 1) ||
           (opened != Text::npos && closed != Text::npos && opened + 1 < line.size() &&
            ((line[opened] == '(' && next[closed] == ')') || (line[opened] == '[' && next[closed] == ']')));
}

// The rows of a table are of one length without being cut.
bool isTableRow(Text line) {
    return line.ends_with("  ") ||
           (line.size() > 1 && line.front() == line.back() && Text("|+=*-").find(line.back()) != Text::npos);
}

bool continuesRule(Text line, Text next) {
    return !next.empty() && next.size() < line.size() && line.find_first_not_of(line.front()) == Text::npos &&
           next.find_first_not_of(line.front()) == Text::npos;
}

bool endsBetweenWords(Text line) {
    return line.size() > 1 && line.back() == ' ' && line[line.size() - 2] != ' ';
}

// Ordinary text may leave a quote open, but not a line of JSON.
bool leavesQuotesOpen(const Wrapping &wrapping) {
    return std::ranges::any_of(wrapping.start.split('\n'), [&](const QByteArray &line) {
        const bool isJson = line.startsWith("{\"");
        return (line.count('"') % 2 == 1 && (wrapping.isWrapped || isJson)) || (isJson && !line.contains('}'));
    });
}

int pointsFor(Text line, Text next) {
    if (closes(line, next) || continuesRule(line, next))
        return proofOfWrapping;
    return isTableRow(line) || mayBeNewLine(next) ? 0 : 1;
}

} // namespace

void Unwrapper::add(Text line) {
    if (m_isDecided) {
        feed(m_reading, line, m_take);
        return;
    }
    m_start.emplace_back(line);
    m_startBytes += line.size() + 1;
    if (m_startBytes > judgedBytes) {
        m_wrapping.isWhole = false;
        decide();
    }
}

Wrapping Unwrapper::finish() {
    if (!m_isDecided)
        decide();
    feed(m_reading, {}, m_take);
    return m_wrapping;
}

bool Unwrapper::isNewLine(Text line, Text joined) const {
    static const QRegularExpression aligned(R"(^\s*[A-Za-z][\w .()#-]*(:\s{2,}|\s{2,}[:=] ))");
    static const QRegularExpression record(R"(^(time=\d|level=[A-Z]|msg="))");
    static const QRegularExpression hasValue(R"((:|\s=|\S\s{2})\s*\S)");
    if (continuesRule(joined, line))
        return false;
    if (joined.starts_with('|') && joined.ends_with('|') && line.starts_with("| "))
        return true;
    const Line plain = undecorated(line);
    const std::string opening = openingOf(line);
    return line.empty() || plain.hadWindowsPrompt || plain.hadUnixPrompt ||
           (line.size() >= openingLength && (m_openings.contains(opening) || opening == openingOf(joined))) ||
           (has(line, aligned) && has(joined, hasValue)) ||
           (has(line, record) && (joined.find("msg=") != Text::npos || !has(joined, record)));
}

// Where the same marks stand around every line, they came after any wrapping.
void Unwrapper::dropQuoteMarks() {
    const auto first = std::ranges::find_if(m_start, [](Text line) { return !line.empty(); });
    const std::string marks = first == m_start.end() ? "" : first->substr(0, first->find_first_not_of(">$\"'` "));
    size_t length = marks.size();
    for (const Text line : m_start) {
        if (line.find_first_not_of("> ") != Text::npos)
            length = std::min(length, static_cast<size_t>(std::ranges::mismatch(line, marks).in1 - line.begin()));
    }
    if (marks.find_first_not_of(' ') >= length)
        return;
    const char quote = marks.front();
    const bool isQuote = Text("\"'`").find(quote) != Text::npos;
    if (isQuote && !std::ranges::all_of(m_start, [&](Text line) { return line.empty() || line.ends_with(quote); }))
        return;
    for (std::string &line : m_start) {
        line.erase(0, isQuote ? 1 : length);
        if (isQuote && !line.empty())
            line.pop_back();
    }
}

Unwrapper::Evidence Unwrapper::weigh() {
    for (size_t i = 0; i < m_start.size(); ++i) {
        if (i == 0 || m_start[i - 1].empty() || !lacksRoomFor(m_start[i - 1], m_start[i], m_width - 1))
            m_openings.insert(openingOf(m_start[i]));
    }
    Evidence evidence;
    std::unordered_set<Text> weighed; // What is repeated proves nothing more.
    for (size_t i = 0; i + 1 < m_start.size(); ++i) {
        const Text line = m_start[i];
        const Text next = m_start[i + 1];
        const bool isFull = fills(line, m_width);
        if (line.empty() || (!isFull && !lacksRoomFor(line, next, m_width)) || isNewLine(next, line) ||
            !weighed.insert(line).second)
            continue;
        const int points = pointsFor(line, next);
        (isFull ? evidence.atWidth : evidence.betweenWords) += points;
        evidence.fullLines += isFull && !isTableRow(line) ? 1 : 0;
        evidence.shortLines += points > 0 && !isFull && lengthOf(line) + 1 < m_width ? 1 : 0;
        evidence.cutsAtSpaces = evidence.cutsAtSpaces || (isFull && (line.ends_with(' ') || next.starts_with(' ')));
        m_keepsSpaces = m_keepsSpaces || (isFull && line.ends_with(' '));
    }
    return evidence;
}

void Unwrapper::decide() {
    using Cut = Reading::Cut;
    using Joins = Reading::Joins;
    m_isDecided = true;
    dropQuoteMarks();
    for (const std::string &line : m_start)
        m_width = std::max(m_width, lengthOf(line));
    const bool fitsConsole = m_width > 0 && m_width <= widestConsole;
    const Evidence seen = fitsConsole ? weigh() : Evidence();
    const bool isUsualWidth = m_width == 80 || m_width == 100 || m_width == 120;
    const Reading words{Cut::BetweenWords};
    std::vector<Reading> likely;
    std::vector<Reading> unlikely;
    if (seen.shortLines * 2 > seen.fullLines && seen.atWidth + seen.betweenWords >= proofOfWrapping) {
        m_reading = words;
        m_wrapping.isDoubtful = true;
        likely = {{Cut::BetweenWords, Joins::All}};
    } else if (seen.atWidth >= proofOfWrapping || (isUsualWidth && seen.atWidth > 0)) {
        m_reading = {Cut::AtWidth, Joins::AfterFullLine};
        m_wrapping.isDoubtful = !seen.cutsAtSpaces && (seen.shortLines > 0 || (!isUsualWidth && seen.fullLines <= 2));
        likely = {{Cut::AtWidth, Joins::All}};
        unlikely = {{Cut::AtWidth}};
        (m_wrapping.isDoubtful ? likely : unlikely).push_back(words);
    } else if (fitsConsole) {
        likely = {{Cut::AtWidth}, words};
        if (seen.shortLines > 0)
            std::ranges::reverse(likely);
        unlikely = {{Cut::AtWidth, Joins::AfterFullLine}, {Cut::BetweenWords, Joins::All}};
    }
    m_wrapping.isWrapped = m_reading.cut != Cut::Nowhere;
    m_wrapping.start = startAs(m_reading);
    for (const std::vector<Reading> *others : {&likely, &unlikely}) {
        for (const Reading &other : *others) {
            if (const QByteArray text = startAs(other); m_wrapping.isWrapped || text != m_wrapping.start)
                m_wrapping.alternatives += Wrapping::Alternative{text, others == &likely};
        }
    }
    m_wrapping.isDoubtful = m_wrapping.isDoubtful || leavesQuotesOpen(m_wrapping);
    for (const std::string &line : std::exchange(m_start, {}))
        feed(m_reading, line, m_take);
}

QByteArray Unwrapper::startAs(Reading reading) const {
    QByteArray text;
    const Take keep = [&text](Text line) {
        if (!line.empty())
            text.append(QByteArrayView(line)).append("\n\n");
    };
    for (const std::string &line : m_start)
        feed(reading, line, keep);
    feed(reading, {}, keep);
    return text;
}

std::optional<Text> Unwrapper::jointOf(const Reading &reading, Text next) const {
    using Joins = Reading::Joins;
    const Text line = reading.last;
    const bool isFull = fills(line, m_width);
    const bool isInQuotes = std::ranges::count(reading.joined, '"') % 2 == 1;
    // Copying from a console drops the spaces at the end of a line.
    const bool mayLackSpaces = !m_keepsSpaces && lengthOf(line) + (isInQuotes ? 3 : 1) >= m_width;
    if (line.empty() || reading.joined.size() > longestJoined || lengthOf(line) > m_width ||
        (!isFull && !mayLackSpaces && !lacksRoomFor(line, next, m_width)) || isNewLine(next, reading.joined))
        return std::nullopt;
    if (reading.joins != Joins::All && (!isFull || reading.joins == Joins::None) && mayBeNewLine(next) &&
        !closes(reading.joined, next) && !continuesRule(line, next) && !(isFull && endsBetweenWords(line)))
        return std::nullopt;
    if (reading.cut == Reading::Cut::BetweenWords) {
        const bool cutsWord =
            (isFull && line.find(' ') == Text::npos) || (line.ends_with('-') && !line.ends_with(" -"));
        return cutsWord ? "" : " ";
    }
    if (isFull)
        return "";
    return mayLackSpaces ? std::optional(Text(" ")) : std::nullopt;
}

void Unwrapper::feed(Reading &reading, Text line, const Take &take) const {
    if (reading.cut == Reading::Cut::Nowhere) {
        take(line);
        return;
    }
    if (const std::optional<Text> joint = jointOf(reading, line)) {
        reading.joined += *joint;
    } else {
        take(reading.joined);
        reading.joined.clear();
    }
    // A mail's quote mark stands before every part.
    const bool isQuoted = reading.joined.starts_with("> ") && line.starts_with("> ");
    reading.joined += line.substr(isQuoted ? 2 : 0);
    reading.last = line;
}

} // namespace tandem
