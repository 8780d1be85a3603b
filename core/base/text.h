#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringDecoder>
#include <QStringList>

namespace tandem {

/// The most that Tandem reads from a text file or a paste.
constexpr qint64 maxTextBytes = qint64{16} * 1024 * 1024;

/// For the Unicode form that a BOM names, and else for UTF-8. Of text in a code page, that leaves the ASCII.
[[nodiscard]] QStringDecoder decoderFor(const QByteArray &start);
[[nodiscard]] QString decodeText(const QByteArray &bytes);
/// Splits at any kind of line end, and drops terminal colour codes.
[[nodiscard]] QStringList splitLines(const QString &text);
[[nodiscard]] bool isAscii(const QString &text);

/// Reads a whole file of at most `limit` bytes; "-" is standard input.
Result<QByteArray> readFile(const QString &nativePath, qint64 limit = maxTextBytes);

/// Required for a file whose every character matters.
enum class Unicode { Optional, Required };

/// Reads and decodes a text file, refusing a binary one.
Result<QString> readTextFile(const QString &nativePath, Unicode unicode = Unicode::Optional);

} // namespace tandem
