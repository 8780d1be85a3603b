#pragma once

#include "core/machine/machine.h"

/// Which GPUs a build of llama.cpp is shown, and what its list of them means.
namespace tandem::models {

/// A GPU as one build lists it.
struct Device {
    QString id; ///< Such as Vulkan0.
    QString name;
    qint64 free = 0;
    bool isIntegrated = false;
    std::optional<qint64> ownMemory; ///< Of an iGPU. What it holds beyond this comes out of the system's memory.
    qint64 heldByOthers = 0;         ///< Of its own memory, by the system's counters.
};

/// `lines` are those of --list-devices. `usage` has an entry for each of the machine's adapters.
[[nodiscard]] QList<Device> devicesIn(const QStringList &lines, const Machine &machine, const QList<GpuUsage> &usage);
/// A warning for each card of which other programs hold much.
[[nodiscard]] Findings crowdingOf(const QList<Device> &devices);
/// HIP_VISIBLE_DEVICES for the GPUs that the venv's ROCm can run in one process; empty if that is all of them.
/// `machine` needs Part::Runtimes.
[[nodiscard]] QString maskForRocm(const Machine &machine);

} // namespace tandem::models
