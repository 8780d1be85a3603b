#include "core/base/word_finder.h"

#include <algorithm>

namespace tandem {
namespace {

constexpr uint32_t endsWord = uint32_t{1} << 31;

uint8_t lower(char letter) {
    return static_cast<uint8_t>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

} // namespace

WordFinder::WordFinder(const std::vector<std::string_view> &words) : m_wordsAt(1) {
    m_columns[' '] = m_columns['\t'] = static_cast<uint8_t>(m_width++);
    for (const std::string_view word : words) {
        for (const char letter : word) {
            if (m_columns[lower(letter)] == 0)
                m_columns[lower(letter)] = static_cast<uint8_t>(m_width++);
        }
    }
    std::copy_n(&m_columns['a'], 26, &m_columns['A']);

    m_steps.resize(m_width);
    for (size_t i = 0; i < words.size(); ++i) {
        uint32_t row = 0;
        for (const char letter : words[i]) {
            const size_t cell = row + m_columns[lower(letter)];
            if (m_steps[cell] == 0) {
                m_steps[cell] = static_cast<uint32_t>(m_steps.size());
                m_steps.resize(m_steps.size() + m_width);
                m_wordsAt.emplace_back();
            }
            row = m_steps[cell];
        }
        m_wordsAt[row / m_width].push_back(i);
    }

    // Breadth first, each state takes its missing steps from the longest suffix that is a state too.
    struct State {
        uint32_t row = 0;
        uint32_t suffix = 0;
        bool followsBlank = false;
    };
    const uint32_t blank = m_columns[' '];
    std::vector<State> queue(1);
    for (size_t i = 0; i < queue.size(); ++i) {
        const State state = queue[i];
        for (uint32_t column = 0; column < m_width; ++column) {
            uint32_t &step = m_steps[state.row + column];
            const uint32_t fallback = state.row == 0 ? 0 : m_steps[state.suffix + column];
            if (step == 0) {
                step = column == blank && state.followsBlank ? state.row : fallback;
                continue;
            }
            const std::vector<size_t> &inherited = m_wordsAt[fallback / m_width];
            std::vector<size_t> &own = m_wordsAt[step / m_width];
            own.insert(own.end(), inherited.begin(), inherited.end());
            queue.push_back({step, fallback, column == blank});
        }
    }
    for (uint32_t &step : m_steps)
        step |= m_wordsAt[step / m_width].empty() ? 0 : endsWord;
}

void WordFinder::find(std::string_view text, std::vector<Found> &found) const {
    found.clear();
    const uint32_t *steps = m_steps.data();
    const uint8_t *columns = m_columns.data();
    const char *bytes = text.data();
    uint32_t row = 0;
    for (size_t i = 0, size = text.size(); i < size; ++i) {
        row = steps[row + columns[static_cast<uint8_t>(bytes[i])]];
        if ((row & endsWord) == 0)
            continue;
        row &= ~endsWord;
        for (const size_t word : m_wordsAt[row / m_width])
            found.push_back({word, i + 1});
    }
}

std::vector<std::string_view> alternatives(std::string_view words) {
    std::vector<std::string_view> parts;
    while (!words.empty()) {
        parts.push_back(words.substr(0, words.find('|')));
        words.remove_prefix(std::min(parts.back().size() + 1, words.size()));
    }
    return parts;
}

} // namespace tandem
