#pragma once

#include <QList>

#include <functional>
#include <optional>

/// Looks for the smallest set of remedies that makes a failing run pass. It knows them only by their numbers, of which
/// it prefers the lower ones.
namespace tandem::cures {

/// A cure passes this often, and fails this often without it, in turn.
constexpr int confirmations = 4;
/// The search tries no more sets blindly after this many runs.
constexpr int mostRuns = 30;

/// The numbers of some remedies, in rising order.
using Choice = QList<qsizetype>;

struct Trial {
    bool passed = false;
    int progress = 0; ///< How far it came.
};

struct Run {
    Choice choice;
    bool passed = false;
    bool confirms = false;
};

enum class Ending { Sound, Cured, NoCure, Sometimes, Stopped };

struct Search {
    Ending ending = Ending::Stopped;
    Choice cure; ///< Only if it is Cured.
    QList<Run> runs;
};

/// Gives no value to stop the search, and is then not called again.
using Attempt = std::function<std::optional<Trial>(const Choice &)>;

[[nodiscard]] Search search(qsizetype remedies, const Attempt &attempt);

} // namespace tandem::cures
