#include "core/base/line_reader.h"

#include "core/base/file_pieces.h"
#include "core/base/findings.h"
#include "core/base/json_line.h"
#include "core/base/text.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <string>

namespace tandem {
namespace {

using View = std::string_view;

constexpr size_t longestLine = size_t{16} * 1024;
constexpr size_t maxJsonLineBytes = size_t{8} << 20;
constexpr size_t overlap = 1024;
constexpr char escape = '\x1b';

// Zeros after the first line do not make a file binary: a crash leaves a long run of them in a log, and PowerShell's
// ">>" adds UTF-16 to a file that began as UTF-8.
bool looksBinary(View start) {
    constexpr size_t longRun = 16;
    size_t odd = 0;
    size_t plain = 0;
    for (size_t i = 0; i < start.size(); ++i) {
        const auto byte = static_cast<uchar>(start[i]);
        if (byte != 0) {
            const bool isControl = byte < ' ' && (byte < '\a' || byte > '\r') && byte != escape && byte != 0x1a;
            ++(isControl ? odd : plain);
            continue;
        }
        const size_t run = std::min(start.find_first_not_of('\0', i), start.size()) - i;
        const bool isUtf16 = run == 1 && ((i >= 2 && start[i - 2] == 0) || (i + 2 < start.size() && start[i + 2] == 0));
        if (start.find('\n') > i)
            return true;
        odd += run < longRun && !isUtf16 && i + run < start.size() ? run : 0;
        i += run - 1;
    }
    return odd * 50 > plain;
}

size_t escapeLength(View text) {
    if (text.size() < 3)
        return text.size();
    if (text[1] == ']') // A window title or a link, ended by a bell or by another escape.
        return std::min(text.find_first_of("\a\x1b", 2), text.size());
    if (text[1] != '[')
        return text[1] == '(' ? 3 : 2;
    size_t end = 2;
    while (end + 1 < text.size() && text[end] >= ' ' && text[end] < '@')
        ++end;
    return end + 1;
}

// Drops what a terminal does not show, and undoes what a web page or a word processor does to pasted text.
void tidy(View text, std::string &result) {
    static constexpr std::pair<View, View> substitutes[] = {
        {"\xc2\xa0", " "},     {"\xef\xbb\xbf", ""},   {"\xe2\x80\x8b", ""},  {"\xe2\x80\x98", "'"},
        {"\xe2\x80\x99", "'"}, {"\xe2\x80\x9c", "\""}, {"\xe2\x80\x9d", "\""}};
    result.resize(text.size());
    char *out = result.data();
    for (const char *at = text.data(), *end = at + text.size(); at < end;) {
        const char byte = *at;
        if (byte == escape) {
            at += escapeLength({at, end});
            continue;
        }
        if (byte == '\xc2' || byte == '\xe2' || byte == '\xef') {
            const auto *found = std::ranges::find_if(
                substitutes, [&](const auto &substitute) { return View(at, end).starts_with(substitute.first); });
            if (found != std::end(substitutes)) {
                out = std::ranges::copy(found->second, out).out;
                at += found->first.size();
                continue;
            }
        }
        if (static_cast<uchar>(byte) >= ' ' || byte == '\t')
            *out++ = byte;
        ++at;
    }
    result.resize(static_cast<size_t>(out - result.data()));
}

class Splitter {
public:
    /// `takeJson` gets the text inside a line of JSON. Without it, that is a line like any other.
    explicit Splitter(Unwrapper &lines, Unwrapper::Take takeJson = {})
        : m_lines(lines), m_takeJson(std::move(takeJson)) {}

    [[nodiscard]] bool metHugeJson() const { return m_metHugeJson; }

    void add(View text) {
        const char *start = text.data();
        const char *end = start + text.size();
        for (const char *at = start; at < end; ++at) {
            // Bytes past ASCII are negative here.
            if (static_cast<signed char>(*at) >= ' ')
                continue;
            if (*at != '\n' && *at != '\r') {
                m_needsTidying = true;
                continue;
            }
            if (at > start)
                append({start, at});
            if (m_line.empty() && *at == '\n' && m_followsLineFeed)
                m_lines.add({});
            m_followsLineFeed = *at == '\n' || (m_followsLineFeed && m_line.empty());
            endLine();
            start = at + 1;
        }
        append({start, end});
    }

    void endLine() {
        if (const auto text = mayBeJson(m_line) ? textInJsonLine(m_line) : std::nullopt) {
            m_takeJson(*text);
        } else if (!m_line.empty()) {
            if (m_line.size() > longestLine)
                appendInPieces(std::exchange(m_line, {}));
            deliver();
        }
        m_line.clear();
        m_needsTidying = false;
        m_isLaterPiece = false;
    }

private:
    [[nodiscard]] bool mayBeJson(View start) const { return m_takeJson && !m_isLaterPiece && mayBeJsonLine(start); }

    // JSON can only be read whole.
    void append(View text) {
        const bool isKeptWhole = m_line.size() + text.size() > longestLine && !m_metHugeJson &&
                                 mayBeJson(m_line.empty() ? text : View(m_line));
        if (!isKeptWhole) {
            appendInPieces(text);
        } else if (m_line.size() + text.size() <= maxJsonLineBytes) {
            m_line += text;
        } else {
            m_metHugeJson = true;
            m_line.clear();
        }
    }

    void appendInPieces(View text) {
        while (m_line.size() + text.size() > longestLine) {
            const size_t room = longestLine - m_line.size();
            m_isLaterPiece = true;
            m_line += text.substr(0, room);
            text.remove_prefix(room);
            deliver();
            m_line.erase(0, longestLine - overlap);
        }
        m_line += text;
    }

    void deliver() {
        if (m_needsTidying)
            tidy(m_line, m_tidied);
        m_lines.add(m_needsTidying ? m_tidied : m_line);
    }

    Unwrapper &m_lines;
    Unwrapper::Take m_takeJson;
    std::string m_line;
    std::string m_tidied;
    bool m_needsTidying = false;
    bool m_isLaterPiece = false;
    bool m_followsLineFeed = false;
    bool m_metHugeJson = false;
};

Unwrapper::Take numbering(const TakeLine &take) {
    return [&take, count = qint64{0}](View bytes) mutable {
        Line line = undecorated(bytes);
        if (line.bytes.empty())
            return;
        line.number = ++count;
        take(line);
    };
}

Result<> piecesOf(const TextSource &source, const std::function<Result<>(const QByteArray &)> &take) {
    if (!source.bytes)
        return readPieces(source.name, maxLogBytes, take);
    if (source.bytes->size() > maxLogBytes)
        return Finding::fail(kinds::fileTooLarge, {source.name, Bytes{maxLogBytes}});
    for (qsizetype at = 0; at < source.bytes->size(); at += pieceBytes) {
        if (const Result<> taken = take(source.bytes->mid(at, pieceBytes)); !taken)
            return taken;
    }
    return {};
}

} // namespace

Result<Wrapping> readLines(const TextSource &source, const TakeLine &take, const Task &task) {
    Unwrapper lines(numbering(take));
    Splitter inJson(lines);
    Splitter splitter(lines, [&inJson](View text) { inJson.add(text); });
    std::optional<QStringDecoder> decoder;
    QStringEncoder utf8(QStringConverter::Utf8);
    bool isFirst = true;
    const Result<> read = piecesOf(source, [&](QByteArray piece) -> Result<> {
        if (task.isCancelled())
            return Finding::cancelled();
        if (isFirst &&
            QStringConverter::encodingForData(piece).value_or(QStringConverter::Utf8) != QStringConverter::Utf8)
            decoder = decoderFor(piece);
        if (decoder)
            piece = utf8.encode(QString(decoder->decode(piece)));
        const View text(piece.constData(), static_cast<size_t>(piece.size()));
        // Random bytes behind a BOM decode to broken surrogates.
        if (std::exchange(isFirst, false) &&
            (looksBinary(text) || (decoder && piece.count('\n') * 1000 < piece.size() && utf8.hasError())))
            return Finding::fail(kinds::fileNotText, {source.name});
        splitter.add(text);
        return splitter.metHugeJson() ? Finding::fail(kinds::fileTooLargeJson, {source.name, Bytes{maxJsonLineBytes}})
                                      : Result<>();
    });
    if (!read)
        return read.error();
    splitter.endLine();
    return lines.finish();
}

} // namespace tandem
