#pragma once

#include "hipbackend/sim/pc.h"

namespace tandem::hip::sim {

/// Applies HIP_VISIBLE_DEVICES, or else CUDA_VISIBLE_DEVICES, as native Windows does: a mask filters and never
/// reorders, and it ends at its first entry that is not a valid index.
[[nodiscard]] std::vector<Gpu> visibleGpus(const std::vector<Gpu> &gpus);

} // namespace tandem::hip::sim
