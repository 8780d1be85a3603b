#include "hipbackend/checks/memory_check.h"

#include "hipbackend/block.h"
#include "hipbackend/buffer.h"

#include <deque>

namespace tandem::hip {
namespace {

using Words = std::vector<unsigned>;

constexpr unsigned blockSize = 256;
constexpr unsigned verifyThreads = 1U << 16;
constexpr unsigned memoryBlocks = 4;
constexpr unsigned allBits = ~0U;

Comparison verify(const Runtime &runtime, const Module &kernels, const Block &block, unsigned count, unsigned seed,
                  unsigned flip) {
    // A thread that does not run leaves a count that no thread could give.
    const Buffer<unsigned> wrongCounts(runtime, Words(verifyThreads, allBits));
    const Buffer<unsigned> firstWrong(runtime, Words(verifyThreads, allBits));
    kernels.launch("tandemVerify", verifyThreads, blockSize, block.address(), count, seed, flip, wrongCounts.address(),
                   firstWrong.address(), verifyThreads);
    runtime.hipDeviceSynchronize();

    std::size_t wrong = 0;
    for (const unsigned share : wrongCounts.read())
        wrong += share;
    Comparison comparison{.elements = count, .detail = wrong > 0 ? "the kernel that compares did not finish" : ""};
    if (const unsigned first = std::ranges::min(firstWrong.read()); first < count) {
        std::vector<std::uint32_t> found;
        block.read(first * sizeof(unsigned), sizeof(unsigned), found);
        comparison.noteWrong(first, patternWord(seed + first) ^ flip, found.front());
    }
    comparison.wrong = std::min<std::size_t>(wrong, count);
    return comparison;
}

} // namespace

Comparison runCopyCheck(const Runtime &runtime, int device, std::size_t limit) {
    const std::size_t bytes = sizeThatFits(runtime, device, std::min(limit, 16 * mebibyte), 1);
    const Block block(runtime, device, bytes);
    const std::uint32_t seed = freshSeed();
    block.clear(bytes);
    block.writePattern(bytes, seed);
    return block.compare(bytes, [seed](std::uint32_t position) { return patternWord(seed + position); });
}

Comparison runMemoryCheck(const Runtime &runtime, int device, const Module &kernels, std::size_t limit) {
    const std::size_t bytes = sizeThatFits(runtime, device, limit, memoryBlocks);
    const auto count = static_cast<unsigned>(bytes / sizeof(unsigned));
    std::deque<Block> blocks;
    for (unsigned i = 0; i < memoryBlocks; ++i)
        blocks.emplace_back(runtime, device, bytes);

    const unsigned seed = freshSeed();
    Comparison pass;
    for (const unsigned flip : {0U, allBits}) {
        // All are written before any is read, which shows two addresses that share a cell, and empties the cache.
        for (unsigned i = 0; i < memoryBlocks; ++i)
            kernels.launch("tandemFill", count, blockSize, blocks[i].address(), count, seed + i * count, allBits, flip);
        pass = {};
        for (unsigned i = 0; i < memoryBlocks; ++i)
            pass.add(verify(runtime, kernels, blocks[i], count, seed + i * count, flip));
        if (pass.wrong > 0)
            break;
    }
    return pass;
}

} // namespace tandem::hip
