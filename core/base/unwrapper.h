#pragma once

#include <QByteArray>
#include <QList>

#include <functional>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace tandem {

/// What a text's line ends turned out to be, and how else its start could be read. In these readings an empty line
/// follows each line, so that reading them again joins nothing.
struct Wrapping {
    struct Alternative {
        QByteArray text;
        bool isLikely = false; ///< An unlikely one counts only if more can be read from it.
    };

    bool isWrapped = false;  ///< Lines were joined.
    bool isDoubtful = false; ///< It is wrapped, but not every line end is sure.
    bool isWhole = true;     ///< The start is all of the text.
    QByteArray start;        ///< As it was read.
    QList<Alternative> alternatives;
};

/// Joins the lines that a console or an editor broke. It judges by the start of the text, which it holds back.
class Unwrapper {
public:
    using Take = std::function<void(std::string_view)>;

    explicit Unwrapper(Take take) : m_take(std::move(take)) {}

    /// Empty lines too.
    void add(std::string_view line);
    Wrapping finish();

private:
    /// One way to read the line ends.
    struct Reading {
        enum class Cut { Nowhere, AtWidth, BetweenWords };
        /// Which of the lines that follow a long one are joined to it, although they look whole.
        enum class Joins { None, AfterFullLine, All };

        Cut cut = Cut::Nowhere;
        Joins joins = Joins::None;
        std::string joined;
        std::string last;
    };

    /// What speaks for wrapping. The first two are points, and the others count lines.
    struct Evidence {
        int atWidth = 0;
        int betweenWords = 0;
        int fullLines = 0;
        int shortLines = 0;
        bool cutsAtSpaces = false; ///< A space stands beside a cut, where an editor would have dropped it.
    };

    void dropQuoteMarks();
    [[nodiscard]] Evidence weigh();
    void decide();
    [[nodiscard]] QByteArray startAs(Reading reading) const;
    [[nodiscard]] bool isNewLine(std::string_view line, std::string_view joined) const;
    /// What goes between the two lines; no value if `next` starts a new one.
    [[nodiscard]] std::optional<std::string_view> jointOf(const Reading &reading, std::string_view next) const;
    void feed(Reading &reading, std::string_view line, const Take &take) const;

    Take m_take;
    std::vector<std::string> m_start;
    size_t m_startBytes = 0;
    bool m_isDecided = false;
    size_t m_width = 0;
    bool m_keepsSpaces = false;                 ///< The spaces at which lines were cut are still there.
    std::unordered_set<std::string> m_openings; ///< Of the lines that are surely whole at their start.
    Reading m_reading;
    Wrapping m_wrapping;
};

} // namespace tandem
