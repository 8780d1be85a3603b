#pragma once

#include "hipbackend/abi.h"
#include "hipbackend/sim/code_object.h"
#include "hipbackend/sim/memory.h"
#include "hipbackend/sim/pc.h"
#include "hipbackend/sim/queue.h"

#include <list>
#include <mutex>

namespace tandem::hip::sim {

struct LoadedModule {
    int device;
    CodeObject code;
};

/// All that one loaded copy of the simulated runtime knows.
struct State {
    int startStatus = abi::success;
    std::vector<Gpu> gpus;
    bool peers = false;
    bool describesLinks = false;
    std::set<std::pair<int, int>> enabledPeers;
    Memory memory;
    Queues queues;
    std::list<LoadedModule> modules;
    std::mutex mutex;

    [[nodiscard]] bool hasDevice(int index) const { return index >= 0 && index < static_cast<int>(gpus.size()); }
    [[nodiscard]] bool arePeers(int a, int b) const {
        return peers && a != b && !gpus[a].integrated && !gpus[b].integrated;
    }
};

/// The first call is HIP's start-up: it reads the PC and the masks, and may crash or hang.
[[nodiscard]] State &startedState();

/// The calling thread's device.
[[nodiscard]] int &currentDevice();

/// The version in `.hipVersion` beside this copy of the library.
[[nodiscard]] int runtimeVersion();

[[noreturn]] void hang();

/// Fills a hipDeviceProp_t. Returns a HIP status.
[[nodiscard]] int fillProperties(const abi::Layout &layout, void *properties, int device);

/// Runs the body of a HIP call under the lock, unless start-up failed.
template <typename Body>
int withState(Body body) {
    State &state = startedState();
    if (state.startStatus != abi::success)
        return state.startStatus;
    const std::lock_guard lock(state.mutex);
    return body(state);
}

} // namespace tandem::hip::sim
