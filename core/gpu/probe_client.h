#pragma once

#include "core/gpu/probe_events.h"
#include "core/gpu/stack.h"
#include "core/host/host.h"

namespace tandem {

/// One run of the probe. What it reported before a failure still holds.
struct ProbeRun : ProbeEvents {
    std::optional<Finding> failure; ///< Why it did not reach its end. Wrong data is not a failure of the probe.
};

/// Asks the stack's runtime for its GPUs, and fills in `devices` or `failure`.
void listDevices(const Host &host, Stack &stack, const Task &task);
/// Where the stack lists fewer GPUs than the driver has adapters, finds each one's number for HIP_VISIBLE_DEVICES.
void findMasks(const Host &host, Stack &stack, const QList<Adapter> &adapters, const Task &task);
/// The number for HIP_VISIBLE_DEVICES with which the stack's runtime, asked just now, shows this GPU and no other.
Result<int> confirmMask(const Host &host, const Stack &stack, const Gpu &gpu, const Task &task);
/// Runs the probe's checks, in one process, on GPUs that the stack lists. A single GPU is the only one visible.
/// The probe's progress is reported under `phase`.
[[nodiscard]] ProbeRun runProbe(const Host &host, const Stack &stack, const QList<Gpu> &gpus, const QStringList &checks,
                                const Task &task, const QString &phase = {});
/// Has the stack's compiler build the probe's kernels for an architecture. It needs no GPU.
Result<> compileKernels(const Host &host, const Stack &stack, const QString &arch, const Task &task);
/// A command that sees every GPU, whatever masks the user has set.
[[nodiscard]] Command unmaskedCommand(const QString &nativeProgram);

} // namespace tandem
