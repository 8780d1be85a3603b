#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QList>
#include <QString>

/// Writes the sandbox's small stand-in packages.
namespace tandem::sandbox {

struct PackedFile {
    QString path; ///< Relative, ASCII, with forward slashes, and under 100 characters.
    QByteArray content;
    bool executable = false;
};

[[nodiscard]] QByteArray zipOf(const QList<PackedFile> &files);
[[nodiscard]] QByteArray tarOf(const QList<PackedFile> &files);
[[nodiscard]] QByteArray tarGzOf(const QList<PackedFile> &files);
/// Writes the files out below `nativeFolder`, quickly rather than durably.
Result<> unpack(const QList<PackedFile> &files, const QString &nativeFolder);

} // namespace tandem::sandbox
