#include "core/host/windows/windows_host.h"

#include "core/base/findings.h"
#include "core/host/findings.h"
#include "core/host/windows/counters.h"
#include "core/host/windows/devices.h"
#include "core/host/windows/health.h"
#include "core/host/windows/internet.h"
#include "core/host/windows/prerequisites.h"
#include "core/host/windows/registry.h"
#include "core/host/windows/security.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QStandardPaths>

#include <objbase.h>

namespace tandem {
namespace {

using win32::RegistryKey;
using win32::wide;

constexpr UINT broadcastMilliseconds = 5000;

RegistryKey environmentKey(Scope scope, REGSAM access) {
    if (scope == Scope::User)
        return {HKEY_CURRENT_USER, "Environment", access};
    return {HKEY_LOCAL_MACHINE, R"(SYSTEM\CurrentControlSet\Control\Session Manager\Environment)", access};
}

} // namespace

QString WindowsHost::dataFolder() const {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Tandem";
}

Devices WindowsHost::devices() const {
    return win32::listDevices();
}

SystemInfo WindowsHost::system(const Task &task) const {
    return win32::readSystemInfo(*this, task);
}

Health WindowsHost::health() const {
    return win32::readHealth();
}

LibraryFacts WindowsHost::library(const QString &path) const {
    return win32::readLibrary(path);
}

QStringList WindowsHost::pythonCandidates() const {
    return win32::findPythons(*this);
}

QList<GpuUsage> WindowsHost::usage(const QList<Adapter> &adapters, const Task &task) const {
    const GpuCounters counters = win32::readGpuCounters(task);
    QList<GpuUsage> found;
    for (const Adapter &adapter : adapters)
        found += counters.usageOf(adapter.luid);
    return found;
}

ProxySettings WindowsHost::systemProxy() const {
    return win32::readProxySettings();
}

ProxySettings WindowsHost::systemProxyFor(const QString &url) const {
    return win32::resolveProxyScript(systemProxy(), url);
}

// The variables that Windows makes itself, and which are therefore as right in Tandem's block as in a new one.
ShellEnvironment WindowsHost::builtInVariables() const {
    ShellEnvironment variables;
    for (const char *name :
         {"ALLUSERSPROFILE", "APPDATA", "COMMONPROGRAMFILES", "COMMONPROGRAMFILES(X86)", "COMMONPROGRAMW6432",
          "COMPUTERNAME", "HOMEDRIVE", "HOMEPATH", "LOCALAPPDATA", "PROGRAMDATA", "PROGRAMFILES", "PROGRAMFILES(X86)",
          "PROGRAMW6432", "PUBLIC", "SYSTEMDRIVE", "SYSTEMROOT", "USERPROFILE"}) {
        if (qEnvironmentVariableIsSet(name))
            variables.insert(name, qEnvironmentVariable(name));
    }
    return variables;
}

Result<Variables> WindowsHost::readVariables(Scope scope) const {
    return environmentKey(scope, KEY_QUERY_VALUE).variables();
}

Result<> WindowsHost::writeVariable(Scope scope, const QString &name, const MaybeValue &value) {
    return environmentKey(scope, KEY_SET_VALUE | KEY_QUERY_VALUE).write(name, value);
}

void WindowsHost::announceEnvironment() {
    // A window that does not answer is no fault of the change, so the result is not looked at.
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"), SMTO_ABORTIFHUNG,
                        broadcastMilliseconds, nullptr);
}

DWORD WindowsHost::shellExecute(SHELLEXECUTEINFOW &launch) {
    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const DWORD status = ShellExecuteExW(&launch) ? ERROR_SUCCESS : GetLastError();
    if (SUCCEEDED(com))
        CoUninitialize();
    return status;
}

Result<int> WindowsHost::elevate(const QByteArray &request) {
    // A Path can be longer than a command line, so the request travels in a file. Its hash is on the command line,
    // which cannot be altered once the user has agreed.
    const QString file = QDir::toNativeSeparators(dataFolder() + "/elevation-request.json");
    if (const Result<> written = writeFile(file, request, false); !written)
        return written.error();
    const auto tidy = qScopeGuard([&file] { QFile::remove(file); });
    const QString program = ownProgram("tandem-cli");
    // A Windows path cannot hold a quote, and this one does not end in a backslash.
    const QString arguments =
        "elevated \"" + file + "\" " + QCryptographicHash::hash(request, QCryptographicHash::Sha256).toHex();

    SHELLEXECUTEINFOW launch{};
    launch.cbSize = sizeof(launch);
    launch.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    launch.hwnd = GetForegroundWindow();
    launch.lpVerb = L"runas";
    launch.lpFile = wide(program);
    launch.lpParameters = wide(arguments);
    launch.nShow = SW_HIDE;
    const DWORD status = shellExecute(launch);
    if (status == ERROR_CANCELLED)
        return Finding::skipped(kinds::elevationDeclined);
    if (status != ERROR_SUCCESS || !launch.hProcess)
        return Finding::fail(kinds::elevationFailed, {}, win32::errorText(status));

    // It cannot be ended from here, and what it did can be read back only once it is over.
    const win32::Handle process(launch.hProcess);
    DWORD exitCode = 0;
    if (WaitForSingleObject(process.get(), INFINITE) != WAIT_OBJECT_0 || !GetExitCodeProcess(process.get(), &exitCode))
        return Finding::fail(kinds::elevationFailed, {}, win32::errorText(GetLastError()));
    return static_cast<int>(exitCode);
}

bool WindowsHost::isOpenToUsers(const QString &path) const {
    return win32::isOpenToUsers(path);
}

bool WindowsHost::hasOpenParent(const QString &path) const {
    return win32::hasOpenParent(path);
}

Result<QString> WindowsHost::folderSecurity(const QString &path) const {
    return win32::folderSecurity(path);
}

Result<> WindowsHost::setFolderSecurity(const QString &path, const QString &sddl) {
    return win32::setFolderSecurity(path, sddl);
}

std::unique_ptr<Host> realHost(const QString &programFolder) {
    return std::make_unique<WindowsHost>(programFolder);
}

} // namespace tandem
