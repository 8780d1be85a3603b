#pragma once

#include "core/base/result.h"
#include "core/host/process.h"

/// Processes that outlive Tandem. Each is known by its id and its start time, never by its name.
namespace tandem::native {

/// The system gives an id out again; the start time tells the two apart.
struct ProcessId {
    qint64 id = 0;
    qint64 started = 0;
    bool operator==(const ProcessId &) const = default;
};

struct RunningProcess {
    ProcessId process;
    qint64 parent = 0;
    QString program;
};

// windows/processes.cpp and linux/processes.cpp each implement these.

/// Those that this user may look at.
[[nodiscard]] QList<RunningProcess> listProcesses();
/// The native paths of its program and its libraries; none if this user may not look into it.
[[nodiscard]] QStringList loadedFiles(const ProcessId &process);
[[nodiscard]] bool isAlive(const ProcessId &process);
/// Ends it at once, if it is still the same process.
void endProcess(const ProcessId &process);
/// The environment of a program that the user starts now. Tandem's own is as old as Tandem.
Result<QProcessEnvironment> freshEnvironment();
/// The process shares no handle with Tandem. Its output replaces `nativeLog`, or is dropped if that is empty.
Result<ProcessId> startDetached(const Command &command, const QProcessEnvironment &inherited, const QString &nativeLog);
/// The TCP ports on which it listens at 127.0.0.1, or at every IPv4 address.
[[nodiscard]] QList<int> loopbackPorts(const ProcessId &process);
/// Whether a server could listen on this port of 127.0.0.1. It connects to nothing.
[[nodiscard]] bool isPortFree(int port);

} // namespace tandem::native
