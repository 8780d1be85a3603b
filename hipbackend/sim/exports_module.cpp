// HIP's calls for loading and running kernels.
#include "hipbackend/os/system.h"
#include "hipbackend/sim/cpu_kernels.h"
#include "hipbackend/sim/state.h"

#include <algorithm>
#include <cstring>

namespace tandem::hip::sim {
namespace {

constexpr unsigned largestBlock = 1024;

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
    return withState([&](const State &state) {
        const CpuKernel *kernel = findKernel(state, function);
        if (!kernel || stream)
            return abi::invalidHandle;
        if (!arguments || extra)
            return abi::invalidValue;
        const bool isOneDimensional = gridY == 1 && gridZ == 1 && blockY == 1 && blockZ == 1;
        if (!isOneDimensional || gridX == 0 || blockX == 0 || blockX > largestBlock)
            return abi::invalidConfiguration;

        const Faults &faults = state.gpus[currentDevice()].faults;
        if (faults.contains("kernel-crash"))
            os::crash();
        if (faults.contains("kernel-hang"))
            hang();
        return kernel->run({.memory = state.memory,
                            .device = currentDevice(),
                            .blocks = gridX,
                            .blockSize = blockX,
                            .arguments = arguments,
                            .spoilResult = faults.contains("wrong-result")});
    });
}

} // extern "C"
} // namespace tandem::hip::sim
