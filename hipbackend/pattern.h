#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace tandem::hip {

/// A word that looks random, and differs for every position.
[[nodiscard]] constexpr std::uint32_t patternWord(std::uint32_t position) {
    const std::uint32_t first = (position ^ (position >> 16)) * 0x85ebca6bU;
    const std::uint32_t second = (first ^ (first >> 13)) * 0xc2b2ae35U;
    return second ^ (second >> 16);
}

/// Where in the pattern to start, so that no earlier run's data can pass for this one's.
[[nodiscard]] std::uint32_t freshSeed();

/// How words that were found compare with those expected.
struct Comparison {
    std::size_t elements = 0;
    std::size_t wrong = 0;
    std::string detail; ///< The first wrong element, or empty.

    /// Compares the next words. `expected` is given each one's position.
    template <typename Expected>
    void add(std::span<const std::uint32_t> found, Expected expected) {
        auto position = static_cast<std::uint32_t>(elements);
        for (const std::uint32_t word : found) {
            if (const std::uint32_t right = expected(position); word != right)
                noteWrong(position, right, word);
            ++position;
        }
        elements += found.size();
    }

    void add(const Comparison &other);
    void noteWrong(std::size_t position, std::uint32_t expected, std::uint32_t found);
};

} // namespace tandem::hip
