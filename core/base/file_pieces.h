#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <functional>

namespace tandem {

constexpr qint64 pieceBytes = qint64{64} * 1024;

/// Hands a file of at most `limit` bytes to `take`, a piece at a time, until that fails; "-" is standard input.
Result<> readPieces(const QString &nativePath, qint64 limit, const std::function<Result<>(const QByteArray &)> &take);

} // namespace tandem
