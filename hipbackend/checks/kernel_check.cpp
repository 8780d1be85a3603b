#include "hipbackend/checks/kernel_check.h"

#include "hipbackend/buffer.h"
#include "hipbackend/module.h"

#include <random>

namespace tandem::hip {
namespace {

using Words = std::vector<unsigned>;

constexpr unsigned blockSize = 256;
constexpr unsigned elementCount = (1U << 20) + 3;
static_assert(elementCount % blockSize != 0, "The last block must be a partial one");

Words randomWords() {
    std::mt19937 generator(freshSeed());
    Words words(elementCount);
    for (unsigned &word : words)
        word = static_cast<unsigned>(generator());
    return words;
}

Words expectedWords(const Words &a, const Words &b) {
    Words words(elementCount);
    for (unsigned i = 0; i < elementCount; ++i)
        words[i] = (a[i] * b[i] + i) ^ ((a[i] >> 20) * (b[i] >> 20));
    return words;
}

Words inverted(Words words) {
    for (unsigned &word : words)
        word = ~word;
    return words;
}

} // namespace

Comparison runKernelCheck(const Runtime &runtime, const Device &device, const std::vector<char> &code) {
    const Words a = randomWords();
    const Words b = randomWords();
    const Words expected = expectedWords(a, b);

    runtime.hipSetDevice(device.index);
    const Module loaded(runtime, code);
    const Buffer<unsigned> deviceA(runtime, a);
    const Buffer<unsigned> deviceB(runtime, b);
    // Every bit starts out wrong, so an element that the kernel skips cannot pass by chance.
    const Buffer<unsigned> target(runtime, inverted(expected));

    loaded.launch("tandemCheck", elementCount, blockSize, deviceA.address(), deviceB.address(), target.address(),
                  elementCount);
    runtime.hipDeviceSynchronize();
    Comparison comparison;
    comparison.add(target.read(), [&](std::uint32_t position) { return expected[position]; });
    return comparison;
}

} // namespace tandem::hip
