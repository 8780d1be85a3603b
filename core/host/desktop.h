#pragma once

#include "core/host/gpu_counters.h"
#include "core/host/processes.h"

/// Other programs on a Windows desktop. The Linux file finds none.
namespace tandem::native {

/// The folder that an installer recorded for this user, under that name in the list of installed programs; empty if
/// there is none.
[[nodiscard]] QString installFolderOf(const QString &uninstallKey);
/// As Host::protocolCommand().
[[nodiscard]] QString protocolCommand(const QString &scheme);
/// As Host::uninstallCommands().
[[nodiscard]] QStringList uninstallCommands();
/// Their roots, such as C:\.
[[nodiscard]] QStringList fixedDrives();
/// The processes of this session that run `program`, going by its whole path.
[[nodiscard]] QList<ProcessId> findProcesses(const QString &program);
/// Asks the process's windows of one class to close.
void closeWindows(const ProcessId &process, const QString &windowClass);
/// Whether Tandem was started with "Run as administrator", so that what it starts would have those rights too.
[[nodiscard]] bool isRunAsAdministrator();
/// The bytes that each process holds on each GPU, dedicated and shared, by the counters' instance names.
[[nodiscard]] GpuCounters::Readings processGpuMemory();

} // namespace tandem::native
