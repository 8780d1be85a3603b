#include "core/base/line.h"

#include <QRegularExpression>

namespace tandem {
namespace {

using View = std::string_view;

constexpr size_t longestPrompt = 260;

View trimmed(View text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t'))
        text.remove_prefix(1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t'))
        text.remove_suffix(1);
    return text;
}

// Each of these gives the length of what it finds at the start of a line, or zero.

// "C:\work>" and "PS C:\work>". No double-byte character has ">" or ":" as its second byte.
size_t windowsPrompt(View text) {
    const size_t path = text.starts_with("PS ") ? 3 : 0;
    const bool hasDrive = text.size() > path + 2 && text[path + 1] == ':' && text[path + 2] == '\\';
    if (!hasDrive && path == 0)
        return text.starts_with("PS>") ? 3 : 0;
    const size_t end = text.substr(0, longestPrompt).find_first_of(">:\"<", path + 2);
    return end != View::npos && text[end] == '>' ? end + 1 : 0;
}

// "me@host:~/work$" and "[me@host work]#".
size_t unixPrompt(View text) {
    const size_t at = text.substr(0, 40).find('@');
    if (at == View::npos || at == 0 || text.find(' ') < at)
        return 0;
    const size_t end = text.substr(0, longestPrompt).find_first_of("$#", at);
    if (end == View::npos || (end + 1 < text.size() && text[end + 1] != ' '))
        return 0;
    return text.substr(at, end - at).find_first_of(":]") == View::npos ? 0 : end + 1;
}

// A mail's or Markdown's quote, a bare prompt, or a venv's name.
size_t mark(View text) {
    if (text.front() == '>')
        return 1;
    if (text.size() > 1 && text[1] == ' ' && View("|#$%").find(text.front()) != View::npos)
        return 1;
    const size_t space = text.front() == '(' ? text.substr(0, 60).find(' ') : View::npos;
    return space != View::npos && text[space - 1] == ')' ? space : 0;
}

bool isWrapped(View text) {
    const char quote = text.front();
    return (quote == '"' || quote == '\'' || quote == '`') && text.size() > 1 && text.back() == quote;
}

// Nearly every line is ASCII, and this is several times as quick as decoding and then simplifying. Null for others.
QString fromAscii(View bytes) {
    QString text(std::ssize(bytes), Qt::Uninitialized);
    auto *const start = reinterpret_cast<char16_t *>(text.data());
    char16_t *out = start;
    bool followsBlank = true;
    for (const char *at = bytes.data(), *end = at + bytes.size(); at < end; ++at) {
        const auto byte = static_cast<uchar>(*at);
        if (byte >= 0x80)
            return {};
        const bool isBlank = byte <= ' ';
        *out = isBlank ? u' ' : byte;
        out += isBlank && followsBlank ? 0 : 1;
        followsBlank = isBlank;
    }
    text.truncate(out - start - (followsBlank && out > start ? 1 : 0));
    return text;
}

} // namespace

Line undecorated(View bytes) {
    Line line;
    for (bytes = trimmed(bytes); !bytes.empty(); bytes = trimmed(bytes)) {
        if (const size_t length = mark(bytes)) {
            bytes.remove_prefix(length);
        } else if (isWrapped(bytes)) {
            bytes = bytes.substr(1, bytes.size() - 2);
        } else if (const size_t windows = windowsPrompt(bytes)) {
            bytes.remove_prefix(windows);
            line.hadWindowsPrompt = true;
        } else if (const size_t shell = unixPrompt(bytes)) {
            bytes.remove_prefix(shell);
            line.hadUnixPrompt = true;
        } else {
            break;
        }
    }
    line.bytes = bytes;
    return line;
}

QString patternText(View bytes) {
    // A terminal's colour codes lose their escape character on the way through some clipboards.
    static const QRegularExpression colourRemains(R"((?:\^\[|[\x{2190}\x{241b}\x{fffd}])?\[[0-9;]{1,20}m)");
    const bool hasRemains = bytes.find("[0m") != View::npos;
    if (QString ascii = hasRemains ? QString() : fromAscii(bytes); !ascii.isNull())
        return ascii;
    QString text = QString::fromUtf8(QByteArrayView(bytes));
    if (hasRemains)
        text.remove(colourRemains);
    return std::move(text).simplified();
}

} // namespace tandem
