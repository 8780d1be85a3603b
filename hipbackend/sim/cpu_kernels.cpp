#include "hipbackend/sim/cpu_kernels.h"

#include "hipbackend/abi.h"

namespace tandem::hip::sim {
namespace {

// What HIP's language gives a kernel.
struct Coordinate {
    unsigned x = 0;
};
Coordinate blockDim;
Coordinate blockIdx;
Coordinate threadIdx;

#define __global__
#define __device__
#include "hipbackend/kernels/check.hip"
#include "hipbackend/kernels/measure.hip"
#undef __device__
#undef __global__

template <typename Value>
Value argument(const Launch &launch, int position) {
    return *static_cast<Value *>(launch.arguments[position]);
}

template <typename Element>
bool isOnDevice(const Launch &launch, const Element *array, std::size_t count) {
    return launch.memory.owner(array, count * sizeof(Element)) == launch.device;
}

template <typename Body>
void forEachThread(const Launch &launch, Body body) {
    blockDim.x = launch.blockSize;
    for (blockIdx.x = 0; blockIdx.x < launch.blocks; ++blockIdx.x) {
        for (threadIdx.x = 0; threadIdx.x < launch.blockSize; ++threadIdx.x)
            body();
    }
}

int runCheck(Launch &launch) {
    const auto *a = argument<const unsigned *>(launch, 0);
    const auto *b = argument<const unsigned *>(launch, 1);
    auto *result = argument<unsigned *>(launch, 2);
    const auto count = argument<unsigned>(launch, 3);
    if (!isOnDevice(launch, a, count) || !isOnDevice(launch, b, count) || !isOnDevice(launch, result, count))
        return abi::illegalAddress;

    forEachThread(launch, [&] { tandemCheck(a, b, result, count); });
    if (launch.spoilResult && count > 0)
        result[count / 2] ^= 1U;
    return abi::success;
}

int runFill(Launch &launch) {
    auto *words = argument<unsigned *>(launch, 0);
    const auto count = argument<unsigned>(launch, 1);
    const auto seed = argument<unsigned>(launch, 2);
    const auto mask = argument<unsigned>(launch, 3);
    const auto flip = argument<unsigned>(launch, 4);
    if (!isOnDevice(launch, words, count))
        return abi::illegalAddress;

    forEachThread(launch, [&] { tandemFill(words, count, seed, mask, flip); });
    // A bit that is stuck at one.
    if (launch.spoilMemory && count > 0)
        words[count / 3] |= 1U << 12;
    return abi::success;
}

int runVerify(Launch &launch) {
    const auto *words = argument<const unsigned *>(launch, 0);
    const auto count = argument<unsigned>(launch, 1);
    const auto seed = argument<unsigned>(launch, 2);
    const auto flip = argument<unsigned>(launch, 3);
    auto *wrongCounts = argument<unsigned *>(launch, 4);
    auto *firstWrong = argument<unsigned *>(launch, 5);
    const auto threads = argument<unsigned>(launch, 6);
    if (!isOnDevice(launch, words, count) || !isOnDevice(launch, wrongCounts, threads) ||
        !isOnDevice(launch, firstWrong, threads))
        return abi::illegalAddress;

    forEachThread(launch, [&] { tandemVerify(words, count, seed, flip, wrongCounts, firstWrong, threads); });
    return abi::success;
}

int runTriad(Launch &launch) {
    auto *sum = argument<Quad *>(launch, 0);
    const auto *a = argument<const Quad *>(launch, 1);
    const auto *b = argument<const Quad *>(launch, 2);
    const auto scale = argument<float>(launch, 3);
    const auto count = argument<unsigned>(launch, 4);
    if (!isOnDevice(launch, sum, count) || !isOnDevice(launch, a, count) || !isOnDevice(launch, b, count))
        return abi::illegalAddress;

    forEachThread(launch, [&] { tandemTriad(sum, a, b, scale, count); });
    if (launch.spoilResult && count > 0)
        sum[count / 2].x += 1;
    launch.bytes = 3.0 * count * sizeof(Quad);
    return abi::success;
}

int runFp32(Launch &launch) {
    auto *result = argument<float *>(launch, 0);
    const auto factor = argument<float>(launch, 1);
    const auto step = argument<float>(launch, 2);
    const auto rounds = argument<unsigned>(launch, 3);
    const auto count = argument<unsigned>(launch, 4);
    if (!isOnDevice(launch, result, count))
        return abi::illegalAddress;

    forEachThread(launch, [&] { tandemFp32(result, factor, step, rounds, count); });
    if (launch.spoilResult && count > 0)
        result[count / 2] += 1;
    launch.operations = 2.0 * 8 * 16 * rounds * count;
    return abi::success;
}

} // namespace

std::span<const CpuKernel> cpuKernels() {
    static const CpuKernel kernels[] = {{&checkSource, "tandemCheck", runCheck},
                                        {&measureSource, "tandemFill", runFill},
                                        {&measureSource, "tandemVerify", runVerify},
                                        {&measureSource, "tandemTriad", runTriad},
                                        {&measureSource, "tandemFp32", runFp32}};
    return kernels;
}

} // namespace tandem::hip::sim
