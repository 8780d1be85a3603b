#include "core/base/file_pieces.h"

#include "core/base/findings.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace tandem {
namespace {

// Not through QFile, which on Windows takes the end of a pipe for an error.
Result<QByteArray> pieceOfStandardInput() {
    // A terminal signals its end only once, and would wait again.
    if (std::feof(stdin))
        return QByteArray();
    QByteArray piece(pieceBytes, Qt::Uninitialized);
    piece.truncate(static_cast<qsizetype>(std::fread(piece.data(), 1, pieceBytes, stdin)));
    if (std::ferror(stdin))
        return Finding::fail(kinds::fileUnreadable,
                             {QStringLiteral("-"), QString::fromLocal8Bit(std::strerror(errno))});
    return piece;
}

Result<QByteArray> pieceOf(QFile &file) {
    const QByteArray piece = file.read(pieceBytes);
    if (file.error() != QFileDevice::NoError)
        return Finding::fail(kinds::fileUnreadable, {file.fileName(), file.errorString()});
    return piece;
}

} // namespace

Result<> readPieces(const QString &nativePath, qint64 limit, const std::function<Result<>(const QByteArray &)> &take) {
    if (QFileInfo(nativePath).isDir())
        return Finding::fail(kinds::fileIsFolder, {nativePath});
    QFile file(nativePath);
    if (nativePath != u"-" && !file.open(QIODevice::ReadOnly))
        return Finding::fail(kinds::fileUnreadable, {nativePath, file.errorString()});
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
    return Finding::fail(kinds::fileTooLarge, {nativePath, Bytes{limit}});
}

} // namespace tandem
