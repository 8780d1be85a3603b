#pragma once

#include "hipbackend/checks/kernel_check.h"

namespace tandem::hip {

/// A GPU, with checkSource and measureSource compiled for it.
struct Participant {
    const Device &device;
    const std::vector<char> &checkCode;
    const std::vector<char> &measureCode;
};

/// Keeps all the GPUs computing at once until each has finished a round of checked work, and gives their results in
/// order. Throws Failure.
[[nodiscard]] std::vector<Comparison> runTogetherCheck(const Runtime &runtime, const std::vector<Participant> &gpus,
                                                       std::size_t limit);

} // namespace tandem::hip
