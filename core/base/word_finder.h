#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tandem {

/// Finds any of many ASCII words in one pass (Aho and Corasick's automaton), so that only the few lines that
/// matter meet a regular expression. Case is ignored, and a space in a word stands for any run of blanks.
class WordFinder {
public:
    struct Found {
        size_t word = 0; ///< Its place in the list.
        size_t end = 0;  ///< The place in the text just after it.
    };

    explicit WordFinder(const std::vector<std::string_view> &words);
    /// Replaces `found`, in the order in which the words end.
    void find(std::string_view text, std::vector<Found> &found) const;

private:
    std::array<uint8_t, 256> m_columns{};
    uint32_t m_width = 1;
    std::vector<uint32_t> m_steps; ///< A row for each state. A cell is the start of the next row, and a flag.
    std::vector<std::vector<size_t>> m_wordsAt;
};

/// The parts of "one|two|three".
[[nodiscard]] std::vector<std::string_view> alternatives(std::string_view words);

} // namespace tandem
