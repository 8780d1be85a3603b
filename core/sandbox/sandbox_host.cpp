#include "core/sandbox/sandbox_host.h"

#include "core/base/findings.h"
#include "core/base/win_path.h"
#include "core/env/environment_json.h"
#include "core/gpu/catalogue.h"
#include "core/host/files.h"
#include "core/host/findings.h"
#include "core/host/http.h"
#include "core/host/native.h"
#include "core/plan/elevated.h"
#include "core/sandbox/cached_json.h"
#include "core/sandbox/findings.h"
#include "core/sandbox/profile.h"
#include "core/sandbox/stand_in_packages.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>

namespace tandem::sandbox {
namespace {

// What a folder made under C:\ inherits: every signed-in user may modify it.
const QString inheritedSecurity =
    QStringLiteral("O:BUD:AI(A;OICIID;FA;;;BA)(A;OICIID;FA;;;SY)(A;OICIID;0x1200a9;;;BU)(A;OICIID;0x1301bf;;;AU)");

template <Scope scope>
Variables variablesIn(const Json &environment) {
    return variablesFromJson(environment.value(scopeId(scope).toStdString(), Json::object()));
}

std::optional<QString> nameInAnyCase(const QString &folder, const QString &name) {
    if (QFileInfo::exists(folder + u'/' + name))
        return name;
    const QStringList names =
        QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Unsorted);
    const auto match = std::ranges::find_if(
        names, [&](const QString &other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
    return match == names.end() ? std::nullopt : std::optional(*match);
}

// Windows ignores case; the file system below may not. Most paths exist as they are spelled, or all but their end does.
QString existingSpelling(QString path, qsizetype driveSize) {
    qsizetype end = path.size();
    while (end > driveSize && !QFileInfo::exists(path.left(end)))
        end = path.lastIndexOf(u'/', end - 1);
    for (const QString &name : path.mid(end).split(u'/', Qt::SkipEmptyParts)) {
        const std::optional<QString> found = nameInAnyCase(path.left(end), name);
        if (!found)
            break;
        path.replace(end + 1, name.size(), *found);
        end += 1 + found->size();
    }
    return path;
}

// A server on this PC, or a folder, is the user's own and needs no stand-in.
bool isWithinReach(const QUrl &address) {
    return address.isLocalFile() || http::isLoopback(address.host());
}

Finding accessDenied(const QString &what) {
    return Finding::fail(kinds::writeFailed, {what, QStringLiteral("access is denied (simulated)")});
}

} // namespace

QString pretendPython() {
    return winpath::join(pythonFolder, "python" + native::platform().programSuffix);
}

SandboxHost::SandboxHost(const QString &nativeFolder, const QString &programFolder)
    : Host(programFolder), m_folder(QFileInfo(nativeFolder).canonicalFilePath()),
      m_isWindows(profile().details.health.system == SystemKind::Windows) {}

Findings SandboxHost::caveats() const {
    return realPython().isEmpty() ? Findings{Finding::skipped(kinds::sandboxWithoutPython)} : Findings();
}

QString SandboxHost::nativePath(const QString &given) const {
    const QString path = !m_isWindows && given.startsWith(u'/') ? "C:" + given : given;
    // Such as --python /usr/bin/python3. A network or relative path leads nowhere on the pretend PC.
    if (!winpath::hasDrive(path))
        return path.startsWith(u'/') && !path.startsWith("//") ? path : m_folder + "/nowhere";
    const QString cleaned = winpath::clean(path);
    const QString drive = m_folder + "/drive_" + cleaned[0].toLower();
    const QString below = cleaned.mid(3).replace(u'\\', u'/');
    return QDir::toNativeSeparators(below.isEmpty() ? drive : existingSpelling(drive + u'/' + below, drive.size()));
}

QString SandboxHost::windowsPath(const QString &nativePath) const {
    const QString path = pathOnWindows(nativePath);
    return !m_isWindows && winpath::hasDrive(path) ? path.mid(2).replace(u'\\', u'/') : path;
}

QString SandboxHost::pathOnWindows(const QString &nativePath) const {
    const QString path = QDir::cleanPath(QDir::fromNativeSeparators(nativePath));
    const QString drives = m_folder + "/drive_";
    if (path.startsWith(drives, Qt::CaseInsensitive) && path.size() > drives.size())
        return winpath::clean(path[drives.size()].toUpper() + QStringLiteral(":\\") + path.mid(drives.size() + 1));
    // A venv names the real Python's folder as its home.
    const bool isPythonHome = !QDir(path).entryList({"python3", "python.exe"}, QDir::Files).isEmpty();
    return isPythonHome ? pythonFolder : Host::windowsPath(nativePath);
}

QString SandboxHost::nativeUrl(const QString &url) const {
    const QUrl address(url);
    const QStringList played{catalogue().indexes.first(), catalogue().nightlyIndexes.first(), catalogue().tritonIndex};
    const auto isThere = [&](const QString &index) { return QUrl(index).host() == address.host(); };
    if (isWithinReach(address) ||
        (!std::ranges::any_of(catalogue().indexes + played, isThere) && !address.host().endsWith(".amd.com")))
        return url;
    // The stand-in index plays the first of each kind; AMD's others are empty.
    const bool isPlayed = std::ranges::any_of(
        played, [&](const QString &index) { return address.matches(QUrl(index), QUrl::StripTrailingSlash); });
    return fileUrl(m_folder + (isPlayed ? "/index/" : "/nowhere/"));
}

RemoteFile SandboxHost::nativeFile(const RemoteFile &file) const {
    if (file.url != catalogue().privatePython.url || isWithinReach(QUrl(file.url)))
        return file;
    return {.url = fileUrl(m_folder + "/index/" + standInPythonArchive), .name = file.name};
}

QStringList SandboxHost::cliCommand() const {
    return Host::cliCommand() + QStringList{"--sandbox", QDir::toNativeSeparators(m_folder)};
}

Result<Profile> SandboxHost::readProfile() const {
    return readCachedJson<parseProfile>(m_folder + "/pc.json");
}

// readVariables(), with which every survey starts, reports a profile that cannot be read.
Profile SandboxHost::profile() const {
    const Result<Profile> read = readProfile();
    return read ? *read : Profile();
}

Devices SandboxHost::devices() const {
    Devices present = profile().devices;
    // The simulated runtime leaves this file when its fault pulls a GPU out.
    present.adapters.removeIf([this](const Adapter &adapter) {
        return QFile::exists(m_folder + "/unplugged-" + QString(adapter.pci).replace(u':', u'-'));
    });
    return present;
}

QList<GpuUsage> SandboxHost::usage(const QList<Adapter> &adapters, const Task &) const {
    const Profile pc = profile();
    QList<GpuUsage> found;
    for (const Adapter &adapter : adapters)
        found += pc.usage.value(adapter.pci);
    return found;
}

int SandboxHost::testMebibytes() const {
    return profile().testMebibytes;
}

SystemInfo SandboxHost::system(const Task &) const {
    return profile().system;
}

Health SandboxHost::health() const {
    return profile().details.health;
}

LibraryFacts SandboxHost::library(const QString &path) const {
    return profile().details.libraries.value(winpath::key(path));
}

QStringList SandboxHost::pythonCandidates() const {
    const std::optional<QList<PretendPython>> pythons = profile().details.pythons;
    if (!pythons)
        return profile().hasPython ? QStringList{pretendPython()} : QStringList();
    QStringList paths;
    for (const PretendPython &python : *pythons)
        paths += python.path;
    return paths;
}

std::optional<qint64> SandboxHost::freeBytes(const QString &path) const {
    return profile().details.drives.value(path.left(2).toUpper(), profile().freeBytes);
}

QStringList SandboxHost::systemRuntimes() const {
    QStringList paths;
    for (const PretendRuntime &runtime : m_isWindows ? QList<PretendRuntime>() : profile().details.runtimes)
        paths += runtime.path;
    return paths;
}

ProxySettings SandboxHost::systemProxy() const {
    return {.servers = profile().details.systemProxy};
}

ShellEnvironment SandboxHost::builtInVariables() const {
    const ShellEnvironment ofWindows{{"SYSTEMDRIVE", "C:"},
                                     {"SYSTEMROOT", R"(C:\Windows)"},
                                     {"PROGRAMFILES", R"(C:\Program Files)"},
                                     {"USERPROFILE", R"(C:\Users\Demo)"},
                                     {"APPDATA", R"(C:\Users\Demo\AppData\Roaming)"},
                                     {"LOCALAPPDATA", R"(C:\Users\Demo\AppData\Local)"}};
    ShellEnvironment variables = m_isWindows ? ofWindows : ShellEnvironment();
    variables.insert(profile().details.builtIn);
    return variables;
}

Result<Variables> SandboxHost::readVariables(Scope scope) const {
    if (const Result<Profile> read = readProfile(); !read)
        return read.error();
    if (scope == Scope::User && m_elevated)
        return Finding::fail(kinds::registryUnreadable, {QStringLiteral("HKCU")},
                             "an elevated process may be another user");
    const QString path = m_folder + "/environment.json";
    return scope == Scope::User ? readCachedJson<variablesIn<Scope::User>>(path)
                                : readCachedJson<variablesIn<Scope::Machine>>(path);
}

Result<> SandboxHost::writeVariable(Scope scope, const QString &name, const MaybeValue &value) {
    // Only an administrator may write the machine's key, and an elevated process may be another user.
    if ((scope == Scope::Machine) != m_elevated)
        return accessDenied(name);
    const QString path = m_folder + "/environment.json";
    return readJsonFile(path, [&](Json json) {
        Json &variables = json.emplace(scopeId(scope).toStdString(), Json::object()).first.value();
        std::string spelling = name.toStdString();
        for (const auto &variable : variables.items()) {
            if (name.compare(QString::fromStdString(variable.key()), Qt::CaseInsensitive) == 0)
                spelling = variable.key();
        }
        if (value)
            variables[spelling] = toJson(value);
        else
            variables.erase(spelling);
        return Host::writeFile(path, dumpJson(json, 2), false);
    });
}

Result<> SandboxHost::checkWritable(const QString &nativePath) const {
    const QString path = windowsPath(nativePath);
    return isLocked(path) && !m_elevated ? Result<>(accessDenied(path)) : Result<>();
}

Result<> SandboxHost::writeFile(const QString &nativePath, const QByteArray &content, bool executable) {
    const Result<> allowed = checkWritable(nativePath);
    return allowed ? Host::writeFile(nativePath, content, executable) : allowed;
}

Result<> SandboxHost::removeFile(const QString &nativePath) {
    const Result<> allowed = checkWritable(nativePath);
    return allowed ? Host::removeFile(nativePath) : allowed;
}

Result<> SandboxHost::movePath(const QString &nativeFrom, const QString &nativeTo) {
    const Result<> allowed = checkWritable(nativeTo);
    return allowed ? Host::movePath(nativeFrom, nativeTo) : allowed;
}

Result<int> SandboxHost::elevate(const QByteArray &request) {
    if (profile().faults.contains("elevation-declined"))
        return Finding::skipped(kinds::elevationDeclined);
    m_elevated = true;
    const QScopeGuard lower([this] { m_elevated = false; });
    return static_cast<int>(performElevated(*this, request));
}

QStringList SandboxHost::lockedFolders() const {
    const Result<QString> list = readTextFile(m_folder + "/locked.txt");
    return list ? list->split(u'\n', Qt::SkipEmptyParts) : QStringList();
}

bool SandboxHost::isLocked(const QString &path) const {
    return std::ranges::any_of(lockedFolders(), [&](const QString &folder) { return winpath::isWithin(path, folder); });
}

bool SandboxHost::isOpenToUsers(const QString &path) const {
    static const QRegularExpression systemFolder(R"(^C:\\(WINDOWS|PROGRAM FILES|PROGRAM FILES \(X86\))(\\|$))");
    return !isLocked(path) && !winpath::key(path).contains(systemFolder);
}

bool SandboxHost::hasOpenParent(const QString &path) const {
    const QString parent = winpath::parent(path);
    return !winpath::parent(parent).isEmpty() && isOpenToUsers(parent);
}

Result<QString> SandboxHost::folderSecurity(const QString &path) const {
    return isLocked(path) ? lockedSecurity : inheritedSecurity;
}

Result<> SandboxHost::setFolderSecurity(const QString &path, const QString &sddl) {
    if (!m_elevated)
        return accessDenied(path);
    QStringList folders = lockedFolders();
    folders.removeAll(winpath::key(path));
    if (sddl == lockedSecurity)
        folders += winpath::key(path);
    const QString list = m_folder + "/locked.txt";
    return folders.isEmpty() ? Host::removeFile(list) : Host::writeFile(list, folders.join(u'\n').toUtf8(), false);
}

} // namespace tandem::sandbox
