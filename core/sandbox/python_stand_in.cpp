#include "core/sandbox/python_stand_in.h"

#include "core/host/native.h"
#include "core/sandbox/findings.h"
#include "core/sandbox/stand_in_packages.h"

#include <QDir>
#include <QThread>

#include <algorithm>

namespace tandem::sandbox {
namespace {

QString venvOfProgram(const QString &program) {
    const QDir folder = QFileInfo(program).absoluteDir();
    return folder.exists(playedPythonMark) ? folder.path() : QDir::cleanPath(folder.path() + "/..");
}

QString sitePackagesOf(const QString &venv) {
    return venv + u'/' + native::sitePackages(venv).replace(u'\\', u'/');
}

PackedFile launcher(const QString &name) {
    const Platform &platform = native::platform();
    return {platform.scriptsFolder + u'/' + name + platform.programSuffix, "Only Tandem's sandbox can run this.\n",
            true};
}

Result<QString> textAfter(const Result<> &work, const QString &text) {
    return work ? Result<QString>(text) : work.error();
}

// The packages that a requirement such as torch[device-gfx1100]==2.14.0 stands for, each with its version.
QStringList packagesOf(const QString &requirement) {
    const QString name = requirement.section("==", 0, 0).section(u'[', 0, 0);
    QStringList names = name == u"rocm" ? QStringList{name, "rocm-sdk-core"} : QStringList{name};
    for (const QString &extra : requirement.section(u'[', 1).section(u']', 0, 0).split(u',', Qt::SkipEmptyParts))
        names += (name == u"rocm" ? "rocm-sdk" : "amd-" + name) + u'-' + extra;
    for (QString &one : names)
        one += "==" + requirement.section("==", 1);
    return names;
}

QStringList recordsOf(const QString &package, const QDir &site) {
    return site.entryList({QString(package).replace(u'-', u'_') + "-*.dist-info"}, QDir::Dirs);
}

Package playedPip() {
    return {"pip", "25.0", {{"pip-25.0.dist-info/METADATA", "Name: pip\n"}, {"pip-25.0.dist-info/RECORD", {}}}};
}

QList<Package> packagesNamed(const QStringList &pins, const QList<StandInRelease> &releases, const Binaries &binaries) {
    QList<Package> packages{playedPip()};
    for (const StandInRelease &release : releases)
        packages += standInPackages(release, binaries);
    packages.removeIf([&](const Package &package) { return !pins.contains(package.name + "==" + package.version); });
    return packages;
}

// As `pip install --dry-run --report`, it lists what the venv lacks.
Result<QString> tryInstall(const QString &venv, const QStringList &arguments, const QList<StandInRelease> &releases,
                           const Binaries &binaries) {
    QStringList wanted;
    for (const QString &requirement : arguments.filter("=="))
        wanted += packagesOf(requirement);
    Json lacking = Json::array();
    for (const Package &package : packagesNamed(wanted, releases, binaries)) {
        if (recordsOf(package.name, sitePackagesOf(venv)).filter(u'-' + package.version + ".dist-info").isEmpty())
            lacking.push_back({{"metadata", {{"name", package.name}, {"version", package.version}}}});
    }
    const QFileInfo report(arguments.value(arguments.indexOf("--report") + 1));
    return textAfter(unpack({{report.fileName(), dumpJson({{"install", lacking}})}}, report.path()),
                     "With no Python on this PC, the sandbox listed the packages itself.");
}

// As `pip install --no-deps --prefix`.
Result<QString> install(const QString &venv, const QStringList &arguments, const QList<StandInRelease> &releases,
                        const Binaries &binaries) {
    const QString site = QDir(venv).relativeFilePath(sitePackagesOf(venv)) + u'/';
    QList<PackedFile> files;
    for (const Package &package : packagesNamed(arguments, releases, binaries)) {
        const QList<PackedFile> launchers =
            package.name == u"rocm" ? QList<PackedFile>{launcher("rocm-sdk")} : QList<PackedFile>();
        for (const PackedFile &file : package.files) {
            files += PackedFile{site + file.path, file.content, file.executable};
            for (const PackedFile &one : file.path.endsWith("/RECORD") ? launchers : QList<PackedFile>())
                files.last().content += (QString("../").repeated(site.count(u'/')) + one.path + ",,\n").toUtf8();
        }
        files += launchers;
    }
    return textAfter(unpack(files, QDir::fromNativeSeparators(arguments.value(arguments.indexOf("--prefix") + 1))),
                     "With no Python on this PC, the sandbox unpacked these itself: " +
                         arguments.filter("==").join(u' '));
}

Result<QString> expandDevel(const QString &site, const StandInRelease &release, const Binaries &binaries) {
    QList<PackedFile> files = corePackage(release, binaries).files;
    files.removeIf([](const PackedFile &file) { return !file.path.startsWith("_rocm_sdk_core/"); });
    for (PackedFile &file : files)
        file.path.replace("_rocm_sdk_core/", "_rocm_sdk_devel/");
    const Result<> unpacked = unpack(files, site);
    if (unpacked)
        QFile::remove(site + "/rocm_sdk_devel/_devel.tar");
    return textAfter(unpacked, "Devel contents expanded");
}

Result<QString> actAsRocmSdk(const QString &word, const QString &site, const QList<StandInRelease> &releases,
                             const QString &programFolder) {
    if (word == u"path")
        return site + "/_rocm_sdk_devel";
    if (word == u"test")
        return QStringLiteral("Ran 0 tests, as they need Python");
    const QString version = recordsOf("rocm", site).value(0).section(u'-', 1).section(".dist-info", 0, 0);
    if (word == u"version")
        return version;
    // A profile's venv may hold a release that the index lacks.
    const auto found = std::ranges::find(releases, version, &StandInRelease::rocm);
    const StandInRelease &release = found == releases.end() ? releases.last() : *found;
    if (word == u"targets")
        return release.targets.join(u';');
    const Result<Binaries> binaries = readBinaries(programFolder);
    return binaries ? expandDevel(site, release, *binaries) : binaries.error();
}

Result<QString> act(const Command &command, const QList<StandInRelease> &releases, const QString &programFolder,
                    const QString &temporary) {
    const QStringList &arguments = command.arguments;
    const QString venv = venvOfProgram(command.program);
    if (!arguments.filter("_bundled").isEmpty()) {
        const QString wheel = "pip-" + playedPip().version + "-py3-none-any.whl";
        return textAfter(unpack({{wheel, zipOf(playedPip().files)}}, temporary), temporary + u'/' + wheel);
    }
    if (!arguments.filter("build_wheel").isEmpty())
        return QStringLiteral("With no Python on this PC, the sandbox has nothing to build.");
    if (arguments.contains("-c") && !arguments.filter("torch").isEmpty())
        return QStringLiteral(R"({"skipped": "there is no Python on this PC to run the stand-in with"})");
    if (arguments.contains("wheel") || arguments.contains("--help"))
        return QStringLiteral("With no Python on this PC, the sandbox has no pip to run.");
    if (arguments.contains("-c"))
        return "python 3.12.0 " + native::platform().wheelTag + " True";
    if (arguments.contains("venv")) {
        return textAfter(unpack({{playedPythonMark, {}}, {"pyvenv.cfg", "version = 3.12.0\n"}, launcher("python")},
                                arguments.last()),
                         "With no Python on this PC, the sandbox made the venv's folders itself.");
    }
    if (arguments.value(1) == u"rocm_sdk")
        return actAsRocmSdk(arguments.value(2), sitePackagesOf(venv), releases, programFolder);
    if (!arguments.contains("install"))
        return Finding::skipped(kinds::sandboxWithoutPython);
    const Result<Binaries> binaries = readBinaries(programFolder);
    if (!binaries)
        return binaries.error();
    return (arguments.contains("--dry-run") ? tryInstall : install)(venv, arguments, releases, *binaries);
}

} // namespace

bool isInStandInVenv(const QString &nativeProgram) {
    return QFile::exists(venvOfProgram(nativeProgram) + u'/' + playedPythonMark);
}

ProcessResult runPythonStandIn(const Command &command, const Profile &pc, const QString &programFolder,
                               const QString &temporary, const Task &task) {
    const auto hasPipFault = [&](const char *fault) {
        return command.arguments.contains("--disable-pip-version-check") && pc.faults.contains(fault);
    };
    while (hasPipFault("pip-hangs") && !task.isCancelled())
        QThread::msleep(50);
    if (task.isCancelled())
        return {.end = ProcessResult::End::Cancelled};
    if (hasPipFault("pip-fails"))
        return {.end = ProcessResult::End::Exited,
                .exitCode = 1,
                .tail = {"Simulated fault: this package cannot be built."}};
    const Result<QString> done = act(command, pc.releases, programFolder, temporary);
    const QString line = done ? *done : done.error().message();
    task.print(line);
    return {.end = ProcessResult::End::Exited, .exitCode = done ? 0 : 1, .output = {line}, .tail = {line}};
}

} // namespace tandem::sandbox
