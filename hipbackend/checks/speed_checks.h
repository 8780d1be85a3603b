#pragma once

#include "hipbackend/module.h"
#include "hipbackend/pattern.h"

/// `kernels` is measureSource, loaded on the device, and `limit` the largest block to use. Both throw Failure.
namespace tandem::hip {

struct Speed {
    Comparison comparison;
    double rate = 0;     ///< Bytes read and written, or floating-point operations, in a second.
    double copyRate = 0; ///< Triad only: the same for the runtime's own copy within the device.
};

[[nodiscard]] Speed measureTriad(const Runtime &runtime, int device, const Module &kernels, std::size_t limit);
[[nodiscard]] Speed measureFp32(const Runtime &runtime, int device, const Module &kernels, std::size_t limit);

} // namespace tandem::hip
