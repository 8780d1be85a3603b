#include "core/doctor/cure_search.h"

#include <QMap>

#include <algorithm>
#include <numeric>

namespace tandem::cures {
namespace {

Choice without(Choice all, const Choice &some) {
    all.removeIf([&some](qsizetype one) { return some.contains(one); });
    return all;
}

class Searcher {
public:
    Searcher(qsizetype remedies, const Attempt &attempt) : m_attempt(attempt), m_all(remedies) {
        std::iota(m_all.begin(), m_all.end(), 0);
    }

    Search run() {
        if (passes({}))
            return ended(Ending::Sound);
        const Choice pool = withoutHarmful(m_all);
        const Choice cure = passes(pool) ? smallestIn(pool) : tryBlindly();
        if (cure.isEmpty())
            return ended(Ending::NoCure);
        if (!isConfirmed(cure))
            return ended(Ending::Sometimes);
        return {Ending::Cured, cure, m_runs};
    }

private:
    [[nodiscard]] Search ended(Ending ending) const { return {m_isStopped ? Ending::Stopped : ending, {}, m_runs}; }

    Trial runOnce(const Choice &choice, bool confirms) {
        const std::optional<Trial> trial = m_isStopped ? std::nullopt : m_attempt(choice);
        m_isStopped = !trial;
        if (trial)
            m_runs += Run{choice, trial->passed, confirms};
        return trial.value_or(Trial());
    }

    Trial trialOf(const Choice &choice) {
        if (!m_known.contains(choice))
            m_known.insert(choice, runOnce(choice, false));
        return m_known[choice];
    }

    bool passes(const Choice &choice) { return trialOf(choice).passed; }

    // The place of the remedy with which a start of the pool first gives what all of it gives. Halving finds it.
    static qsizetype turningPointIn(const Choice &pool, const std::function<bool(const Choice &)> &gives) {
        qsizetype before = 0;
        for (qsizetype after = pool.size(); after - before > 1;) {
            const qsizetype middle = std::midpoint(before, after);
            (gives(pool.first(middle)) ? after : before) = middle;
        }
        return before;
    }

    // A remedy does harm if the run ends sooner with it.
    Choice withoutHarmful(Choice pool) {
        const auto endsSooner = [this](const Choice &choice) {
            return !passes(choice) && trialOf(choice).progress < trialOf({}).progress;
        };
        while (endsSooner(pool) && m_runs.size() < mostRuns && !m_isStopped)
            pool.removeAt(turningPointIn(pool, endsSooner));
        return pool;
    }

    Choice neededOf(Choice pool) {
        Choice needed;
        while (!pool.isEmpty() && !passes(needed)) {
            const qsizetype place = turningPointIn(pool, [&](const Choice &start) { return passes(start + needed); });
            needed.prepend(pool[place]);
            pool.resize(place);
        }
        // One may have been needed only against the harm of another that has gone since.
        for (const qsizetype one : Choice(needed)) {
            if (passes(without(needed, {one})))
                needed.removeOne(one);
        }
        return needed;
    }

    // A set from which nothing can go may still be larger than one among the others.
    Choice smallestIn(Choice pool) {
        Choice best = neededOf(pool);
        for (Choice found = best; best.size() > 1 && !m_isStopped;) {
            pool = without(pool, found);
            if (!passes(pool))
                break;
            found = neededOf(pool);
            best = found.size() < best.size() ? found : best;
        }
        return best;
    }

    // Harm that comes later than the fault does not show. Pairs of remedies that came further alone go first.
    Choice tryBlindly() {
        for (const qsizetype one : std::as_const(m_all)) {
            if (m_runs.size() >= mostRuns)
                return {};
            if (passes({one}))
                return {one};
        }
        QList<Choice> pairs;
        for (qsizetype second = 0; second < m_all.size(); ++second) {
            for (qsizetype first = 0; first < second; ++first)
                pairs += Choice{first, second};
        }
        std::ranges::stable_sort(pairs, std::greater(), [this](const Choice &pair) {
            return trialOf({pair[0]}).progress + trialOf({pair[1]}).progress;
        });
        for (const Choice &pair : std::as_const(pairs)) {
            if (m_runs.size() < mostRuns && passes(pair))
                return pair;
        }
        return {};
    }

    bool isConfirmed(const Choice &cure) {
        // Two passes in a row keep a fault that comes every second time from passing for cured.
        if (m_runs.last().choice != cure && !runOnce(cure, false).passed)
            return false;
        for (int round = 0; round < confirmations; ++round) {
            if (!runOnce(cure, true).passed || runOnce({}, true).passed)
                return false;
        }
        return !m_isStopped;
    }

    const Attempt &m_attempt;
    Choice m_all;
    QMap<Choice, Trial> m_known;
    QList<Run> m_runs;
    bool m_isStopped = false;
};

} // namespace

Search search(qsizetype remedies, const Attempt &attempt) {
    return Searcher(remedies, attempt).run();
}

} // namespace tandem::cures
