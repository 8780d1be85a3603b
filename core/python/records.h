#pragma once

#include <QDir>
#include <QMap>

#include <optional>

/// What installed packages say of themselves, in their .dist-info folders.
namespace tandem {

/// Where `rocm-sdk init` unpacks the compiler, in site-packages.
inline const QString develFolder = QStringLiteral("_rocm_sdk_devel");

/// Whether that is still to come.
[[nodiscard]] bool isDevelPacked(const QDir &site);

inline constexpr qint64 largestRecord = qint64{64} << 20;

struct RecordedFile {
    QString path;     ///< From site-packages, with forward slashes.
    qint64 size = -1; ///< Negative if it is not given.
};

/// The files of the package whose folder is `info`; no value if that list cannot be read.
[[nodiscard]] std::optional<QList<RecordedFile>> recordOf(const QDir &site, const QString &info);

/// The packages that it always needs, by their normalised names, each with its specifier of versions.
[[nodiscard]] QMap<QString, QString> requirementsOf(const QDir &site, const QString &info);

} // namespace tandem
