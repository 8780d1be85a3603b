// HIP's calls for device memory.
#include "hipbackend/sim/state.h"

#include <cstring>

namespace tandem::hip::sim {
namespace {

std::uint64_t freeBytes(const State &state) {
    const Gpu &gpu = state.gpus[currentDevice()];
    return gpu.faults.contains("out-of-memory") ? 0 : gpu.memory - state.memory.used(currentDevice());
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT int hipMemGetInfo(std::size_t *available, std::size_t *total) {
    return withState([&](const State &state) {
        if (!available || !total)
            return abi::invalidValue;
        *available = freeBytes(state);
        *total = state.gpus[currentDevice()].memory;
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipMalloc(void **address, std::size_t size) {
    return withState([&](State &state) {
        if (!address)
            return abi::invalidValue;
        *address = nullptr;
        if (size == 0)
            return abi::success;
        if (size <= freeBytes(state))
            *address = state.memory.allocate(currentDevice(), size);
        return *address ? abi::success : abi::outOfMemory;
    });
}

TANDEM_SIM_EXPORT int hipFree(void *address) {
    return withState(
        [&](State &state) { return !address || state.memory.release(address) ? abi::success : abi::invalidValue; });
}

TANDEM_SIM_EXPORT int hipMemcpy(void *target, const void *source, std::size_t size, int kind) {
    return withState([&](const State &state) {
        const bool toDevice = kind == abi::hostToDevice || kind == abi::deviceToDevice;
        const bool fromDevice = kind == abi::deviceToHost || kind == abi::deviceToDevice;
        if (!toDevice && !fromDevice)
            return abi::invalidMemcpyDirection;
        if (size == 0)
            return abi::success;
        const auto fits = [&](const void *address, bool onDevice) {
            return onDevice ? state.memory.owner(address, size).has_value()
                            : address && !state.memory.owner(address, 1);
        };
        if (!fits(target, toDevice) || !fits(source, fromDevice))
            return abi::invalidValue;
        std::memmove(target, source, size);
        return abi::success;
    });
}

} // extern "C"
} // namespace tandem::hip::sim
