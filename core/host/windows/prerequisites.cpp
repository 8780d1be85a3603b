#include "core/host/windows/prerequisites.h"

#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/host/windows/health.h"
#include "core/host/windows/registry.h"

#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QVersionNumber>

namespace tandem::win32 {
namespace {

using namespace std::chrono_literals;

constexpr REGSAM bothViews[] = {KEY_READ | KEY_WOW64_64KEY, KEY_READ | KEY_WOW64_32KEY};

QString vcRuntimeVersion() {
    for (const REGSAM view : bothViews) {
        const RegistryKey key(HKEY_LOCAL_MACHINE, R"(SOFTWARE\Microsoft\VisualStudio\14.0\VC\Runtimes\x64)", view);
        if (key.number("Installed") == 1)
            return key.text("Version").remove(u'v');
    }
    // The files can be there without the installer's key.
    return readLibrary(qEnvironmentVariable("SystemRoot") + R"(\System32\msvcp140.dll)").version;
}

void findMsvc(SystemInfo &system, const Host &host, const Task &task) {
    const Command vswhere{
        .program = qEnvironmentVariable("ProgramFiles(x86)") + R"(\Microsoft Visual Studio\Installer\vswhere.exe)",
        .arguments = {"-latest", "-products", "*", "-requires", "Microsoft.VisualStudio.Component.VC.Tools.x86.x64",
                      "-property", "installationPath", "-utf8"},
        .timeout = 30s,
        .printsUtf8 = true};
    const ProcessResult answer = host.run(vswhere, task.silent());
    if (!answer.succeeded() || answer.lastLine().isEmpty())
        return;
    const Result<QString> version =
        readTextFile(answer.lastLine() + R"(\VC\Auxiliary\Build\Microsoft.VCToolsVersion.default.txt)");
    if (!version)
        return;
    system.msvcVersion = version->trimmed();
    system.msvcFolder = answer.lastLine() + R"(\VC\Tools\MSVC\)" + system.msvcVersion;
}

void findWindowsSdk(SystemInfo &system) {
    for (const REGSAM view : bothViews) {
        const QString root = RegistryKey(HKEY_LOCAL_MACHINE, R"(SOFTWARE\Microsoft\Windows Kits\Installed Roots)", view)
                                 .text("KitsRoot10");
        if (root.isEmpty())
            continue;
        for (const QFileInfo &version : QDir(root + "/Include").entryInfoList({"10.*"}, QDir::Dirs)) {
            if (QFileInfo::exists(version.filePath() + "/um/windows.h") &&
                QVersionNumber::fromString(version.fileName()) > QVersionNumber::fromString(system.windowsSdkVersion)) {
                system.windowsSdkVersion = version.fileName();
                system.windowsSdkFolder = winpath::clean(root);
            }
        }
    }
}

QStringList registeredPythons(HKEY root) {
    QStringList programs;
    const QString base = QStringLiteral("Software\\Python");
    for (const QString &company : RegistryKey(root, base).subkeys()) {
        if (company == u"PyLauncher")
            continue;
        const QString companyPath = winpath::join(base, company);
        for (const QString &tag : RegistryKey(root, companyPath).subkeys()) {
            const RegistryKey install(root, winpath::join(companyPath, tag) + "\\InstallPath");
            const QString program = install.text("ExecutablePath");
            programs += program.isEmpty() ? winpath::join(install.text(""), "python.exe") : program;
        }
    }
    return programs;
}

} // namespace

SystemInfo readSystemInfo(const Host &host, const Task &task) {
    const QString control = QStringLiteral(R"(SYSTEM\CurrentControlSet\Control\)");
    const qint64 policy =
        RegistryKey(HKEY_LOCAL_MACHINE, control + "CI\\Policy").number("VerifiedAndReputablePolicyState");
    SystemInfo system{.windowsBuild = QOperatingSystemVersion::current().microVersion(),
                      .vcRuntimeVersion = vcRuntimeVersion(),
                      .longPaths =
                          RegistryKey(HKEY_LOCAL_MACHINE, control + "FileSystem").number("LongPathsEnabled") == 1,
                      .appControl = policy == 1   ? SystemInfo::AppControl::Enforcing
                                    : policy == 2 ? SystemInfo::AppControl::Evaluating
                                                  : SystemInfo::AppControl::Off};
    findMsvc(system, host, task);
    findWindowsSdk(system);
    return system;
}

QStringList findPythons(const Host &host) {
    QStringList programs = registeredPythons(HKEY_CURRENT_USER) + registeredPythons(HKEY_LOCAL_MACHINE);
    if (const Result<StoredEnvironment> environment = host.readEnvironment()) {
        for (const QString &folder : PathList(environment->newShell().value("PATH")).folders())
            programs += winpath::join(winpath::clean(folder), "python.exe");
    }
    // Not QFileInfo, which tries to follow the Store's aliases and may then call them missing.
    programs.removeIf([](const QString &program) {
        return !winpath::hasDrive(program) || GetFileAttributesW(wide(program)) == INVALID_FILE_ATTRIBUTES;
    });
    return programs;
}

} // namespace tandem::win32
