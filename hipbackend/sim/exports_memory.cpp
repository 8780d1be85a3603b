// HIP's calls for allocating memory.
#include "hipbackend/sim/state.h"

namespace tandem::hip::sim {
namespace {

std::uint64_t freeBytes(const State &state) {
    const Gpu &gpu = state.gpus[currentDevice()];
    return gpu.faults.contains("out-of-memory") ? 0 : gpu.memory - state.memory.used(currentDevice());
}

int release(void *address, bool isPinned) {
    return withState([&](State &state) {
        // Freeing waits for the work that may still use the memory.
        state.queues.finishAll();
        const bool isRightKind = (state.memory.owner(address, 1) == pinned) == isPinned;
        return !address || (isRightKind && state.memory.release(address)) ? abi::success : abi::invalidValue;
    });
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT int hipMemGetInfo(std::size_t *available, std::size_t *total) {
    return withState([&](const State &state) {
        if (!available || !total || state.gpus[currentDevice()].faults.contains("no-memory-info"))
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
    return release(address, false);
}

TANDEM_SIM_EXPORT int hipHostMalloc(void **address, std::size_t size, unsigned flags) {
    return withState([&](State &state) {
        if (!address || size == 0 || flags != abi::hostMallocPortable)
            return abi::invalidValue;
        *address = state.memory.allocate(pinned, size);
        return *address ? abi::success : abi::outOfMemory;
    });
}

TANDEM_SIM_EXPORT int hipHostFree(void *address) {
    return release(address, true);
}

} // extern "C"
} // namespace tandem::hip::sim
