#include "core/base/text.h"

#include "core/base/file_pieces.h"
#include "core/base/findings.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem {

QStringDecoder decoderFor(const QByteArray &start) {
    return QStringDecoder(QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8));
}

QString decodeText(const QByteArray &bytes) {
    return decoderFor(bytes).decode(bytes);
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

Result<QString> readTextFile(const QString &nativePath, Unicode unicode) {
    const Result<QByteArray> bytes = readFile(nativePath);
    if (!bytes)
        return bytes.error();
    QStringDecoder decoder = decoderFor(*bytes);
    QString text = decoder.decode(*bytes);
    while (text.endsWith(QChar::Null) || text.endsWith(u'\x1a'))
        text.chop(1);
    if (text.contains(QChar::Null))
        return Finding::fail(kinds::fileNotText, {nativePath});
    if (unicode == Unicode::Required && decoder.hasError())
        return Finding::fail(kinds::fileNotTextEncoding, {nativePath});
    return text;
}

} // namespace tandem
