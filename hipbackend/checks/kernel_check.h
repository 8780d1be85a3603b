#pragma once

#include "hipbackend/device.h"

#include <vector>

namespace tandem::hip {

struct KernelResult {
    std::size_t elements = 0;
    std::size_t wrong = 0;
    std::string detail; ///< The first wrong element, or empty.
};

/// Runs `code`, which is checkSource compiled for this device, on fresh random inputs, and compares every element
/// with the CPU's answer. Throws Failure.
[[nodiscard]] KernelResult runKernelCheck(const Runtime &runtime, const Device &device, const std::vector<char> &code);

} // namespace tandem::hip
