// HIP's calls for streams, events and waiting.
#include "hipbackend/sim/state.h"

#include <thread>

namespace tandem::hip::sim {
namespace {

/// Runs `body`, and then lets pass, outside the lock, the time that it names.
template <typename Body>
int waitWith(Body body) {
    Clock::time_point dueAt;
    const int status = withState([&](State &state) { return body(state, dueAt); });
    // A sleep on Windows lasts a whole tick, which is longer than most of these.
    while (Clock::now() < dueAt)
        std::this_thread::yield();
    return status;
}

QueueEvent *findEvent(State &state, void *handle) {
    const auto found = state.queues.events.find(handle);
    return found == state.queues.events.end() ? nullptr : found->second.get();
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT int hipDeviceSynchronize() {
    return waitWith([](State &state, Clock::time_point &dueAt) {
        dueAt = state.queues.finishDevice(currentDevice());
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipStreamCreateWithFlags(void **handle, unsigned flags) {
    return withState([&](State &state) {
        if (!handle || flags != abi::streamNonBlocking)
            return abi::invalidValue;
        *handle = state.queues.create(currentDevice());
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipStreamSynchronize(void *handle) {
    return waitWith([&](State &state, Clock::time_point &dueAt) {
        const auto queue = handle ? state.queues.find(handle) : state.queues.find(nullptr, currentDevice());
        if (!queue)
            return abi::invalidHandle;
        queue->finish();
        dueAt = queue->end().dueAt;
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipStreamDestroy(void *handle) {
    return withState([&](State &state) {
        const auto queue = state.queues.find(handle);
        if (!queue)
            return abi::invalidHandle;
        queue->finish();
        state.queues.destroy(handle);
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipEventCreateWithFlags(void **handle, unsigned flags) {
    return withState([&](State &state) {
        if (!handle || (flags & ~abi::eventDisableTiming) != 0)
            return abi::invalidValue;
        auto event = std::make_unique<QueueEvent>(QueueEvent{.device = currentDevice(), .isTimed = flags == 0});
        *handle = event.get();
        state.queues.events[*handle] = std::move(event);
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipEventRecord(void *handle, void *stream) {
    return withState([&](State &state) {
        QueueEvent *event = findEvent(state, handle);
        const auto queue = state.queues.find(stream, currentDevice());
        if (!event || !queue || event->device != queue->device())
            return abi::invalidHandle;
        event->queue = queue;
        event->mark = queue->end();
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipEventSynchronize(void *handle) {
    return waitWith([&](State &state, Clock::time_point &dueAt) {
        const QueueEvent *event = findEvent(state, handle);
        if (event && event->queue) {
            event->queue->runTo(event->mark);
            dueAt = event->mark.dueAt;
        }
        return event ? abi::success : abi::invalidHandle;
    });
}

TANDEM_SIM_EXPORT int hipEventElapsedTime(float *milliseconds, void *startHandle, void *endHandle) {
    return withState([&](State &state) {
        const QueueEvent *start = findEvent(state, startHandle);
        const QueueEvent *end = findEvent(state, endHandle);
        if (!milliseconds)
            return abi::invalidValue;
        if (!start || !end || !start->isTimed || !end->isTimed || !start->queue || start->queue != end->queue)
            return abi::invalidHandle;
        if (!end->queue->hasReached(end->mark))
            return abi::notReady;
        *milliseconds = static_cast<float>((end->mark.seconds - start->mark.seconds) * 1000);
        if (state.gpus[end->device].faults.contains("time-runs-backwards"))
            *milliseconds = -*milliseconds;
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipEventDestroy(void *handle) {
    return withState(
        [&](State &state) { return state.queues.events.erase(handle) ? abi::success : abi::invalidHandle; });
}

} // extern "C"
} // namespace tandem::hip::sim
