#include "core/base/text.h"

#include "core/base/file_pieces.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace tandem {

QString decodeText(const QByteArray &bytes) {
    if (const auto encoding = encodingOf(bytes))
        return QStringDecoder(*encoding).decode(bytes);
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString text = utf8.decode(bytes);
    return utf8.hasError() ? QString::fromLocal8Bit(bytes) : text;
}

QStringList splitLines(const QString &text) {
    static const QRegularExpression colour(R"(\x1b\[[0-9;?]*[A-Za-z])");
    static const QRegularExpression lineEnd(R"(\r\n|\r|\n)");
    return QString(text).remove(colour).split(lineEnd);
}

bool isAscii(const QString &text) {
    return std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; });
}

Result<QByteArray> readFile(const QString &nativePath, qint64 limit) {
    QByteArray bytes;
    const Result<> read = readPieces(nativePath, limit, [&](const QByteArray &piece) {
        bytes += piece;
        return Result<>();
    });
    return read ? Result(bytes) : read.error();
}

Result<QString> readTextFile(const QString &nativePath) {
    const Result<QByteArray> bytes = readFile(nativePath);
    if (!bytes)
        return bytes.error();
    QString text = decodeText(*bytes);
    while (text.endsWith(QChar::Null) || text.endsWith(u'\x1a'))
        text.chop(1);
    if (text.contains(QChar::Null))
        return Finding::fail("file-not-text", {nativePath});
    return text;
}

} // namespace tandem
