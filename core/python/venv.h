#pragma once

#include "core/host/host.h"
#include "core/plan/install_folder.h"

#include <QVersionNumber>

namespace tandem {

/// A Python environment: the one that holds Tandem's ROCm, or an app's. That may also be a whole Python of its own.
struct Venv {
    QString folder;
    QString scripts;
    QString sitePackages;
    QString basePythonFolder; ///< A native path.
    QString baseVcRuntime;    ///< The version of a msvcp140.dll in that folder. Only a survey looks.
    bool exists = false;
    bool isEmbedded = false;      ///< A ._pth file sets where it looks for modules.
    bool ignoresPackages = false; ///< That file leaves site-packages out, as python.org's does at first.
    QString interpreter;          ///< Set where its Python is not in `scripts`.
    bool pythonWorks = false;
    QMap<QString, QString> packages; ///< Normalised name, then version.
    /// What `rocm-sdk path --root` says; empty until `rocm-sdk init` has run, or when it fails.
    QString sdkRoot;
    /// Whether exactly these ROCm packages have been unpacked and tried.
    bool tested = false;
    QString trouble; ///< The output of whatever failed.
    QVersionNumber pythonVersion;
    QString index; ///< Where Tandem last took its packages from, without credentials.
    /// The requirements of an install that was cut off while pip itself changed the venv, as its note gives them.
    QStringList unfinished;
    bool isTorn = false; ///< An exchange of packages is under way, or was cut off.
    /// Packages that have lost a file, do not import, or were built for another Python. Only some steps look.
    QStringList damaged;
    /// Whether PyTorch has computed right with exactly these packages. It is kept for another app's venv only.
    bool torchTested = false;

    [[nodiscard]] QString rocmVersion() const { return packages.value(QStringLiteral("rocm")); }
    [[nodiscard]] bool needsMending() const { return !unfinished.isEmpty() || !damaged.isEmpty(); }
    [[nodiscard]] bool hasKernelsFor(const QString &arch) const;
    /// The path of a program in its scripts folder.
    [[nodiscard]] QString program(const QString &name) const;
};

[[nodiscard]] QString venvFolder(const QString &root);
/// What the venv's files say. Nothing is run, so pythonWorks and sdkRoot stay unset.
[[nodiscard]] Venv readVenv(const Host &host, const QString &folder);
/// As readVenv(), and runs the venv's own programs for the rest.
[[nodiscard]] Venv surveyVenv(const Host &host, const QString &folder, const Task &task);

/// Notes in the venv that its present ROCm packages have been unpacked and tried.
Result<> markTested(Host &host, const Venv &venv);
Result<> markTorchTested(Host &host, const Venv &venv);
/// Notes beside packages that are about to go into a venv where they came from.
Result<> markIndex(Host &host, const QString &nativeFolder, const QString &index);
/// A command for one of the venv's programs, out of reach of any other Python or ROCm on the PC.
[[nodiscard]] Command venvCommand(const Host &host, const Venv &venv, const QString &program, QStringList arguments);
/// `rocm-sdk`, without its launcher, which is an unsigned program that Smart App Control may refuse.
[[nodiscard]] Command rocmSdkCommand(const Host &host, const Venv &venv, const QStringList &arguments);
/// Whether it is one of the packages of AMD's ROCm or PyTorch.
[[nodiscard]] bool isAmdPackage(const QString &name);
/// The whole packages in a site-packages folder: normalised name, then version.
[[nodiscard]] QMap<QString, QString> packagesIn(const QString &nativeSite);
/// The normalised name of the package that a .dist-info folder describes.
[[nodiscard]] QString packageOfRecord(const QString &folderName);
/// Lower case, with each run of "-", "_" and "." as one "-" (PEP 503).
[[nodiscard]] QString normalisedName(const QString &package);

} // namespace tandem
