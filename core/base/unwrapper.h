#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace tandem {

/// What a text's line ends turned out to be.
enum class Wrapping {
    None,
    Possible, ///< It was read as it is. The second reading takes its longest lines for wrapped.
    Undone,   ///< A console cut its lines at one width, and they were joined again.
    Doubtful, ///< It is wrapped, but not every line end is sure. The second reading decides those the other way.
};

/// Joins the lines that a console or an editor broke. It judges by the start of the text, which it holds back.
class Unwrapper {
public:
    using Take = std::function<void(std::string_view)>;

    /// `takeSecond` gets another reading of the start, if there is room for one.
    Unwrapper(Take take, Take takeSecond);

    /// Empty lines too.
    void add(std::string_view line);
    Wrapping finish();

private:
    /// One way to read the line ends.
    struct Reading {
        enum class Cut { Nowhere, AtWidth, BetweenWords };

        Cut cut = Cut::Nowhere;
        bool isEager = false;       ///< Also joins a line that may be a new one.
        bool onlyFragments = false; ///< Joins no line that may be a new one, even at the full width.
        std::string joined;
        std::string last;
    };

    void decide();
    [[nodiscard]] bool isNewLine(std::string_view line, std::string_view joined) const;
    /// What goes between the two lines; no value if `next` starts a new one.
    [[nodiscard]] std::optional<std::string_view> jointOf(const Reading &reading, std::string_view next) const;
    void feed(Reading &reading, std::string_view line, const Take &take) const;

    Take m_take;
    Take m_takeSecond;
    std::vector<std::string> m_start;
    size_t m_startBytes = 0;
    bool m_isDecided = false;
    size_t m_width = 0;
    bool m_keepsSpaces = false;                 ///< The spaces at which lines were cut are still there.
    std::unordered_set<std::string> m_openings; ///< Of the lines that are surely whole at their start.
    Reading m_reading;
    Wrapping m_wrapping = Wrapping::None;
};

} // namespace tandem
