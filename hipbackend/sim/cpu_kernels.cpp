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
#include "hipbackend/kernels/check.hip"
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

int runCheck(const Launch &launch) {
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

} // namespace

std::span<const CpuKernel> cpuKernels() {
    static const CpuKernel kernels[] = {{&checkSource, "tandemCheck", runCheck}};
    return kernels;
}

} // namespace tandem::hip::sim
