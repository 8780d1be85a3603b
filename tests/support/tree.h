#pragma once

#include "core/sandbox/archives.h"

#include <QStringList>

namespace tandem {

/// A line for each folder, link and file below, the last with its SHA-256, in order. Tandem's aside folder is left out.
[[nodiscard]] QStringList treeListing(const QString &nativeFolder);
/// The lines that only one of two listings has; empty if the trees are the same to the byte.
[[nodiscard]] QString differences(const QStringList &expected, const QStringList &found);

/// Makes `to` a copy of `from`.
void copyFolder(const QString &from, const QString &to);

/// A package as it is installed, or in a wheel: `files`, with its metadata and a RECORD that lists them all.
[[nodiscard]] QList<sandbox::PackedFile> packageFiles(const QString &name, const QString &version,
                                                      QList<sandbox::PackedFile> files, const QString &needs = {});

} // namespace tandem
