#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

namespace tandem {

/// The most that Tandem reads from a text file or a paste.
constexpr qint64 maxTextBytes = qint64{16} * 1024 * 1024;

/// Decodes text as people save it: UTF-8, UTF-16 or UTF-32 with or without a BOM, else the system's code page.
[[nodiscard]] QString decodeText(const QByteArray &bytes);
/// Splits at any kind of line end, and drops terminal colour codes.
[[nodiscard]] QStringList splitLines(const QString &text);
[[nodiscard]] bool isAscii(const QString &text);

/// Reads a whole file of at most `limit` bytes; "-" is standard input.
Result<QByteArray> readFile(const QString &nativePath, qint64 limit = maxTextBytes);
/// Reads and decodes a text file, refusing a binary one.
Result<QString> readTextFile(const QString &nativePath);

} // namespace tandem
