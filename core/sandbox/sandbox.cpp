#include "core/sandbox/sandbox.h"
#include "core/sandbox/pretend_apps.h"
#include "core/sandbox/pretend_models.h"

#include "core/base/win_path.h"
#include "core/env/environment_json.h"
#include "core/host/native.h"
#include "core/sandbox/findings.h"
#include "core/sandbox/installed_files.h"
#include "core/sandbox/profile.h"
#include "core/sandbox/sandbox_host.h"
#include "core/sandbox/stand_in_packages.h"

#include <QDir>
#include <QVersionNumber>

namespace tandem {
namespace {

using namespace sandbox;

const QString profileFolder = QStringLiteral(":/sandbox/profiles/");

// Each SDK brings its files and, as AMD's installer does, two machine variables with a final backslash.
QList<PackedFile> installSdks(const Profile &profile, const Binaries &binaries, Json &machineVariables) {
    QList<PackedFile> files;
    Json newestRoot;
    for (const QString &text : profile.sdkVersions) {
        const QVersionNumber version = QVersionNumber::fromString(text);
        const int major = version.majorVersion();
        const int minor = version.minorVersion();
        const QString root = QString::asprintf(R"(C:\Program Files\AMD\ROCm\%d.%d\)", major, minor);
        files += hipFiles(binaries, onDrive(root) + "/bin/", text);
        files += PackedFile{onDrive(root) + "/bin/clang" + native::platform().programSuffix, binaries.tool, true};
        newestRoot = toJson(StoredValue{.text = root});
        machineVariables.emplace(QString::asprintf("HIP_PATH_%d%d", major, minor).toStdString(), Json(newestRoot));
    }
    if (!newestRoot.is_null())
        machineVariables.emplace("HIP_PATH", std::move(newestRoot));
    return files;
}

QList<PackedFile> filesOf(Json pc, const Binaries &binaries) {
    const Profile profile = parseProfile(pc);
    Json environment = pc.at("environment");
    pc.erase("environment");
    QList<PackedFile> files = installSdks(profile, binaries, environment.at("machine"));
    for (const char *scope : {"user", "machine"})
        std::ignore = variablesFromJson(environment.at(scope));

    const auto hasDriver = [](const Adapter &adapter) { return !adapter.driverVersion.isEmpty(); };
    if (pc.value("driverRuntime", std::ranges::any_of(profile.devices.adapters, hasDriver)))
        files += PackedFile{onDrive(R"(C:\Windows\System32\amdhip64_7.dll)"), binaries.runtime};
    QStringList programs = profile.programs;
    programs += R"(C:\Windows\System32\cmd.exe)";
    if (profile.hasPython) {
        for (const char *name : {"python", "Scripts\\pip"})
            programs += winpath::join(pythonFolder, name + native::platform().programSuffix);
    }
    for (const QString &program : std::as_const(programs))
        files += PackedFile{onDrive(program), "This stands for a program on Tandem's pretend PC.\n", true};
    files += installedFiles(pc, binaries) + pretendAppFiles(pc) + pretendModelFiles(pc);
    for (const PackedFile &file : standInIndex(pc, binaries))
        files += PackedFile{"index/" + file.path, file.content};
    files += PackedFile{"tmp/.keep", {}};
    files += PackedFile{"environment.json", dumpJson(environment, 2)};
    // Last, because this file is what makes the folder a sandbox.
    files += PackedFile{"pc.json", dumpJson(pc, 2)};
    return withOneSpelling(files);
}

} // namespace

QStringList profileNames() {
    return QDir(profileFolder).entryList(QDir::Files).replaceInStrings(".json", "");
}

Result<> createSandbox(const QString &nativeFolder, const QString &profile, const QString &programFolder) {
    const bool isEmbedded = profileNames().contains(profile);
    if (!isEmbedded && profile != u"-" && !QFile::exists(profile))
        return Finding::fail(kinds::profileUnknown, {profile, profileNames().join(", ")});
    if (!QDir(nativeFolder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        return Finding::fail(kinds::sandboxFolderInUse, {nativeFolder});
    const Result<Binaries> binaries = readBinaries(programFolder);
    if (!binaries)
        return binaries.error();
    const Result<QString> text = readProfileText(isEmbedded ? profileFolder + profile + ".json" : profile);
    if (!text)
        return text.error();
    return readJsonText(*text, profile, [&](const Json &json) {
        return unpack(filesOf(withLocalVenv(withDefaults(json)), *binaries), nativeFolder);
    });
}

Result<std::unique_ptr<Host>> openSandbox(const QString &nativeFolder, const QString &programFolder) {
    if (nativeFolder.isEmpty() || !QFile::exists(nativeFolder + "/pc.json"))
        return Finding::fail(kinds::sandboxMissing, {nativeFolder});
    std::unique_ptr<Host> host = std::make_unique<SandboxHost>(nativeFolder, programFolder);
    if (const Result<StoredEnvironment> environment = host->readEnvironment(); !environment)
        return environment.error();
    return host;
}

} // namespace tandem
