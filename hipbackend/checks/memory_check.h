#pragma once

#include "hipbackend/module.h"
#include "hipbackend/pattern.h"

/// `limit` is the largest block to use, in bytes. Both throw Failure.
namespace tandem::hip {

/// Sends fresh data to the device and back.
[[nodiscard]] Comparison runCopyCheck(const Runtime &runtime, int device, std::size_t limit);

/// Fills four blocks with a pattern that depends on the address and reads it back, and then does the same with every
/// bit inverted. `kernels` is measureSource, loaded on the device.
[[nodiscard]] Comparison runMemoryCheck(const Runtime &runtime, int device, const Module &kernels, std::size_t limit);

} // namespace tandem::hip
