#include "core/base/file_pieces.h"

#include <QFile>
#include <QFileInfo>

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
    // Text in another script has fewer, but they start at once.
    const qsizetype enough = bytes.left(64).contains('\0') ? pairs / 8 : pairs / 2;
    if (oddZeros > enough && evenZeros < oddZeros / 4)
        return QStringConverter::Utf16LE;
    if (evenZeros > enough && oddZeros < evenZeros / 4)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

// Not through QFile, which on Windows takes the end of a pipe for an error.
Result<QByteArray> pieceOfStandardInput() {
    // A terminal signals its end only once, and would wait again.
    if (std::feof(stdin))
        return QByteArray();
    QByteArray piece(pieceBytes, Qt::Uninitialized);
    piece.truncate(static_cast<qsizetype>(std::fread(piece.data(), 1, pieceBytes, stdin)));
    if (std::ferror(stdin))
        return Finding::fail("file-unreadable", {QStringLiteral("-"), QString::fromLocal8Bit(std::strerror(errno))});
    return piece;
}

Result<QByteArray> pieceOf(QFile &file) {
    const QByteArray piece = file.read(pieceBytes);
    if (file.error() != QFileDevice::NoError)
        return Finding::fail("file-unreadable", {file.fileName(), file.errorString()});
    return piece;
}

} // namespace

Result<> readPieces(const QString &nativePath, qint64 limit, const std::function<Result<>(const QByteArray &)> &take) {
    if (QFileInfo(nativePath).isDir())
        return Finding::fail("file-is-folder", {nativePath});
    QFile file(nativePath);
    if (nativePath != u"-" && !file.open(QIODevice::ReadOnly))
        return Finding::fail("file-unreadable", {nativePath, file.errorString()});
    for (qint64 count = 0; !file.isOpen() || file.size() <= limit;) {
        const Result<QByteArray> piece = file.isOpen() ? pieceOf(file) : pieceOfStandardInput();
        if (!piece)
            return piece.error();
        if (piece->isEmpty())
            return {};
        count += piece->size();
        if (count > limit)
            break;
        if (const Result<> taken = take(*piece); !taken)
            return taken;
    }
    return Finding::fail("file-too-large", {nativePath, Bytes{limit}});
}

std::optional<QStringConverter::Encoding> encodingOf(const QByteArray &start) {
    const auto marked = QStringConverter::encodingForData(start);
    return marked ? marked : unmarkedUtf16(start);
}

} // namespace tandem
