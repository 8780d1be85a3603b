#include "hipbackend/sim/standin/llama_load.h"

#include "hipbackend/os/system.h"
#include "hipbackend/sim/visibility.h"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace tandem::hip::sim {
namespace {

constexpr double mebibyte = 1 << 20;
constexpr double workspace = 600 * mebibyte;
constexpr double cpuMemoryRate = 60e9;
constexpr double expertsOfLayer = 0.92;
constexpr double expertsUsed = 0.06;

struct PlayedModel {
    double bytes = 0;
    int layers = 0; ///< With the output.
    bool hasExperts = false;
};

// A hollow model is a header, and after it the size that the file stands for.
std::optional<PlayedModel> readPlayedModel(const std::string &path) {
    std::string start(1 << 20, '\0');
    std::ifstream file(os::toPath(path), std::ios::binary);
    file.read(start.data(), std::ssize(start));
    const std::string key = ".block_count";
    const size_t count = start.find(key);
    if (!start.starts_with("GGUF") || count == std::string::npos)
        return std::nullopt;
    const std::string mark = "tandem-hollow ";
    const size_t hollow = start.find(mark);
    return PlayedModel{hollow == std::string::npos ? static_cast<double>(std::filesystem::file_size(os::toPath(path)))
                                                   : std::stod(start.substr(hollow + mark.size(), 20)),
                       static_cast<unsigned char>(start[count + key.size() + 4]) + 1,
                       start.find("_exps") != std::string::npos};
}

std::vector<std::string> itemsOf(const std::string &list) {
    std::vector<std::string> items;
    std::istringstream stream(list);
    for (std::string item; std::getline(stream, item, ',');)
        items.push_back(item);
    return items;
}

/// In layers.
struct Share {
    LlamaDevice device;
    double whole = 0;
    double experts = 0; ///< Of layers that lie elsewhere, or that have left.
};

// By default it leaves an iGPU out if there is a card, and fills the rest.
std::optional<std::vector<Share>> sharesOf(const std::vector<LlamaDevice> &devices, const PlayedModel &model,
                                           LlamaOptions &options) {
    std::vector<Share> shares;
    if (!options.contains("-dev")) {
        const bool hasCard = std::ranges::any_of(devices, [](const LlamaDevice &one) { return !one.gpu.integrated; });
        double left = model.layers;
        for (const LlamaDevice &device : devices) {
            const double room = (static_cast<double>(device.gpu.memory) - 3 * workspace) / (model.bytes / model.layers);
            shares.push_back({device, device.gpu.integrated && hasCard ? 0 : std::clamp(room, 0.0, left)});
            left -= shares.back().whole;
        }
        return shares;
    }
    const std::vector<std::string> counts = itemsOf(options.contains("-ts") ? options["-ts"] : options["-ngl"]);
    for (const std::string &id : options["-dev"] == "none" ? std::vector<std::string>() : itemsOf(options["-dev"])) {
        const auto device = std::ranges::find(devices, id, &LlamaDevice::id);
        if (device == devices.end() || shares.size() >= counts.size())
            return std::nullopt;
        shares.push_back({*device, std::stod(counts[shares.size()])});
    }
    const double onSecond =
        options.contains("-ot") ? static_cast<double>(std::ranges::count(options["-ot"], '|') + 1) : 0;
    if (!shares.empty()) {
        shares.front().experts -= onSecond + (options.contains("--n-cpu-moe") ? std::stod(options["--n-cpu-moe"]) : 0);
        shares.back().experts += onSecond;
    }
    return shares;
}

} // namespace

std::vector<LlamaDevice> llamaDevices(const Pc &pc, bool isRocm) {
    std::vector<Gpu> gpus = isRocm ? visibleGpus(pc.gpus) : pc.gpus;
    if (!isRocm)
        std::ranges::reverse(gpus);
    const bool lacksLibraries =
        isRocm && os::variable("PATH").value_or("").find("_rocm_sdk_libraries") == std::string::npos;
    if (lacksLibraries || pc.faults.contains(isRocm ? "llama-no-rocm" : "llama-no-vulkan"))
        gpus.clear();
    std::vector<LlamaDevice> devices;
    devices.reserve(gpus.size());
    for (const Gpu &gpu : gpus)
        devices.push_back({(isRocm ? "ROCm" : "Vulkan") + std::to_string(devices.size()), gpu});
    return devices;
}

std::optional<LlamaLoad> loadAsLlama(const Pc &pc, bool isRocm, LlamaOptions options) {
    const std::optional<PlayedModel> model = readPlayedModel(options["-m"]);
    const auto shares = model ? sharesOf(llamaDevices(pc, isRocm), *model, options) : std::nullopt;
    if (!shares || pc.faults.contains("llama-load-fails")) {
        std::fputs("llama_model_load: error loading model: simulated\n", stderr);
        return std::nullopt;
    }
    const double layerBytes = model->bytes / model->layers;
    const double experts = model->hasExperts ? expertsOfLayer : 0;
    const double readOfLayer = 1 - experts + experts * expertsUsed;
    double cpuHolds = model->bytes;
    double cpuReads = model->bytes * readOfLayer;
    double seconds = 0.002;
    int used = 0;
    std::fprintf(stderr, "load_tensors: offloaded %s/%d layers to GPU\n", options["-ngl"].c_str(), model->layers);
    for (const Share &share : *shares) {
        const double held = layerBytes * (share.whole + share.experts * experts);
        const double read = layerBytes * (share.whole * readOfLayer + share.experts * experts * expertsUsed);
        if (held + workspace > static_cast<double>(share.device.gpu.memory)) {
            std::fprintf(stderr, "alloc_tensor_range: failed to allocate %s buffer\n", share.device.id.c_str());
            return std::nullopt;
        }
        std::fprintf(stderr, "load_tensors: %12s model buffer size = %8.2f MiB\n", share.device.id.c_str(),
                     held / mebibyte);
        cpuHolds -= held;
        cpuReads -= read;
        seconds += read / (share.device.gpu.memoryRate * (isRocm ? 0.7 : 0.8));
        used += held > 0 ? 1 : 0;
    }
    std::fprintf(stderr, "load_tensors:   CPU_Mapped model buffer size = %8.2f MiB\n",
                 std::max(cpuHolds, 0.0) / mebibyte);
    const double onCpu = std::max(cpuReads, 0.0) / cpuMemoryRate;
    return LlamaLoad{1 / (seconds / (isRocm ? 26 : 18) + onCpu / 6), 1 / (seconds + onCpu),
                     isRocm && used > 1 && pc.faults.contains("llama-split-wrong")};
}

} // namespace tandem::hip::sim
