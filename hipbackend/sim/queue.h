#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <map>
#include <memory>

namespace tandem::hip::sim {

using Clock = std::chrono::steady_clock;

/// A stream. Its work is done only when someone waits for it, so a missing wait shows as wrong data.
class Queue {
public:
    /// A point in the queue.
    struct Mark {
        std::size_t position = 0;
        double seconds = 0;        ///< The pretended time of all the work up to here.
        Clock::time_point dueAt{}; ///< When a real device would have got here.
    };

    explicit Queue(int device) : m_device(device) {}

    [[nodiscard]] int device() const { return m_device; }
    [[nodiscard]] const Mark &end() const { return m_end; }
    [[nodiscard]] bool hasReached(const Mark &mark) const { return m_end.position - m_waiting.size() >= mark.position; }

    void add(std::function<void()> work, double seconds);
    void runTo(const Mark &mark);
    void finish() { runTo(m_end); }

private:
    int m_device;
    std::deque<std::function<void()>> m_waiting;
    Mark m_end;
};

struct QueueEvent {
    int device = 0;
    bool isTimed = true;
    std::shared_ptr<Queue> queue; ///< Null until it is recorded.
    Queue::Mark mark;
};

/// Every stream and event, by its handle.
class Queues {
public:
    [[nodiscard]] void *create(int device);
    /// Null unless the handle is a stream of that device. A null handle is the device's default stream.
    [[nodiscard]] std::shared_ptr<Queue> find(void *handle, int device);
    /// Null unless create() gave the handle.
    [[nodiscard]] std::shared_ptr<Queue> find(void *handle) const;
    void destroy(void *handle) { m_created.erase(handle); }

    /// Gives the time at which a real device would have finished.
    Clock::time_point finishDevice(int device);
    void finishAll();

    std::map<void *, std::unique_ptr<QueueEvent>> events;

private:
    std::map<int, std::shared_ptr<Queue>> m_defaults;
    std::map<void *, std::shared_ptr<Queue>> m_created;
};

} // namespace tandem::hip::sim
