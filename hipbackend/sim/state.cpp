#include "hipbackend/sim/state.h"

#include "hipbackend/os/system.h"
#include "hipbackend/sim/version.h"
#include "hipbackend/sim/visibility.h"

#include <chrono>
#include <cstring>
#include <thread>

namespace tandem::hip::sim {
namespace {

State start() {
    const std::optional<Pc> pc = readPc();
    if (!pc)
        return {.startStatus = abi::unknown};
    if (pc->faults.contains("probe-crash"))
        os::crash();
    if (pc->faults.contains("probe-hang"))
        hang();
    const std::vector<Gpu> gpus = visibleGpus(pc->gpus);
    return {.startStatus = gpus.empty() ? abi::noDevice : abi::success,
            .gpus = gpus,
            .peers = pc->peers,
            .describesLinks = pc->describesLinks};
}

template <typename Number>
void put(char *bytes, std::size_t offset, Number value) {
    if (offset != abi::absent)
        std::memcpy(bytes + offset, &value, sizeof value);
}

} // namespace

State &startedState() {
    static State state = start();
    return state;
}

int &currentDevice() {
    thread_local int device = 0;
    return device;
}

int runtimeVersion() {
    const auto file = os::libraryFileAt(reinterpret_cast<const void *>(&runtimeVersion));
    const Version version = readVersion(file.parent_path()).value_or(Version{});
    return abi::version(version.major, version.minor, version.patch);
}

void hang() {
    for (;;)
        std::this_thread::sleep_for(std::chrono::seconds(1));
}

int fillProperties(const abi::Layout &layout, void *properties, int device) {
    return withState([&](const State &state) {
        if (!properties)
            return abi::invalidValue;
        if (!state.hasDevice(device))
            return abi::invalidDevice;

        const Gpu &gpu = state.gpus[device];
        auto *bytes = static_cast<char *>(properties);
        std::memset(bytes, 0, layout.size);
        gpu.name.copy(bytes + layout.name, abi::textSize - 1);
        gpu.arch.copy(bytes + layout.gcnArchName, abi::textSize - 1);
        put(bytes, layout.luid, gpu.luid);
        put(bytes, layout.totalGlobalMem, gpu.memory);
        // RDNA counts pairs of compute units.
        put(bytes, layout.multiProcessorCount, gpu.computeUnits / 2);
        if (&layout == &abi::r0600 && runtimeVersion() >= abi::firstVersionWithIntegrated)
            put(bytes, layout.integrated, gpu.integrated ? 1 : 0);
        return abi::success;
    });
}

} // namespace tandem::hip::sim
