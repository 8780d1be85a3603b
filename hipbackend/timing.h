#pragma once

#include "hipbackend/stream.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>

namespace tandem::hip {

constexpr int timedRuns = 7;

/// Calls `run`, which gives seconds, once to warm up, and then takes the median. `beforeLast` can clear the target,
/// so that what is checked afterwards is the work of a timed run.
template <typename Run>
[[nodiscard]] double medianSeconds(Run run, const std::function<void()> &beforeLast = {}) {
    run();
    std::array<double, timedRuns> samples{};
    for (double &sample : samples) {
        if (beforeLast && &sample == &samples.back())
            beforeLast();
        sample = run();
    }
    std::ranges::sort(samples);
    return samples[timedRuns / 2];
}

/// The host's time for `work`, which must have finished when it returns.
template <typename Work>
[[nodiscard]] double hostSeconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times what is queued on one stream by the device's own clock. Throws Failure.
class DeviceTimer {
public:
    DeviceTimer(const Runtime &runtime, int device, void *stream = nullptr)
        : m_start(runtime, device, stream), m_end(runtime, device, stream) {}

    template <typename Queue>
    [[nodiscard]] double seconds(Queue queue) const {
        const double waited = hostSeconds([&] {
            m_start.record();
            queue();
            m_end.record();
            m_end.wait();
        });
        // On Windows the start may be stamped by the host's clock and the end by the device's, so that short work
        // seems to end before it began. The wait is then the best figure, and errs on the slow side.
        const double timed = m_end.secondsSince(m_start);
        return timed > 0 ? timed : waited;
    }

private:
    Event m_start;
    Event m_end;
};

} // namespace tandem::hip
