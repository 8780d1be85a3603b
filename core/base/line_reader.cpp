#include "core/base/line_reader.h"

#include "core/base/file_pieces.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <string>

namespace tandem {
namespace {

using View = std::string_view;

constexpr size_t longestLine = size_t{16} * 1024;
constexpr size_t overlap = 1024;
constexpr char escape = '\x1b';

// Zeros alone do not make a file binary: a crash leaves a long run of them in a log, and PowerShell's ">>" adds
// UTF-16 to a file that began as UTF-8.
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
        if (run >= longRun && start.find('\n') > i)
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
    explicit Splitter(const std::function<void(const Line &)> &take) : m_take(take) {}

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
            endLine();
            start = at + 1;
        }
        append({start, end});
    }

    void endLine() {
        if (!m_line.empty())
            deliver();
        m_line.clear();
        m_needsTidying = false;
    }

private:
    void append(View text) {
        while (m_line.size() + text.size() > longestLine) {
            const size_t room = longestLine - m_line.size();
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
        Line line = undecorated(m_needsTidying ? m_tidied : m_line);
        if (line.bytes.empty())
            return;
        line.number = ++m_count;
        m_take(line);
    }

    const std::function<void(const Line &)> &m_take;
    std::string m_line;
    std::string m_tidied;
    bool m_needsTidying = false;
    qint64 m_count = 0;
};

Result<> piecesOf(const TextSource &source, const std::function<Result<>(const QByteArray &)> &take) {
    if (!source.bytes)
        return readPieces(source.name, maxLogBytes, take);
    if (source.bytes->size() > maxLogBytes)
        return Finding::fail("file-too-large", {source.name, Bytes{maxLogBytes}});
    for (qsizetype at = 0; at < source.bytes->size(); at += pieceBytes) {
        if (const Result<> taken = take(source.bytes->mid(at, pieceBytes)); !taken)
            return taken;
    }
    return {};
}

} // namespace

Result<> readLines(const TextSource &source, const std::function<void(const Line &)> &take, const Task &task) {
    Splitter splitter(take);
    std::optional<QStringDecoder> decoder;
    QStringEncoder utf8(QStringConverter::Utf8);
    bool isFirst = true;
    const Result<> read = piecesOf(source, [&](QByteArray piece) -> Result<> {
        if (task.isCancelled())
            return Finding::cancelled();
        if (const auto encoding = isFirst ? encodingOf(piece) : std::nullopt;
            encoding && encoding != QStringConverter::Utf8)
            decoder.emplace(*encoding);
        if (decoder)
            piece = utf8.encode(QString(decoder->decode(piece)));
        const View text(piece.constData(), static_cast<size_t>(piece.size()));
        // Random bytes behind a BOM decode to broken surrogates.
        if (std::exchange(isFirst, false) &&
            (looksBinary(text) || (decoder && piece.count('\n') * 1000 < piece.size() && utf8.hasError())))
            return Finding::fail("file-not-text", {source.name});
        splitter.add(text);
        return {};
    });
    if (read)
        splitter.endLine();
    return read;
}

} // namespace tandem
