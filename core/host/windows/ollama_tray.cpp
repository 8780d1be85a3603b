#include "core/host/ollama_tray.h"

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

QString ollamaInstallFolder() {
    const QString key =
        R"(Software\Microsoft\Windows\CurrentVersion\Uninstall\{44E83376-CE68-45EB-8FC1-393500EB558C}_is1)";
    return win32::RegistryKey(HKEY_CURRENT_USER, key).text("InstallLocation");
}

QList<ProcessId> findOllamaTrays(const QString &trayProgram) {
    QList<ProcessId> trays;
    for (const RunningProcess &one : listProcesses()) {
        if (winpath::same(one.program, trayProgram) && isAlive(one.process) &&
            !isInAnotherSession(static_cast<DWORD>(one.process.id)))
            trays += one.process;
    }
    return trays;
}

void askOllamaTrayToQuit(const ProcessId &tray) {
    for (HWND window = nullptr; (window = FindWindowExW(nullptr, window, L"OllamaClass", nullptr)) != nullptr;) {
        DWORD owner = 0;
        GetWindowThreadProcessId(window, &owner);
        if (owner == tray.id)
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
