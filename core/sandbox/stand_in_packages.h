#pragma once

#include "core/base/result.h"
#include "core/sandbox/archives.h"
#include "core/sandbox/releases.h"

#include <QStringList>

/// Small packages with the names and layout of AMD's, around the simulated runtime.
namespace tandem::sandbox {

/// Where the index keeps the archive that stands for a private Python, and the file that marks one once unpacked.
inline const QString standInPythonArchive = QStringLiteral("python.tar.gz");
inline const QString standInPythonMark = QStringLiteral("stands-for-python");

/// The two programs from which every stand-in is copied.
struct Binaries {
    QByteArray runtime;
    QByteArray tool;
    bool operator==(const Binaries &) const = default;
};

struct Package {
    QString name;
    QString version;
    QList<PackedFile> files; ///< As installed, relative to site-packages, metadata included.
};

Result<Binaries> readBinaries(const QString &programFolder);
/// What a HIP installation has in `bin`, a folder with a final slash. `hipVersion` is like 7.1.51803.
[[nodiscard]] QList<PackedFile> hipFiles(const Binaries &binaries, const QString &bin, const QString &hipVersion);
[[nodiscard]] Package corePackage(const StandInRelease &release, const Binaries &binaries);
[[nodiscard]] QList<Package> standInPackages(const StandInRelease &release, const Binaries &binaries);
/// A PEP 503 index of the packages of all the profile's releases, relative to its root.
[[nodiscard]] QList<PackedFile> standInIndex(const Json &profile, const Binaries &binaries);

} // namespace tandem::sandbox
