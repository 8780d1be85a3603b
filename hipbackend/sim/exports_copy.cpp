// HIP's calls that move or set memory.
#include "hipbackend/sim/state.h"

#include <algorithm>
#include <cstring>

namespace tandem::hip::sim {
namespace {

constexpr double secondsToStart = 8e-6;

struct Copy {
    void *target;
    const void *source;
    std::size_t size;
};

/// `faultPrefix` names the family of the GPU's faults that can spoil this copy.
void enqueue(Queue &queue, const Copy &copy, double rate, const Gpu &gpu, const std::string &faultPrefix) {
    const bool doesNothing = gpu.faults.contains(faultPrefix + "-does-nothing");
    const bool flipsBit = gpu.faults.contains(faultPrefix + "-flips-bit");
    const auto work = [=] {
        if (!doesNothing)
            std::memmove(copy.target, copy.source, copy.size);
        if (flipsBit)
            static_cast<unsigned char *>(copy.target)[copy.size / 2] ^= 0x10U;
    };
    queue.add(work, secondsToStart + static_cast<double>(copy.size) / rate);
}

int enqueueOnStream(State &state, const Copy &copy, int kind, void *stream, bool needsPinned) {
    const bool toDevice = kind == abi::hostToDevice || kind == abi::deviceToDevice;
    const bool fromDevice = kind == abi::deviceToHost || kind == abi::deviceToDevice;
    if (!toDevice && !fromDevice)
        return abi::invalidMemcpyDirection;
    const auto queue = state.queues.find(stream, currentDevice());
    if (!queue)
        return abi::invalidHandle;
    if (copy.size == 0)
        return abi::success;
    const auto fits = [&](const void *address, bool onDevice) {
        if (state.memory.owner(address, copy.size) == (onDevice ? queue->device() : pinned))
            return true;
        return !onDevice && !needsPinned && address && !state.memory.owner(address, 1);
    };
    if (!fits(copy.target, toDevice) || !fits(copy.source, fromDevice))
        return abi::invalidValue;
    const Gpu &gpu = state.gpus[queue->device()];
    // The same bit flipped on the way back would mend it.
    enqueue(*queue, copy, toDevice && fromDevice ? gpu.memoryRate / 2 : gpu.linkRate, gpu,
            toDevice ? "copy" : "readback");
    return abi::success;
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT int hipMemcpy(void *target, const void *source, std::size_t size, int kind) {
    return withState([&](State &state) {
        const int status = enqueueOnStream(state, {target, source, size}, kind, nullptr, false);
        state.queues.find(nullptr, currentDevice())->finish();
        return status;
    });
}

// A real runtime also takes memory that is not pinned, and then waits; Tandem never means to do that.
TANDEM_SIM_EXPORT int hipMemcpyAsync(void *target, const void *source, std::size_t size, int kind, void *stream) {
    return withState([&](State &state) { return enqueueOnStream(state, {target, source, size}, kind, stream, true); });
}

TANDEM_SIM_EXPORT int hipMemcpyPeer(void *target, int to, const void *source, int from, std::size_t size) {
    return withState([&](State &state) {
        if (!state.hasDevice(from) || !state.hasDevice(to))
            return abi::invalidDevice;
        if (state.memory.owner(target, size) != to || state.memory.owner(source, size) != from)
            return abi::invalidValue;
        const double out = state.gpus[from].linkRate;
        const double in = state.gpus[to].linkRate;
        // Without peer access, the two legs take turns.
        const double rate = state.enabledPeers.contains({from, to}) ? std::min(out, in) : 1 / (1 / out + 1 / in);
        Queue &arrivals = *state.queues.find(nullptr, to);
        enqueue(arrivals, {target, source, size}, rate, state.gpus[to], "peer-copy");
        // The sender's own work comes first, unless this is one of the runtimes that did not wait for it.
        (state.gpus[from].faults.contains("peer-copy-race") ? arrivals : *state.queues.find(nullptr, from)).finish();
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipMemset(void *target, int byte, std::size_t size) {
    return withState([&](State &state) {
        if (state.memory.owner(target, size) != currentDevice())
            return abi::invalidValue;
        state.queues.find(nullptr, currentDevice())->add([=] { std::memset(target, byte, size); }, secondsToStart);
        return abi::success;
    });
}

} // extern "C"
} // namespace tandem::hip::sim
