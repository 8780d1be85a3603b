#pragma once

#include "core/machine/arrangement.h"
#include "core/packages/venv.h"

namespace tandem {

/// A GPU as a program must address it right now.
struct GpuTarget {
    Gpu gpu;
    Stack stack;
    Venv venv;
    int index = 0; ///< Its place in that stack's device list.
};

// All of these block, so call them on a worker thread.

/// Looks up `name`, which is igpu, dgpu or a PCI address. It never settles for another GPU.
Result<GpuTarget> locateGpu(const Host &host, const Settings &settings, const QString &name, const Task &task);

/// Runs a program on its stack with that GPU alone visible. `commandLine` is the program and its arguments.
/// An interactive one gets Tandem's own input and output; otherwise its lines go to the task.
Result<ProcessResult> runOnGpu(const Host &host, const GpuTarget &target, const QStringList &commandLine,
                               bool interactive, const Task &task);
Result<> openTerminalOnGpu(const Host &host, const GpuTarget &target);

} // namespace tandem
