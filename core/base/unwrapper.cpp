#include "core/base/unwrapper.h"

#include "core/base/line.h"

#include <QRegularExpression>

#include <algorithm>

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
    return QLatin1String(line.data(), std::ssize(line)).toString().contains(pattern);
}

// A label, an indent, a time, a rule or a sentence. The rest of a broken line may look so by chance.
bool mayBeNewLine(Text line) {
    static const QRegularExpression start(
        R"(^(\s{2}|\t|\[|\d{4}[-/]\d\d|\d\d:\d\d:|[A-Z][\w .()#\[\]/-]*:|[a-z_][\w.]*( ?:|\s{2})|[-=*+|#]{3}|[{}\]],?$|)"
        R"(\| |[A-Z][a-z]+ [a-z]|[A-Z][\w ()]*\s{2,}\S))");
    return has(line, start);
}

// Whether `next` goes on inside quotes or brackets that `line` has opened.
bool closes(Text line, Text next) {
    const size_t opened = line.find_last_of("()");
    const size_t closed = next.find_first_of("()");
    return (std::ranges::count(line, '"') % 2 == 1 && std::ranges::count(next, '"') % 2 == 1) ||
           (opened != Text::npos && line[opened] == '(' && opened + 1 < line.size() && closed != Text::npos &&
            next[closed] == ')');
}

// The rows of a table are of one length without being cut.
bool isTableRow(Text line) {
    return line.ends_with("  ") ||
           (line.size() > 1 && line.front() == line.back() && Text("|+=*-").find(line.back()) != Text::npos);
}

int pointsFor(Text line, Text next) {
    if (closes(line, next))
        return proofOfWrapping;
    return isTableRow(line) || mayBeNewLine(next) ? 0 : 1;
}

} // namespace

Unwrapper::Unwrapper(Take take, Take takeSecond) : m_take(std::move(take)), m_takeSecond(std::move(takeSecond)) {}

void Unwrapper::add(Text line) {
    if (m_isDecided) {
        feed(m_reading, line, m_take);
        return;
    }
    m_start.emplace_back(line);
    m_startBytes += line.size() + 1;
    if (m_startBytes > judgedBytes)
        decide();
}

Wrapping Unwrapper::finish() {
    if (!m_isDecided)
        decide();
    feed(m_reading, {}, m_take);
    return m_wrapping;
}

bool Unwrapper::isNewLine(Text line, Text joined) const {
    static const QRegularExpression aligned(R"(^\s*[A-Za-z][\w .()#-]*(:\s{2,}|\s{2,}[:=] ))");
    static const QRegularExpression hasValue(R"((:|\s=|\S\s{2})\s*\S)");
    const Line plain = undecorated(line);
    const std::string opening = openingOf(line);
    return line.empty() || plain.hadWindowsPrompt || plain.hadUnixPrompt ||
           (line.size() >= openingLength && (m_openings.contains(opening) || opening == openingOf(joined))) ||
           (has(line, aligned) && has(joined, hasValue));
}

void Unwrapper::decide() {
    using Cut = Reading::Cut;
    m_isDecided = true;
    for (const std::string &line : m_start)
        m_width = std::max(m_width, lengthOf(line));
    const size_t count = m_width <= widestConsole ? m_start.size() : 0;
    for (size_t i = 0; i < count; ++i) {
        if (i == 0 || m_start[i - 1].empty() || !lacksRoomFor(m_start[i - 1], m_start[i], m_width - 1))
            m_openings.insert(openingOf(m_start[i]));
    }

    int atWidth = 0;
    int cuts = 0;
    int betweenWords = 0;
    int shortLines = 0;
    for (size_t i = 0; i + 1 < count; ++i) {
        const Text line = m_start[i];
        const Text next = m_start[i + 1];
        const bool isFull = fills(line, m_width);
        if (line.empty() || (!isFull && !lacksRoomFor(line, next, m_width)) || isNewLine(next, line))
            continue;
        const int points = pointsFor(line, next);
        (isFull ? atWidth : betweenWords) += points;
        cuts += isFull && !isTableRow(line) ? 1 : 0;
        shortLines += points > 0 && !isFull && lengthOf(line) + 1 < m_width ? 1 : 0;
        m_keepsSpaces = m_keepsSpaces || (isFull && line.ends_with(' '));
    }

    const bool isUsualWidth = m_width == 80 || m_width == 100 || m_width == 120;
    Reading second;
    if (shortLines * 2 > cuts && atWidth + betweenWords >= proofOfWrapping) {
        m_wrapping = Wrapping::Doubtful;
        m_reading.cut = Cut::BetweenWords;
        second = {.cut = Cut::BetweenWords, .isEager = true};
    } else if (atWidth >= proofOfWrapping || (isUsualWidth && atWidth > 0)) {
        m_wrapping = isUsualWidth || cuts > 2 ? Wrapping::Undone : Wrapping::Doubtful;
        m_reading.cut = Cut::AtWidth;
        second = {.cut = m_wrapping == Wrapping::Undone ? Cut::AtWidth : Cut::BetweenWords, .isEager = true};
    } else if (cuts > 0) {
        m_wrapping = Wrapping::Possible;
        second = {.cut = shortLines > 0 ? Cut::BetweenWords : Cut::AtWidth, .onlyFragments = atWidth > 0};
    }
    for (const std::string &line : m_start) {
        feed(m_reading, line, m_take);
        if (second.cut != Cut::Nowhere && m_takeSecond)
            feed(second, line, m_takeSecond);
    }
    if (m_takeSecond)
        feed(second, {}, m_takeSecond);
    m_start = {};
}

std::optional<Text> Unwrapper::jointOf(const Reading &reading, Text next) const {
    const Text line = reading.last;
    const bool isFull = fills(line, m_width);
    if (line.empty() || reading.joined.size() > longestJoined || lengthOf(line) > m_width ||
        (!isFull && !lacksRoomFor(line, next, m_width)) || isNewLine(next, reading.joined))
        return std::nullopt;
    const bool isFragment = closes(reading.joined, next) || !mayBeNewLine(next);
    if (reading.cut == Reading::Cut::BetweenWords) {
        const bool cutsWord =
            (isFull && line.find(' ') == Text::npos) || (line.ends_with('-') && !line.ends_with(" -"));
        return isFragment || reading.isEager ? std::optional(Text(cutsWord ? "" : " ")) : std::nullopt;
    }
    if (isFull)
        return isFragment || !reading.onlyFragments ? std::optional(Text()) : std::nullopt;
    // Copying from a console drops a space at the end of a line.
    const bool mayLackSpace = !m_keepsSpaces && lengthOf(line) + 1 == m_width;
    return mayLackSpace && (isFragment || reading.isEager) ? std::optional(Text(" ")) : std::nullopt;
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
