#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace tandem {
namespace {

// Text that is mostly ASCII has a zero in every other byte once it is UTF-16.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray &bytes) {
    const qsizetype pairs = std::min<qsizetype>(bytes.size(), 4096) / 2;
    qsizetype evenZeros = 0;
    qsizetype oddZeros = 0;
    for (qsizetype i = 0; i < pairs; ++i) {
        evenZeros += bytes[2 * i] == 0 ? 1 : 0;
        oddZeros += bytes[2 * i + 1] == 0 ? 1 : 0;
    }
    if (oddZeros > pairs / 2 && evenZeros < oddZeros / 4)
        return QStringConverter::Utf16LE;
    if (evenZeros > pairs / 2 && oddZeros < evenZeros / 4)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

// Not through QFile, which on Windows takes the end of a pipe for an error.
Result<QByteArray> readStandardInput(qint64 limit) {
    const QString name = QStringLiteral("-");
    QByteArray bytes;
    char piece[4096];
    while (const size_t size = std::fread(piece, 1, sizeof piece, stdin)) {
        if (bytes.append(piece, static_cast<qsizetype>(size)).size() > limit)
            return Finding::fail("file-too-large", {name, Bytes{limit}});
    }
    if (std::ferror(stdin))
        return Finding::fail("file-unreadable", {name, QString::fromLocal8Bit(std::strerror(errno))});
    return bytes;
}

} // namespace

QString decodeText(const QByteArray &bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);
    if (encoding)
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

Result<QByteArray> readFile(const QString &nativePath, qint64 limit) {
    if (QFileInfo(nativePath).isDir())
        return Finding::fail("file-is-folder", {nativePath});
    if (nativePath == u"-")
        return readStandardInput(limit);
    QFile file(nativePath);
    if (!file.open(QIODevice::ReadOnly))
        return Finding::fail("file-unreadable", {nativePath, file.errorString()});
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray piece = file.read(qint64{1} << 16);
        if (file.error() != QFileDevice::NoError)
            return Finding::fail("file-unreadable", {nativePath, file.errorString()});
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    return Finding::fail("file-too-large", {nativePath, Bytes{limit}});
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

QString withoutCredentials(QString text) {
    static const QRegularExpression credentials(R"(://[^/\s]+@)");
    return text.replace(credentials, QStringLiteral("://****@"));
}

} // namespace tandem
