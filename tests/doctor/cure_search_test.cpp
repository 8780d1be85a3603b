#include "core/doctor/cure_search.h"
#include "tests/runner/runner.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

using namespace tandem::cures;

namespace {

bool holds(const Choice &choice, const Choice &needed) {
    return std::ranges::all_of(needed, [&](qsizetype one) { return choice.contains(one); });
}

Search searchWhere(qsizetype remedies, const std::function<bool(const Choice &)> &passes) {
    return search(remedies, [&](const Choice &choice) { return Trial{passes(choice)}; });
}

QList<Choice> singlesAndPairsOf(qsizetype remedies) {
    QList<Choice> cures;
    for (qsizetype second = 0; second < remedies; ++second) {
        cures += Choice{second};
        for (qsizetype first = 0; first < second; ++first)
            cures += Choice{first, second};
    }
    return cures;
}

qsizetype runsBeforeConfirming(const Search &found) {
    return std::ranges::count(found.runs, false, &Run::confirms);
}

} // namespace

class CureSearchTest : public QObject {
    Q_OBJECT

private slots:
    void everyCureOfOneOrTwoIsFoundWithinTwentyRuns() {
        for (const qsizetype remedies : {1, 2, 7, 40}) {
            qsizetype most = 0;
            for (const Choice &cure : singlesAndPairsOf(remedies)) {
                const Search found = searchWhere(remedies, [&](const Choice &choice) { return holds(choice, cure); });
                QCOMPARE(found.cure, cure);
                most = std::max(most, runsBeforeConfirming(found));
                for (qsizetype i = 0; i < 8; ++i) {
                    const Run &run = found.runs[found.runs.size() - 8 + i];
                    QVERIFY(run.confirms && run.passed == (i % 2 == 0) && run.choice == (run.passed ? cure : Choice()));
                }
            }
            qInfo() << remedies << "remedies take at most" << most << "runs";
            QVERIFY(most <= 20);
        }
    }

    void oneRemedyGoesBeforeTwoThatArePreferred() {
        const auto passes = [](const Choice &choice) {
            return holds(choice, {0, 1}) || holds(choice, {2, 3}) || holds(choice, {7});
        };
        QCOMPARE(searchWhere(8, passes).cure, Choice{7});
    }

    void aRemedyThatDoesHarmHidesNoCure() {
        for (const Choice &cure : singlesAndPairsOf(5)) {
            for (qsizetype harmful = 0; harmful < 5; ++harmful) {
                const Search found = searchWhere(
                    5, [&](const Choice &choice) { return holds(choice, cure) && !choice.contains(harmful); });
                QCOMPARE(found.cure, cure.contains(harmful) ? Choice() : cure);
                QVERIFY(runsBeforeConfirming(found) <= 20);
            }
        }
    }

    void harmThatEndsARunSoonerIsSetAsideQuickly() {
        for (const Choice &cure : singlesAndPairsOf(11)) {
            const Search found = search(12, [&](const Choice &choice) {
                return choice.contains(11) ? Trial{false, 0} : Trial{holds(choice, cure), 3};
            });
            QVERIFY(found.cure == cure && runsBeforeConfirming(found) <= 20);
        }
    }

    void aSoundAppIsRunOnceAndAHopelessOneNotForEver() {
        const Search sound = searchWhere(7, [](const Choice &) { return true; });
        QVERIFY(sound.ending == Ending::Sound && sound.runs.size() == 1);
        for (const qsizetype remedies : {0, 12, 200}) {
            const Search hopeless = searchWhere(remedies, [](const Choice &) { return false; });
            QVERIFY(hopeless.ending == Ending::NoCure && hopeless.runs.size() <= mostRuns + 1);
        }
    }

    void aFaultThatComesByChanceIsHardlyEverCured() {
        QRandomGenerator random(21);
        int cured = 0;
        for (int i = 0; i < 3000; ++i)
            cured += searchWhere(7, [&](const Choice &) { return random.bounded(4) <= i % 3; }).ending == Ending::Cured
                         ? 1
                         : 0;
        qInfo() << cured << "of 3000 were called cured";
        QVERIFY(cured <= 6);
    }

    void oneThatComesInARhythmIsNever() {
        for (qsizetype remedies = 1; remedies < 12; ++remedies) {
            for (int period = 2; period < 6; ++period) {
                for (int failures = 1; failures < period; ++failures) {
                    int run = 0;
                    QVERIFY(searchWhere(remedies, [&](const Choice &) { return run++ % period >= failures; }).ending !=
                            Ending::Cured);
                }
            }
        }
    }

    void nothingRunsAfterAStop() {
        const auto passes = [](const Choice &choice) { return holds(choice, {1, 5}); };
        for (qsizetype last = 0; last < searchWhere(7, passes).runs.size(); ++last) {
            qsizetype calls = 0;
            const Search found = search(7, [&](const Choice &choice) {
                return calls++ == last ? std::nullopt : std::optional(Trial{passes(choice)});
            });
            QVERIFY(found.ending == Ending::Stopped && found.cure.isEmpty() && calls == last + 1);
        }
    }
};

TANDEM_TEST(CureSearchTest)
#include "cure_search_test.moc"
