#include "core/host/ollama_tray.h"

namespace tandem::native {

QString ollamaInstallFolder() {
    return {};
}

QList<ProcessId> findOllamaTrays(const QString &) {
    return {};
}

void askOllamaTrayToQuit(const ProcessId &) {}

bool isRunAsAdministrator() {
    return false;
}

GpuCounters::Readings processGpuMemory() {
    return {};
}

} // namespace tandem::native
