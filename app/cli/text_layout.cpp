#include "app/cli/text_layout.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <utility>

namespace tandem::cli {
namespace {

// Below this, wrapping makes a text harder to read than a line that is too long.
constexpr qsizetype narrowest = 12;

// The blocks whose East Asian Width is wide or full-width, and the emoji.
bool isWide(char32_t code) {
    static constexpr std::pair<char32_t, char32_t> blocks[] = {
        {0x1100, 0x115f}, {0x2e80, 0x303e}, {0x3041, 0xa4cf}, {0xa960, 0xa97f}, {0xac00, 0xd7a3},   {0xf900, 0xfaff},
        {0xfe10, 0xfe19}, {0xfe30, 0xfe6f}, {0xff01, 0xff60}, {0xffe0, 0xffe6}, {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};
    return std::ranges::any_of(blocks, [&](const auto &block) { return code >= block.first && code <= block.second; });
}

qsizetype widthOf(char32_t code) {
    const QChar::Category category = QChar::category(code);
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing || category == QChar::Other_Format)
        return 0;
    return isWide(code) ? 2 : 1;
}

// Korean has spaces between its words, and keeps them whole.
bool needsNoSpaces(QChar one) {
    return isWide(one.unicode()) && one.script() != QChar::Script_Hangul;
}

// Each word with the spaces after it. Unicode would also break after a hyphen or a slash, which would split options.
QStringList wordsOf(const QString &line) {
    QStringList words;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, line);
    qsizetype start = 0;
    for (qsizetype at = 1; at < line.size(); ++at) {
        breaks.setPosition(at);
        const bool isAfterSpace = line[at - 1] == u' ' && line[at] != u' ';
        if (isAfterSpace || ((needsNoSpaces(line[at - 1]) || needsNoSpaces(line[at])) && breaks.isAtBoundary())) {
            words += line.mid(start, at - start);
            start = at;
        }
    }
    return words << line.mid(start);
}

} // namespace

qsizetype cellsOf(const QString &text) {
    qsizetype cells = 0;
    for (const char32_t code : text.toUcs4())
        cells += widthOf(code);
    return cells;
}

QString spaces(qsizetype count) {
    return QStringLiteral(" ").repeated(count);
}

QString padded(const QString &text, qsizetype cells) {
    return text + spaces(cells - cellsOf(text));
}

QString clipped(const QString &text, qsizetype cells) {
    QString start;
    for (const char32_t code : text.toUcs4()) {
        cells -= widthOf(code);
        if (cells < 0)
            break;
        start += QString::fromUcs4(&code, 1);
    }
    return start;
}

QStringList wrapped(const QString &text, qsizetype cells) {
    if (cells <= 0)
        return text.split(u'\n');
    QStringList lines;
    for (const QString &paragraph : text.split(u'\n')) {
        QString line;
        for (const QString &word : wordsOf(paragraph)) {
            if (!line.trimmed().isEmpty() && cellsOf(line + word.trimmed()) > cells) {
                while (line.endsWith(u' '))
                    line.chop(1);
                lines += std::exchange(line, {});
            }
            line += word;
        }
        lines += line;
    }
    return lines;
}

QString hanging(const QString &lead, const QString &text, qsizetype columns) {
    if (columns <= 0)
        return lead + text;
    const qsizetype indent = cellsOf(lead);
    return lead + wrapped(text, std::max(columns - indent, narrowest)).join(u'\n' + spaces(indent));
}

} // namespace tandem::cli
