#pragma once

#include "core/base/word_finder.h"
#include "core/logs/exit_code.h"
#include "core/logs/rule.h"

#include <deque>

namespace tandem::logs {

/// What a text says went wrong, by the form of its lines and without any rule for a cause.
struct Trouble {
    std::optional<Hit> line; ///< The one that says it best.
    std::optional<ExitCode> exitCode;
    QString module;
    bool showsSuccess = false; ///< The last work that the text begins also ends well.
};

/// Whether the line is an error by its form, and more than a warning or the mere end of a program.
[[nodiscard]] bool tellsOfFailure(const Hit &line);

/// Reads a text of any length, a line at a time. It remembers the first and the last lines that may tell of trouble.
class TroubleReader {
public:
    /// How much a line says about what went wrong. A Hint is a mere word of trouble, and counts only after the last
    /// success.
    enum class Weight { None, Hint, Doubt, Ending, Error, Crash, Exception, Root };

    void read(const Line &line);
    [[nodiscard]] Trouble finish();

private:
    struct Candidate {
        Hit hit;
        qint64 stage = 0;           ///< How many successes came before it.
        bool endsInSuccess = false; ///< As when two lines were taken for one that had been wrapped.
        Weight weight = Weight::None;
    };

    void weigh(Candidate candidate);
    void readSuccess(const Line &line);
    void readFrame(const Line &line);
    [[nodiscard]] const Candidate &deciding() const;

    std::vector<WordFinder::Found> m_found;
    std::vector<Candidate> m_weighed;
    std::deque<Candidate> m_latest; ///< Not weighed yet, since a flood of them would take too long.
    std::optional<Candidate> m_lastHint;
    qint64 m_stage = 0;
    bool m_showsSuccess = false;
    qint64 m_stackEnd = 0; ///< The last line that may be a frame of a crash's stack.
    int m_framesTried = 0;
    QString m_module;
};

} // namespace tandem::logs
