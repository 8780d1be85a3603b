#pragma once

#include "core/machine/arrangement.h"
#include "core/python/venv.h"

namespace tandem {

/// A GPU as a program must address it right now.
struct GpuTarget {
    Gpu gpu;
    Stack stack;
    Venv venv;
    int mask = 0;                   ///< Its number in HIP_VISIBLE_DEVICES, for that stack.
    std::optional<Stack> venvStack; ///< For the venv's own programs, which load no other runtime.
    /// Why the driver's runtime does not load. A user's program takes that one, unless another is beside it.
    std::optional<Finding> driverFailure;
    QList<std::pair<Gpu, int>> more; ///< Further GPUs that the program sees, each with its number.
};

/// `name` is igpu, dgpu, a PCI address, a GPU's number, or a part of the name of only one. It never settles for another
/// GPU.
Result<Placement> findGpu(const QString &name, const Arrangement &arrangement, const Settings &settings,
                          const QList<Gpu> &gpus);
/// A command, as yet without a program, that has the GPU's stack and sees that GPU alone.
[[nodiscard]] Command commandOnGpu(const Host &host, const GpuTarget &target);

// All of these block, so call them on a worker thread.

/// Surveys the PC, and looks `name` up as findGpu() does. With `mayUseDriver`, a PC that was never set up gives the
/// driver's runtime.
Result<GpuTarget> locateGpu(const Host &host, const Settings &settings, const QString &name, const Task &task,
                            bool mayUseDriver = false);

/// `names` is "all", for the chosen GPUs, or several names between commas. They get one stack that lists them all.
Result<GpuTarget> locateGpus(const Host &host, const Settings &settings, const QString &names, const Task &task);

/// Runs a program on its stack with that GPU alone visible. `commandLine` is the program and its arguments.
/// An interactive one gets Tandem's own input and output; otherwise its lines go to the task.
Result<ProcessResult> runOnGpu(const Host &host, const GpuTarget &target, const QStringList &commandLine,
                               bool interactive, const Task &task);
Result<> openTerminalOnGpu(const Host &host, const GpuTarget &target);

} // namespace tandem
