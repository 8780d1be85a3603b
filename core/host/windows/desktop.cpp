#include "core/host/desktop.h"

#include "core/base/win_path.h"
#include "core/host/windows/counters.h"
#include "core/host/windows/registry.h"

namespace tandem::native {
namespace {

// Asking takes more rights than listing does, and may be refused for this user's own elevated program.
bool isInAnotherSession(DWORD process) {
    DWORD its = 0;
    DWORD ours = 0;
    return ProcessIdToSessionId(process, &its) && ProcessIdToSessionId(GetCurrentProcessId(), &ours) && its != ours;
}

} // namespace

QString installFolderOf(const QString &uninstallKey) {
    const QString key = R"(Software\Microsoft\Windows\CurrentVersion\Uninstall\)" + uninstallKey;
    return win32::RegistryKey(HKEY_CURRENT_USER, key).text("InstallLocation");
}

QString protocolCommand(const QString &scheme) {
    return win32::RegistryKey(HKEY_CURRENT_USER, R"(Software\Classes\)" + scheme + R"(\shell\open\command)").text("");
}

QStringList uninstallCommands() {
    const QString list = QStringLiteral(R"(Software\Microsoft\Windows\CurrentVersion\Uninstall)");
    QStringList commands;
    for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        for (const QString &program : win32::RegistryKey(root, list).subkeys())
            commands += win32::RegistryKey(root, list + u'\\' + program).text("UninstallString");
    }
    return commands;
}

// Asking a drive on the network, or one with no disc in it, can take many seconds.
QStringList fixedDrives() {
    QStringList roots;
    for (const QFileInfo &drive : QDir::drives()) {
        const QString root = QDir::toNativeSeparators(drive.filePath());
        if (GetDriveTypeW(win32::wide(root)) == DRIVE_FIXED)
            roots += root;
    }
    return roots;
}

QList<ProcessId> findProcesses(const QString &program) {
    QList<ProcessId> found;
    for (const RunningProcess &one : listProcesses()) {
        if (winpath::same(one.program, program) && isAlive(one.process) &&
            !isInAnotherSession(static_cast<DWORD>(one.process.id)))
            found += one.process;
    }
    return found;
}

void closeWindows(const ProcessId &process, const QString &windowClass) {
    const std::wstring name = windowClass.toStdWString();
    for (HWND window = nullptr; (window = FindWindowExW(nullptr, window, name.c_str(), nullptr)) != nullptr;) {
        DWORD owner = 0;
        GetWindowThreadProcessId(window, &owner);
        if (owner == process.id)
            PostMessageW(window, WM_CLOSE, 0, 0);
    }
}

bool isRunAsAdministrator() {
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened);
    const win32::Handle token(opened);
    TOKEN_ELEVATION_TYPE type = TokenElevationTypeDefault;
    DWORD size = 0;
    GetTokenInformation(token.get(), TokenElevationType, &type, sizeof(type), &size);
    // Wine gives every process such a token.
    return type == TokenElevationTypeFull && !win32::isWine();
}

GpuCounters::Readings processGpuMemory() {
    return win32::readProcessGpuMemory();
}

} // namespace tandem::native
