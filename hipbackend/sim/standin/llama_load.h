#pragma once

#include "hipbackend/sim/pc.h"

#include <map>

/// How the stand-in for llama-server places a model, and how fast that makes it. It holds no weights.
namespace tandem::hip::sim {

struct LlamaDevice {
    std::string id;
    Gpu gpu;
};

struct LlamaLoad {
    double promptRate = 0;
    double tokenRate = 0;
    bool isWrong = false;
};

using LlamaOptions = std::map<std::string, std::string>;

/// Vulkan lists the GPUs in another order than HIP. Without its libraries, the ROCm build lists none, and says nothing.
[[nodiscard]] std::vector<LlamaDevice> llamaDevices(const Pc &pc, bool isRocm);
/// It logs as llama.cpp does, and gives nothing if the model does not load.
[[nodiscard]] std::optional<LlamaLoad> loadAsLlama(const Pc &pc, bool isRocm, LlamaOptions options);

} // namespace tandem::hip::sim
