#include "core/python/venv_repair.h"

#include "core/base/text.h"
#include "core/host/files.h"
#include "core/host/native.h"
#include "core/python/project_page.h"
#include "core/python/records.h"
#include "core/python/torch.h"
#include "core/python/version.h"

#include <QDir>
#include <QMultiMap>
#include <QRegularExpression>

#include <algorithm>

namespace tandem {
namespace {

// A size that merely differs may be a patch of the user's. What devel unpacks is listed with no size.
bool isThere(const QDir &site, const RecordedFile &file) {
    static const QRegularExpression neverEmpty(R"(\.(dll|pyd|exe)$)");
    const QFileInfo found(site.filePath(file.path));
    const bool mayBeEmpty = file.size == 0 || (file.size < 0 && !file.path.contains(neverEmpty));
    return found.isSymLink() || (found.exists() && (mayBeEmpty || found.size() > 0));
}

bool hasFiles(const QDir &site, const QString &info, bool (*counts)(const QString &)) {
    static const QRegularExpression kernels(R"(\.(kpack|hsaco|co|dat)$)");
    const bool isDevel = packageOfRecord(info) == u"rocm-sdk-devel";
    const std::optional<QList<RecordedFile>> record = recordOf(site, info);
    return record && std::ranges::all_of(*record, [&](const RecordedFile &file) {
               // Unpacking devel adds links to the records of other packages, and only unpacking it again restores
               // them. It also lists links to kernels that were never installed.
               const bool isLinked =
                   file.path.startsWith(develFolder + u'/') && (!isDevel || file.path.contains(kernels));
               return !counts(file.path) || isLinked || isThere(site, file);
           });
}

// Libraries, programs, kernels, and each package's main module. Launchers lie outside site-packages.
bool isVital(const QString &path) {
    static const QRegularExpression vital(R"(\.(dll|pyd|exe|kpack|hsaco|co|bc)$|^[^/]+/__init__\.py$|/bin/[^/.]+$)");
    return !path.startsWith("../") && path.contains(vital);
}

// ROCm deletes its devel archive once it has unpacked it.
bool isLasting(const QString &path) {
    return !path.endsWith(".pyc") && !path.contains("_devel.tar");
}

// Not every release lists what it has unpacked. AMD is retiring hipcc, so the folder counts and not that program.
bool hasCompiler(const QDir &site) {
    return isDevelPacked(site) || (!QDir(site.filePath(develFolder + "/bin")).isEmpty() &&
                                   site.exists(develFolder + "/lib/llvm/bin/clang" + native::platform().programSuffix));
}

bool isForOtherPython(const QDir &site, const QString &info, const QVersionNumber &python) {
    static const QRegularExpression tag(R"(^Tag: cp3(\d+)-cp3)", QRegularExpression::MultilineOption);
    const Result<QString> wheel = readTextFile(site.filePath(info + "/WHEEL"));
    const QString minor = wheel ? tag.match(*wheel).captured(1) : QString();
    return !minor.isEmpty() && !python.isNull() && minor.toInt() != python.minorVersion();
}

QStringList brokenPackages(const Host &host, const Venv &venv, const QString &nativeCache) {
    QMultiMap<QString, QString> cached;
    for (const QString &file : QDir(nativeCache).entryList({"*.whl"}, QDir::Files))
        cached.insert(packageOfFile(file), file.section(u'-', 1, 1));
    const QDir site(host.nativePath(venv.sitePackages));
    const auto isBroken = [&](const QString &info) {
        const QString name = packageOfRecord(info);
        // pip writes INSTALLER only once all the files are there, and cannot replace a package that has no RECORD.
        if (!site.exists(info + "/INSTALLER") || !site.exists(info + "/RECORD") ||
            isForOtherPython(site, info, venv.pythonVersion))
            return cached.contains(name);
        const QString version = QFileInfo(info).completeBaseName().section(u'-', -1);
        return std::ranges::any_of(cached.values(name),
                                   [&](const QString &one) { return isSameVersion(one, version); }) &&
               !hasFiles(site, info, isLasting);
    };
    QStringList broken;
    for (const QString &name : site.entryList({"*.dist-info", "~*"}, QDir::Dirs)) {
        if (name.startsWith(u'~') || isBroken(name))
            broken += site.filePath(name);
    }
    // While this file is there, ROCm takes devel for unpacked.
    if (!broken.filter("/rocm_sdk_devel-").isEmpty())
        broken += site.filePath(develFolder + "/__init__.py");
    return broken;
}

} // namespace

QStringList damagedPackages(const Host &host, const Venv &venv, const QVersionNumber &python) {
    const QDir site(host.nativePath(venv.sitePackages));
    QStringList names;
    for (const QString &info : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        const QString name = packageOfRecord(info);
        // A PyTorch for the CPU or for NVIDIA is not Tandem's to mend.
        if (!isAmdPackage(name) || (name.contains("torch") && torchBuildOf(venv) != TorchBuild::Rocm))
            continue;
        if (!hasFiles(site, info, isVital) || isForOtherPython(site, info, python) ||
            (name == u"rocm-sdk-devel" && !hasCompiler(site)))
            names += name;
    }
    return names;
}

Result<> forgetBrokenPackages(const Host &host, const Venv &venv, const QString &nativeCache, const Task &task) {
    for (const QString &path : brokenPackages(host, venv, nativeCache)) {
        if (Result<> removed = removeTree(path, task); !removed)
            return removed;
    }
    return {};
}

} // namespace tandem
