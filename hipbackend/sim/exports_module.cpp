// HIP's calls for loading and running kernels.
#include "hipbackend/os/system.h"
#include "hipbackend/sim/cpu_kernels.h"
#include "hipbackend/sim/state.h"

#include <algorithm>
#include <cstring>

namespace tandem::hip::sim {
namespace {

constexpr unsigned largestBlock = 1024;
// 64 lanes, two operations to a multiply-add, 2.5 GHz.
constexpr double operationsPerUnit = 64 * 2 * 2.5e9;

auto findModule(State &state, const void *handle) {
    return std::find_if(state.modules.begin(), state.modules.end(),
                        [&](const LoadedModule &loaded) { return &loaded == handle; });
}

bool holds(const LoadedModule &loaded, const CpuKernel &kernel) {
    return loaded.code.sourceName == kernel.source->name;
}

/// The kernel behind a function handle, if a module on the current device holds it.
const CpuKernel *findKernel(const State &state, const void *handle) {
    for (const CpuKernel &kernel : cpuKernels()) {
        for (const LoadedModule &loaded : state.modules) {
            if (&kernel == handle && loaded.device == currentDevice() && holds(loaded, kernel))
                return &kernel;
        }
    }
    return nullptr;
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT int hipModuleLoadData(void **handle, const void *image) {
    return withState([&](State &state) {
        if (!handle || !image)
            return abi::invalidValue;
        const auto code = CodeObject::decode(static_cast<const char *>(image));
        if (!code)
            return abi::invalidImage;
        const Gpu &gpu = state.gpus[currentDevice()];
        if (code->target != gpu.arch || gpu.faults.contains("no-code"))
            return abi::noBinaryForGpu;
        state.modules.push_back({currentDevice(), *code});
        *handle = &state.modules.back();
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipModuleUnload(void *handle) {
    return withState([&](State &state) {
        const auto loaded = findModule(state, handle);
        if (loaded == state.modules.end())
            return abi::invalidHandle;
        state.modules.erase(loaded);
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipModuleGetFunction(const void **function, void *handle, const char *name) {
    return withState([&](State &state) {
        if (!function || !name)
            return abi::invalidValue;
        const auto loaded = findModule(state, handle);
        if (loaded == state.modules.end())
            return abi::invalidHandle;
        for (const CpuKernel &kernel : cpuKernels()) {
            if (holds(*loaded, kernel) && std::strcmp(kernel.name, name) == 0) {
                *function = &kernel;
                return abi::success;
            }
        }
        return abi::notFound;
    });
}

TANDEM_SIM_EXPORT int hipModuleLaunchKernel(void *function, unsigned gridX, unsigned gridY, unsigned gridZ,
                                            unsigned blockX, unsigned blockY, unsigned blockZ, unsigned /*sharedBytes*/,
                                            void *stream, void **arguments, void **extra) {
    return withState([&](State &state) {
        const CpuKernel *kernel = findKernel(state, function);
        if (!kernel || stream)
            return abi::invalidHandle;
        if (!arguments || extra)
            return abi::invalidValue;
        const bool isOneDimensional = gridY == 1 && gridZ == 1 && blockY == 1 && blockZ == 1;
        if (!isOneDimensional || gridX == 0 || blockX == 0 || blockX > largestBlock)
            return abi::invalidConfiguration;

        const int device = currentDevice();
        const Gpu &gpu = state.gpus[device];
        if (gpu.faults.contains("kernel-crash"))
            os::crash();
        if (gpu.faults.contains("kernel-hang"))
            hang();
        if (gpu.faults.contains("unplug")) {
            unplug(gpu);
            return abi::launchFailure;
        }

        Queue &queue = *state.queues.find(nullptr, device);
        queue.finish();
        const bool hasCompany =
            std::ranges::any_of(state.modules, [&](const auto &other) { return other.device != device; });
        Launch launch{.memory = state.memory,
                      .device = device,
                      .blocks = gridX,
                      .blockSize = blockX,
                      .arguments = arguments,
                      .spoilResult =
                          gpu.faults.contains("wrong-result") || (hasCompany && gpu.faults.contains("wrong-together")),
                      .spoilMemory = gpu.faults.contains("bad-memory")};
        const int status = kernel->run(launch);
        queue.add([] {}, launch.bytes / gpu.memoryRate +
                             launch.operations / (std::max(gpu.computeUnits, 1) * operationsPerUnit));
        return status;
    });
}

} // extern "C"
} // namespace tandem::hip::sim
