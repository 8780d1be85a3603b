#include "core/models/tuner.h"

#include "core/base/findings.h"
#include "core/models/speed_model.h"

#include <algorithm>
#include <cmath>

namespace tandem::models {
namespace {

constexpr double usualPromptTokens = 1000;
constexpr double usualAnswerTokens = 500;
constexpr qsizetype fewestRuns = 8;
constexpr qsizetype mostRunsOfTuning = 24;
constexpr int runsKeptForTheEnd = 2;
constexpr qsizetype mostReferences = 3;
constexpr double leastNoise = 0.02;
// How much better than predicted a candidate may turn out: for costs that are only guessed, in a family that was
// never run, and beside a member that was.
constexpr double hopeInGuesses = 0.6;
constexpr double hopeInNewFamily = 0.15;
constexpr double hopeInNeighbour = 0.1;

double meanOf(const QList<Trial> &trials, double Trial::*rate) {
    double mean = 0;
    for (const Trial &trial : trials)
        mean += trial.*rate / static_cast<double>(trials.size());
    return mean;
}

class Tuner {
public:
    Tuner(const Workload &workload, const RunCandidate &run)
        : m_workload(workload), m_run(run), m_all(allCandidates(workload)) {}

    Result<Tuned> tune(Effort effort) {
        m_tuned.sweep = m_all.size() + m_workload.engines.size();
        findReference();
        for (qsizetype engine = 0; engine < m_workload.engines.size(); ++engine)
            measure({.engine = engine, .isDefault = true});
        if (effort == Effort::FullSweep) {
            for (const Candidate &candidate : std::as_const(m_all))
                measure(candidate);
        } else {
            explore(std::clamp(m_tuned.sweep / 4, fewestRuns, mostRunsOfTuning) - runsKeptForTheEnd);
        }
        choose();
        return m_isCancelled ? Result<Tuned>(Finding::cancelled()) : m_tuned;
    }

private:
    [[nodiscard]] qsizetype placeOf(const Candidate &candidate) const {
        const auto found = std::ranges::find_if(m_tuned.measured,
                                                [&](const Measured &one) { return one.candidate.isSameAs(candidate); });
        return found == m_tuned.measured.end() ? -1 : found - m_tuned.measured.begin();
    }

    qsizetype measure(const Candidate &candidate) {
        qsizetype place = placeOf(candidate);
        if (place < 0) {
            place = m_tuned.measured.size();
            m_tuned.measured += Measured{candidate};
            runAgain(place);
        }
        return place;
    }

    void runAgain(qsizetype place) {
        Measured &one = m_tuned.measured[place];
        const Result<Trial> trial = m_isCancelled ? Finding::cancelled() : m_run(one.candidate);
        ++m_tuned.runs;
        if (!trial) {
            m_isCancelled = m_isCancelled || trial.error().is(kinds::cancelled);
            one.trouble = trial.error();
            one.isRight.reset();
            return;
        }
        one.trials += *trial;
        if (!isSteady(trial->answers, trial->answersAgain)) {
            one.isRight = false;
        } else if (m_reference >= 0) {
            Measured &reference = m_tuned.measured[m_reference];
            const Answers &right = reference.trials.first().answers;
            const bool hasExperts = m_workload.shape.expertShare > 0;
            if (!agrees(right, trial->answers, hasExperts) || !agrees(right, trial->answersAgain, hasExperts))
                one.isRight = false;
            else if (place != m_reference)
                one.isRight = true;
            if (one.isRight == true && reference.isRight != false)
                reference.isRight = true;
        }
    }

    void findReference() {
        for (const Candidate &candidate : referencesAmong(m_all, m_workload).mid(0, mostReferences)) {
            const qsizetype place = measure(candidate);
            const Measured &one = m_tuned.measured[place];
            if (!one.trouble && one.isRight != false && isComparable(one.trials.first().answers)) {
                m_reference = place;
                return;
            }
        }
    }

    // Wrong answers on some GPUs of one backend condemn all that use those, but where experts were moved, only those
    // that move some. A failed load condemns the fuller ones.
    [[nodiscard]] bool isCondemned(const Candidate &candidate) const {
        return std::ranges::any_of(m_tuned.measured, [&](const Measured &bad) {
            const Candidate &tried = bad.candidate;
            const auto isUsed = [&](const std::pair<qsizetype, int> &share) { return candidate.uses(share.first); };
            if ((!bad.trouble && bad.isRight != false) || tried.engine != candidate.engine || tried.layers.isEmpty() ||
                !std::ranges::all_of(tried.layers, isUsed))
                return false;
            const qsizetype fullest = fullestIn(tried);
            return bad.trouble
                       ? spreadOf(candidate, m_workload).held[fullest] >= spreadOf(tried, m_workload).held[fullest]
                       : candidate.movesExperts() || !tried.movesExperts();
        });
    }

    [[nodiscard]] qsizetype fullestIn(const Candidate &candidate) const {
        const Spread spread = spreadOf(candidate, m_workload);
        return std::ranges::min(candidate.layers, {},
                                [&](const std::pair<qsizetype, int> &share) {
                                    return m_workload.engines[candidate.engine].devices[share.first].free -
                                           spread.held[share.first];
                                })
            .first;
    }

    // The prediction, corrected by the nearest member of its family that was run, and shortened by what is unknown.
    [[nodiscard]] double hopeFor(qsizetype number, const SpeedModel &model, const QList<qsizetype> &places) const {
        const Candidate &candidate = m_all[number];
        const double predicted = model.secondsOf(candidate);
        qsizetype nearest = -1;
        int members = 0;
        for (qsizetype other = 0; other < m_all.size(); ++other) {
            if (m_all[other].family != candidate.family || places[other] < 0 ||
                !m_tuned.measured[places[other]].counts())
                continue;
            ++members;
            nearest = nearest < 0 || std::abs(other - number) < std::abs(nearest - number) ? other : nearest;
        }
        const double hoped = predicted * (1 - hopeInGuesses * model.guessedShareOf(candidate));
        if (nearest < 0)
            return hoped * (1 - hopeInNewFamily);
        const double correction = m_tuned.measured[places[nearest]].seconds() / model.secondsOf(m_all[nearest]);
        return hoped * std::min(correction, 1.0 + hopeInNeighbour) * (1 - hopeInNeighbour / members);
    }

    void explore(qsizetype runs) {
        while (m_tuned.runs < runs && !m_isCancelled) {
            const SpeedModel model(m_workload, m_tuned.measured);
            QList<qsizetype> places;
            for (const Candidate &candidate : std::as_const(m_all))
                places += placeOf(candidate);
            // A default's placement is not known, so the model can be held only against the others.
            const qsizetype best = fastest([](const Measured &one) { return !one.candidate.isDefault; });
            double least = best < 0 ? HUGE_VAL : m_tuned.measured[best].seconds();
            qsizetype next = -1;
            for (qsizetype number = 0; number < m_all.size(); ++number) {
                const double hope = places[number] >= 0 ? HUGE_VAL : hopeFor(number, model, places);
                if (hope < least && !isCondemned(m_all[number])) {
                    least = hope;
                    next = number;
                }
            }
            if (next < 0)
                return;
            measure(m_all[next]);
        }
    }

    [[nodiscard]] qsizetype fastest(bool (*isWanted)(const Measured &)) const {
        qsizetype best = -1;
        for (qsizetype place = 0; place < m_tuned.measured.size(); ++place) {
            const Measured &one = m_tuned.measured[place];
            if (one.counts() && isWanted(one) && (best < 0 || one.seconds() < m_tuned.measured[best].seconds()))
                best = place;
        }
        return best;
    }

    // The winner is loaded and checked a second time. One that was only lucky then gives way.
    void choose() {
        const auto any = [](const Measured &) { return true; };
        qsizetype best = fastest(any);
        for (; best >= 0 && m_tuned.measured[best].trials.size() < 2 && !m_isCancelled; best = fastest(any))
            runAgain(best);
        m_tuned.noise = leastNoise;
        for (const Measured &one : std::as_const(m_tuned.measured)) {
            const auto secondsOf = [&one](qsizetype i) {
                return secondsAt(one.trials[i].promptRate, one.trials[i].tokenRate);
            };
            if (one.counts() && one.trials.size() > 1)
                m_tuned.noise = std::max(m_tuned.noise, std::abs(secondsOf(0) - secondsOf(1)) / one.seconds());
        }
        m_tuned.chosen = best;
    }

    const Workload &m_workload;
    const RunCandidate &m_run;
    QList<Candidate> m_all;
    Tuned m_tuned;
    qsizetype m_reference = -1;
    bool m_isCancelled = false;
};

} // namespace

double secondsAt(double promptRate, double tokenRate) {
    return promptRate > 0 && tokenRate > 0 ? usualPromptTokens / promptRate + usualAnswerTokens / tokenRate : HUGE_VAL;
}

double Measured::promptRate() const {
    return meanOf(trials, &Trial::promptRate);
}

double Measured::tokenRate() const {
    return meanOf(trials, &Trial::tokenRate);
}

Result<Tuned> tune(const Workload &workload, const RunCandidate &run, Effort effort) {
    return Tuner(workload, run).tune(effort);
}

} // namespace tandem::models
