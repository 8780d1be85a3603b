#pragma once

#include "core/base/task.h"
#include "core/host/gpu_counters.h"

namespace tandem::win32 {

/// Takes a second, because a load is the difference of two samples. A counter that Windows lacks is left empty.
[[nodiscard]] GpuCounters readGpuCounters(const Task &task);
/// The dedicated and the shared memory of every process on every GPU.
[[nodiscard]] GpuCounters::Readings readProcessGpuMemory();

} // namespace tandem::win32
