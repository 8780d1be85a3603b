#include "hipbackend/checks/together_check.h"

#include "hipbackend/checks/speed_checks.h"

#include <atomic>
#include <deque>
#include <future>

namespace tandem::hip {

std::vector<Comparison> runTogetherCheck(const Runtime &runtime, const std::vector<Participant> &gpus,
                                         std::size_t limit) {
    std::deque<Module> kernels;
    for (const Participant &gpu : gpus) {
        runtime.hipSetDevice(gpu.device.index);
        kernels.emplace_back(runtime, gpu.measureCode);
    }

    std::atomic<std::size_t> inFirstRound = gpus.size();
    const auto work = [&](std::size_t i) {
        const auto round = [&] {
            Comparison comparison = measureFp32(runtime, gpus[i].device.index, kernels[i], limit).comparison;
            comparison.add(runKernelCheck(runtime, gpus[i].device, gpus[i].checkCode));
            return comparison;
        };
        Comparison total;
        try {
            total = round();
        } catch (...) {
            --inFirstRound;
            throw;
        }
        // A quick GPU goes on working, so that a slow one is never alone.
        for (--inFirstRound; inFirstRound > 0;)
            total.add(round());
        return total;
    };

    std::vector<std::future<Comparison>> running;
    running.reserve(gpus.size());
    for (std::size_t i = 0; i < gpus.size(); ++i)
        running.push_back(std::async(std::launch::async, work, i));
    std::vector<Comparison> results;
    results.reserve(gpus.size());
    for (std::future<Comparison> &one : running)
        results.push_back(one.get());
    return results;
}

} // namespace tandem::hip
