#include "core/host/desktop.h"

namespace tandem::native {

QString installFolderOf(const QString &) {
    return {};
}

QString protocolCommand(const QString &) {
    return {};
}

QStringList uninstallCommands() {
    return {};
}

QStringList fixedDrives() {
    return {};
}

QList<ProcessId> findProcesses(const QString &) {
    return {};
}

void closeWindows(const ProcessId &, const QString &) {}

bool isRunAsAdministrator() {
    return false;
}

GpuCounters::Readings processGpuMemory() {
    return {};
}

} // namespace tandem::native
