#pragma once

#include "hipbackend/pattern.h"
#include "hipbackend/runtime.h"

#include <algorithm>
#include <vector>

namespace tandem::hip {

constexpr std::size_t kibibyte = 1024;
constexpr std::size_t mebibyte = 1024 * kibibyte;
/// Stands for the host where a device's index is expected.
constexpr int host = -1;

/// Memory on one device, or pinned on the host for every device. Sizes are whole words.
/// Every member but the destructor throws Failure, and has finished when it returns.
class Block {
public:
    Block(const Runtime &runtime, int place, std::size_t bytes);
    Block(const Block &) = delete;
    Block &operator=(const Block &) = delete;
    ~Block();

    [[nodiscard]] char *address() const { return m_address; }
    [[nodiscard]] int place() const { return m_place; }

    void clear(std::size_t bytes) const;
    void writePattern(std::size_t bytes, std::uint32_t seed) const;

    /// Compares the first `bytes` with what `expected` gives for each word's position.
    template <typename Expected>
    [[nodiscard]] Comparison compare(std::size_t bytes, Expected expected) const {
        Comparison comparison;
        std::vector<std::uint32_t> words;
        for (std::size_t offset = 0; offset < bytes; offset += pieceSize) {
            read(offset, std::min(pieceSize, bytes - offset), words);
            comparison.add(words, expected);
        }
        return comparison;
    }

    void read(std::size_t offset, std::size_t bytes, std::vector<std::uint32_t> &words) const;

private:
    static constexpr std::size_t pieceSize = 4 * mebibyte;

    const Runtime &m_runtime;
    int m_place;
    char *m_address = nullptr;
};

/// The largest power of two up to `limit` of which `count` blocks take at most half of the device's free memory.
/// Throws Failure if that is under a mebibyte.
[[nodiscard]] std::size_t sizeThatFits(const Runtime &runtime, int device, std::size_t limit, std::size_t count);

} // namespace tandem::hip
