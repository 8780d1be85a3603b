#include "hipbackend/sim/queue.h"

#include <algorithm>

namespace tandem::hip::sim {

void Queue::add(std::function<void()> work, double seconds) {
    m_waiting.push_back(std::move(work));
    const auto duration = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
    m_end = {m_end.position + 1, m_end.seconds + seconds, std::max(m_end.dueAt, Clock::now()) + duration};
}

void Queue::runTo(const Mark &mark) {
    for (; !hasReached(mark); m_waiting.pop_front())
        m_waiting.front()();
}

void *Queues::create(int device) {
    const auto queue = std::make_shared<Queue>(device);
    m_created[queue.get()] = queue;
    return queue.get();
}

std::shared_ptr<Queue> Queues::find(void *handle, int device) {
    if (!handle)
        return m_defaults.try_emplace(device, std::make_shared<Queue>(device)).first->second;
    const std::shared_ptr<Queue> queue = find(handle);
    return queue && queue->device() == device ? queue : nullptr;
}

std::shared_ptr<Queue> Queues::find(void *handle) const {
    const auto found = m_created.find(handle);
    return found == m_created.end() ? nullptr : found->second;
}

Clock::time_point Queues::finishDevice(int device) {
    Queue &usual = *find(nullptr, device);
    usual.finish();
    Clock::time_point dueAt = usual.end().dueAt;
    for (const auto &[handle, queue] : m_created) {
        if (queue->device() == device) {
            queue->finish();
            dueAt = std::max(dueAt, queue->end().dueAt);
        }
    }
    return dueAt;
}

void Queues::finishAll() {
    for (const auto &[device, queue] : m_defaults)
        queue->finish();
    for (const auto &[handle, queue] : m_created)
        queue->finish();
}

} // namespace tandem::hip::sim
