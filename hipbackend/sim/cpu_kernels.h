#pragma once

#include "hipbackend/kernels/sources.h"
#include "hipbackend/sim/memory.h"

#include <span>

namespace tandem::hip::sim {

struct Launch {
    const Memory &memory;
    int device;
    unsigned blocks;
    unsigned blockSize;
    void **arguments;
    bool spoilResult;
    bool spoilMemory;
    // What the kernel did, from which its time is made up.
    double bytes = 0;
    double operations = 0;
};

/// A kernel from hipbackend/kernels, compiled for the CPU.
struct CpuKernel {
    const KernelSource *source;
    const char *name;
    /// Returns a HIP status. Only one kernel may run at a time.
    int (*run)(Launch &launch);
};

[[nodiscard]] std::span<const CpuKernel> cpuKernels();

} // namespace tandem::hip::sim
