#pragma once

#include "core/base/json_form.h"
#include "core/models/agreement.h"
#include "core/models/candidates.h"

#include <functional>

/// Finds the fastest right candidate in few runs. It starts nothing itself. docs/reference/tuning.md gives the method.
namespace tandem::models {

/// So many bytes of weights lie on one device.
struct Landing {
    QString device; ///< Its name; empty for the processor.
    qint64 bytes = 0;
};
TANDEM_JSON_FORM(Landing, device, bytes)

/// What one load of a candidate showed.
struct Trial {
    double promptRate = 0; ///< In tokens a second, as the next is.
    double tokenRate = 0;
    Answers answers;
    Answers answersAgain;
    QList<Landing> landed;
};

/// The time of a usual exchange at these rates. It is what the tuner makes smallest.
[[nodiscard]] double secondsAt(double promptRate, double tokenRate);

struct Measured {
    Candidate candidate;
    QList<Trial> trials;
    std::optional<Finding> trouble; ///< Why it did not run.
    std::optional<bool> isRight;    ///< No value if it did not run, or had nothing to be compared with.

    [[nodiscard]] double promptRate() const;
    [[nodiscard]] double tokenRate() const;
    [[nodiscard]] double seconds() const { return secondsAt(promptRate(), tokenRate()); }
    [[nodiscard]] bool counts() const { return !trouble && isRight != false && tokenRate() > 0; }
};

struct Tuned {
    QList<Measured> measured;
    qsizetype chosen = -1;
    double noise = 0; ///< The share by which two runs of one candidate differed.
    int runs = 0;
    qsizetype sweep = 0; ///< How many runs a full sweep takes.
};

/// Loads a candidate and checks it. One that runs on the processor alone is not timed. A cancel ends the tuning.
using RunCandidate = std::function<Result<Trial>(const Candidate &)>;

enum class Effort { Usual, FullSweep };

Result<Tuned> tune(const Workload &workload, const RunCandidate &run, Effort effort = Effort::Usual);

} // namespace tandem::models
