#include "core/host/sandbox/python_stand_in.h"

#include "core/host/native.h"
#include "core/host/sandbox/stand_in_packages.h"

#include <QDir>

namespace tandem::sandbox {
namespace {

const QString marker = QStringLiteral("made-without-python");

QString venvOf(const QString &program) {
    return QDir::cleanPath(QFileInfo(program).absolutePath() + "/..");
}

QString sitePackagesOf(const QString &venv) {
    return venv + u'/' + native::sitePackages(venv).replace(u'\\', u'/');
}

PackedFile launcher(const QString &name) {
    const Platform &platform = native::platform();
    return {platform.scriptsFolder + u'/' + name + platform.programSuffix, "Only Tandem's sandbox can run this.\n",
            true};
}

Result<QString> answer(const Result<> &work, const QString &text) {
    return work ? Result<QString>(text) : work.error();
}

// The packages that a requirement such as torch[device-gfx1100]==2.14.0 stands for.
QStringList packagesOf(const QString &requirement) {
    const QString name = requirement.section("==", 0, 0).section(u'[', 0, 0);
    QStringList names = name == u"rocm" ? QStringList{name, "rocm-sdk-core"} : QStringList{name};
    for (const QString &extra : requirement.section(u'[', 1).section(u']', 0, 0).split(u',', Qt::SkipEmptyParts))
        names += (name == u"rocm" ? "rocm-sdk" : "amd-" + name) + u'-' + extra;
    return names;
}

Result<QString> install(const QString &venv, const QStringList &arguments, const Binaries &binaries) {
    QStringList wanted;
    for (const QString &requirement : arguments.filter("=="))
        wanted += packagesOf(requirement);
    QList<PackedFile> files;
    for (const Package &package : standInPackages(binaries)) {
        if (wanted.contains(package.name))
            files += package.files;
    }
    const Result<> unpacked = unpack(files, sitePackagesOf(venv));
    return answer(unpacked ? unpack({launcher("rocm-sdk")}, venv) : unpacked,
                  "With no Python on this PC, the sandbox unpacked these itself: " + wanted.join(u' '));
}

Result<QString> expandDevel(const QString &site, const Binaries &binaries) {
    QList<PackedFile> files;
    for (const Package &package : standInPackages(binaries)) {
        for (PackedFile file : package.files) {
            if (file.path.startsWith("_rocm_sdk_core/")) {
                file.path.replace("_rocm_sdk_core/", "_rocm_sdk_devel/");
                files += file;
            }
        }
    }
    const Result<> unpacked = unpack(files, site);
    if (unpacked)
        QFile::remove(site + "/rocm_sdk_devel/_devel.tar");
    return answer(unpacked, "Devel contents expanded");
}

Result<QString> act(const Command &command, const QString &programFolder) {
    const QStringList &arguments = command.arguments;
    const QString venv = venvOf(command.program);
    if (arguments.contains("-c") && arguments.last().contains("torch"))
        return QStringLiteral(R"({"skipped": "there is no Python on this PC to run the stand-in with"})");
    if (arguments.contains("wheel") || arguments.contains("uninstall") || arguments.contains("ensurepip"))
        return QStringLiteral("With no Python on this PC, the sandbox has no pip to run.");
    if (arguments.contains("-c"))
        return "python 3.12.0 " + native::platform().wheelTag + " True";
    if (arguments.contains("venv")) {
        return answer(
            unpack({{marker, {}}, {"pyvenv.cfg", "version = 3.12.0\n"}, launcher("python")}, arguments.last()),
            "With no Python on this PC, the sandbox made the venv's folders itself.");
    }
    if (arguments == QStringList{"version"})
        return standInRocmVersion;
    if (arguments == QStringList{"targets"})
        return standInArchs().join(u';');
    if (arguments == QStringList{"path", "--root"})
        return sitePackagesOf(venv) + "/_rocm_sdk_devel";
    if (arguments == QStringList{"test"})
        return QStringLiteral("Ran 0 tests, as they need Python");
    const Result<Binaries> binaries = readBinaries(programFolder);
    if (!binaries)
        return binaries.error();
    if (arguments.contains("install"))
        return install(venv, arguments, *binaries);
    if (arguments == QStringList{"init"})
        return expandDevel(sitePackagesOf(venv), *binaries);
    return Finding::skipped("sandbox-without-python");
}

} // namespace

bool isInStandInVenv(const QString &nativeProgram) {
    return QFile::exists(venvOf(nativeProgram) + u'/' + marker);
}

ProcessResult runPythonStandIn(const Command &command, const QString &programFolder, const Task &task) {
    if (task.isCancelled())
        return {.end = ProcessResult::End::Cancelled};
    const Result<QString> done = act(command, programFolder);
    const QString line = done ? *done : done.error().message();
    task.print(line);
    return {.end = ProcessResult::End::Exited, .exitCode = done ? 0 : 1, .output = {line}, .tail = {line}};
}

} // namespace tandem::sandbox
