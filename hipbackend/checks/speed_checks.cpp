#include "hipbackend/checks/speed_checks.h"

#include "hipbackend/block.h"
#include "hipbackend/timing.h"

#include <bit>

namespace tandem::hip {
namespace {

constexpr unsigned blockSize = 256;

// These make of a word a float from 1 to 2 with so few digits that the triad rounds nothing.
constexpr unsigned fewDigits = 0x007fff00;
constexpr unsigned one = 0x3f800000;
constexpr float triadScale = 3;

// As in tandemFp32.
constexpr unsigned chains = 8;
constexpr unsigned stepsInARound = 16;
// Above this, the sum of the chains would be too large for a float to count exactly.
constexpr unsigned mostRounds = 1U << 16;
// Windows resets a GPU whose launch lasts two seconds. The work doubles only while a launch is shorter than this.
constexpr double longEnough = 0.008;

float triadInput(std::uint32_t position) {
    return std::bit_cast<float>((patternWord(position) & fewDigits) ^ one);
}

double perSecond(double amount, double seconds) {
    return seconds > 0 ? amount / seconds : 0;
}

} // namespace

Speed measureTriad(const Runtime &runtime, int device, const Module &kernels, std::size_t limit) {
    const std::size_t bytes = sizeThatFits(runtime, device, limit, 3);
    const auto count = static_cast<unsigned>(bytes / sizeof(float));
    const Block a(runtime, device, bytes);
    const Block b(runtime, device, bytes);
    const Block sum(runtime, device, bytes);
    const unsigned seed = freshSeed();
    kernels.launch("tandemFill", count, blockSize, a.address(), count, seed, fewDigits, one);
    kernels.launch("tandemFill", count, blockSize, b.address(), count, seed + count, fewDigits, one);

    const DeviceTimer timer(runtime, device);
    const double copySeconds = medianSeconds([&] {
        return timer.seconds(
            [&] { runtime.hipMemcpyAsync(sum.address(), a.address(), bytes, abi::deviceToDevice, nullptr); });
    });
    const unsigned quads = count / 4;
    const double seconds = medianSeconds(
        [&] {
            return timer.seconds([&] {
                kernels.launch("tandemTriad", quads, blockSize, sum.address(), a.address(), b.address(), triadScale,
                               quads);
            });
        },
        [&] { sum.clear(bytes); });
    const auto expected = [=](std::uint32_t i) {
        return std::bit_cast<std::uint32_t>(triadInput(seed + i) + triadScale * triadInput(seed + count + i));
    };
    return {.comparison = sum.compare(bytes, expected),
            .rate = perSecond(3.0 * static_cast<double>(bytes), seconds),
            .copyRate = perSecond(2.0 * static_cast<double>(bytes), copySeconds)};
}

Speed measureFp32(const Runtime &runtime, int device, const Module &kernels, std::size_t limit) {
    // At the usual limit, two million threads: several waves on the largest GPU, and a millisecond on the smallest.
    const auto threads = static_cast<unsigned>(limit / 128);
    const std::size_t bytes = threads * sizeof(float);
    const Block result(runtime, device, bytes);
    unsigned rounds = 1;
    const auto launch = [&] {
        kernels.launch("tandemFp32", threads, blockSize, result.address(), 1.0F, 1.0F, rounds, threads);
    };
    const DeviceTimer timer(runtime, device);
    const auto waited = [&] { return hostSeconds([&] { (void)timer.seconds(launch); }); };
    // A single wait may be long only because the GPU was asleep, or drawing.
    while (rounds < mostRounds && std::min({waited(), waited()}) < longEnough)
        rounds *= 2;

    const double seconds = medianSeconds([&] { return timer.seconds(launch); }, [&] { result.clear(bytes); });
    const unsigned steps = rounds * stepsInARound;
    const auto expected = [steps](std::uint32_t i) {
        const unsigned total = chains * (i % 1024 + steps) + chains * (chains - 1) / 2;
        return std::bit_cast<std::uint32_t>(static_cast<float>(total));
    };
    return {.comparison = result.compare(bytes, expected), .rate = perSecond(2.0 * chains * steps * threads, seconds)};
}

} // namespace tandem::hip
