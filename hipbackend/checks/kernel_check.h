#pragma once

#include "hipbackend/device.h"
#include "hipbackend/pattern.h"

#include <vector>

namespace tandem::hip {

/// Runs `code`, which is checkSource compiled for this device, on fresh random inputs, and compares every element
/// with the CPU's answer. Throws Failure.
[[nodiscard]] Comparison runKernelCheck(const Runtime &runtime, const Device &device, const std::vector<char> &code);

} // namespace tandem::hip
