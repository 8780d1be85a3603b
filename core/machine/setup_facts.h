#pragma once

#include "core/base/json_form.h"
#include "core/env/commands.h"
#include "core/gpu/stack.h"
#include "core/python/python.h"
#include "core/python/release.h"

/// The parts of Machine that only set-up looks at.
namespace tandem {

struct TorchImport {
    QStringList broken; ///< torch, or else those of torchvision and torchaudio that do not load beside it.
    QString evidence;
    std::optional<bool> hasDistributed;
};
TANDEM_JSON_FORM(TorchImport, broken, evidence, hasDistributed)

struct InstallFacts {
    bool isPythonFolderTaken = false;  ///< Files that are not Tandem's lie where its own Python would go.
    std::optional<Python> otherPython; ///< That of another app's venv.
    bool lacksPythonHeaders = false;
    QStringList incompletePackages; ///< Those that have lost a file, or were built for another Python.
    std::optional<TorchImport> torch;

    /// The index is asked only if a package is needed. Then it gives one of these two, and the rest follows a release.
    std::optional<Release> release;
    std::optional<Finding> indexFailure;
    std::optional<Finding> obstacle;    ///< Why the venv's packages cannot be exchanged now.
    QString earlierRocm;                ///< The version that is set aside in the venv.
    QMap<QString, qint64> bytesToFetch; ///< By the name of each wheel that the cache lacks.
    QString cacheFolder;
    QMap<QString, qint64> freeBytes; ///< For the venv's folder and the cache's, unless its drive is missing.
    /// For each package that is not AMD's, those that it needs, with their specifiers of versions.
    QMap<QString, QMap<QString, QString>> requirements;
};
TANDEM_JSON_FORM(InstallFacts, isPythonFolderTaken, otherPython, lacksPythonHeaders, incompletePackages, torch, release,
                 indexFailure, obstacle, earlierRocm, bytesToFetch, cacheFolder, freeBytes, requirements)

/// What rocm-dual-gpu-kit saved before it rewired the PC. Only the variables that it overwrites are kept.
struct KitBackups {
    std::optional<Variables> user;
    std::optional<Variables> machine;
    Findings unreadable;
};
TANDEM_JSON_FORM(KitBackups, user, machine, unreadable)

struct RewireFacts {
    ProgramListing programs;
    KitBackups kit;
    std::optional<Stack> olderSdk; ///< The SDK that a rewire would displace, which apps may rely on.
    QString zludaApp;              ///< The name of an app that relies on whichever SDK is the default.
    QStringList openFolders;       ///< winpath::key() of each folder of a lost Path that ordinary users can write.
    bool basePythonIsOpen = false;
    std::optional<Finding> rootNotLockable;
    QMap<QString, QByteArray> launchers; ///< The `rocm-sdk` launcher and its copy, by path, where they exist.
    /// What rewires that are still in force have put on Path, by scopeId().
    QMap<QString, QStringList> addedToPath;
};
TANDEM_JSON_FORM(RewireFacts, programs, kit, olderSdk, zludaApp, openFolders, basePythonIsOpen, rootNotLockable,
                 launchers, addedToPath)

/// A folder that holds ROCm, Python, the downloads, or an earlier version that is set aside in a venv.
struct StoredFolder {
    QString id; ///< "venv", "python", "llama", "cache" or "earlier".
    QString path;
    QString nativePath;
    qint64 bytes = 0;
    bool isTandems = false; ///< False for one that Tandem found and adopted.
    QString linkTarget;     ///< Where the user has moved it, leaving a link in its place.

    // Only the survey for an uninstall looks at these.
    QString basePython;        ///< The folder of the Python that a venv was made from.
    QStringList usersPackages; ///< Those in a venv that the user asked for by name.
    QStringList usersFiles;    ///< From this folder on.
    qint64 usersBytes = 0;
    bool hasInstalled = false;
};
TANDEM_JSON_FORM(StoredFolder, id, path, nativePath, bytes, isTandems, linkTarget, basePython, usersPackages,
                 usersFiles, usersBytes, hasInstalled)

} // namespace tandem
