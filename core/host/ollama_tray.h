#pragma once

#include "core/host/gpu_counters.h"
#include "core/host/processes.h"

/// What only Windows has of Ollama: an installer and a tray program. The Linux file finds neither.
namespace tandem::native {

/// The folder that Ollama's installer recorded; empty if there is none.
[[nodiscard]] QString ollamaInstallFolder();
/// The processes of this session that run `trayProgram`, going by its whole path.
[[nodiscard]] QList<ProcessId> findOllamaTrays(const QString &trayProgram);
/// Posts what the tray's own Quit menu posts.
void askOllamaTrayToQuit(const ProcessId &tray);
/// Whether Tandem was started with "Run as administrator", so that what it starts would have those rights too.
[[nodiscard]] bool isRunAsAdministrator();
/// The bytes that each process holds on each GPU, dedicated and shared, by the counters' instance names.
[[nodiscard]] GpuCounters::Readings processGpuMemory();

} // namespace tandem::native
