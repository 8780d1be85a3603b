#include "core/models/tuner.h"
#include "tests/runner/runner.h"

#include <QRandomGenerator>

#include <cmath>

using namespace tandem;
using namespace tandem::models;

namespace {

constexpr double giga = 1e9;

/// A PC and a model, drawn from a seed. Its speeds have noise, and costs that the tuner's model lacks: reading a prompt
/// is bound by computing, each layer has a fixed cost, each backend has its own cost of crossing and its own skill with
/// experts, a nearly full GPU slows down, and an iGPU and the processor hinder each other.
class DrawnPc {
public:
    explicit DrawnPc(quint32 seed) : m_random(seed) {
        const bool hasLargeIgpu = chance(0.5);
        QList<Device> devices{{"0", "card", static_cast<qint64>(between(8, 32) * giga)}};
        QList<Speed> speeds{{between(300, 900), between(8e3, 25e3)}};
        devices +=
            Device{"1", "iGPU", static_cast<qint64>((hasLargeIgpu ? between(32, 96) : between(4, 16)) * giga), true};
        speeds +=
            hasLargeIgpu ? Speed{between(150, 230), between(3e3, 7e3)} : Speed{between(40, 90), between(400, 1500)};
        if (chance(0.25)) {
            devices += Device{"2", "second card", static_cast<qint64>(between(8, 24) * giga)};
            speeds += Speed{between(250, 700), between(6e3, 18e3)};
        }
        speeds += Speed{between(35, 90), between(300, 1500)};
        for (const Backend backend : chance(0.7) ? QList{Backend::Vulkan, Backend::Rocm} : QList{Backend::Vulkan}) {
            workload.engines += Engine{.backend = backend, .devices = devices};
            Skill &skill = m_skills.emplaceBack(Skill{speeds, between(2e-5, 2e-4), between(0.7, 1.3)});
            for (Speed &speed : skill.speeds)
                speed = {speed.memory * between(0.75, 1.1), speed.compute * between(0.6, 1.4)};
        }
        const int layers = m_random.bounded(32, 81);
        const double bytes = static_cast<double>(devices[0].free) * between(0.4, 2.5);
        const double experts = chance(0.5) ? between(0.85, 0.95) : 0;
        workload.shape.layers.fill(
            {static_cast<qint64>(bytes / layers * (1 - experts)), static_cast<qint64>(bytes / layers * experts)},
            layers);
        workload.shape.layers += Shape::Layer{static_cast<qint64>(bytes * 0.02)};
        workload.shape.expertShare = experts > 0 ? between(0.03, 0.15) : 0;
        workload.contextBytes = static_cast<qint64>(between(0.3, 2) * giga);
        workload.computeBytes = static_cast<qint64>(between(0.2, 0.6) * giga);
        workload.systemMemory = static_cast<qint64>(bytes * between(0.7, 3));
        candidates = allCandidates(workload);
        m_spoilsSplits = chance(0.4);
        m_spoilsIgpu = chance(0.15);
    }

    Workload workload;
    QList<Candidate> candidates;

    [[nodiscard]] bool isSpoiled(const Candidate &asked) const {
        const Candidate candidate = placed(asked);
        return workload.engines[candidate.engine].backend == Backend::Rocm &&
               ((m_spoilsSplits && candidate.layers.size() > 1) || (m_spoilsIgpu && candidate.uses(1)));
    }

    [[nodiscard]] double trueSeconds(const Candidate &candidate) const {
        const auto [prompt, token] = ratesOf(placed(candidate));
        return secondsAt(prompt, token);
    }

    Result<Trial> run(const Candidate &candidate) {
        const auto [prompt, token] = ratesOf(placed(candidate));
        const double error = isSpoiled(candidate) ? between(1.5, 6) : 0.14;
        const quint32 drift = m_random.generate();
        return Trial{prompt * between(0.97, 1.03), token * between(0.97, 1.03), answersWith(error, drift),
                     answersWith(error, chance(0.5) ? drift : m_random.generate())};
    }

private:
    struct Speed {
        double memory = 0; ///< Gigabytes of weights a second, as the next is.
        double compute = 0;
    };
    struct Skill {
        QList<Speed> speeds;
        double crossing = 0;
        double withExperts = 1;
    };

    double between(double low, double high) { return low + m_random.bounded(high - low); }
    bool chance(double share) { return m_random.generateDouble() < share; }

    // By default llama.cpp fills the cards, leaves the iGPU out, and moves experts before layers.
    [[nodiscard]] Candidate placed(const Candidate &asked) const {
        if (!asked.isDefault)
            return asked;
        QList<Candidate> all = candidates;
        all.removeIf([&asked](const Candidate &one) { return one.engine != asked.engine || one.uses(1); });
        return all.isEmpty() ? Candidate{asked.engine} : std::ranges::min(all, {}, [this](const Candidate &one) {
            return std::pair(spreadOf(one, workload).read.last(), -one.layers.size());
        });
    }

    [[nodiscard]] std::pair<double, double> ratesOf(const Candidate &candidate) const {
        const Skill &skill = m_skills[candidate.engine];
        const QList<Device> &devices = workload.engines[candidate.engine].devices;
        const Spread spread = spreadOf(candidate, workload);
        double token = spread.crossings * skill.crossing + static_cast<double>(workload.shape.layers.size()) * 4e-5;
        double prompt = token / 100;
        for (qsizetype i = 0; i < spread.read.size(); ++i) {
            const bool isTight =
                i < devices.size() && devices[i].free - spread.held[i] < workload.computeBytes + (qint64{600} << 20);
            const bool isHindered = i == devices.size() && candidate.uses(1);
            const double read = spread.read[i] / giga * (isTight ? 1.06 : 1) * (isHindered ? 1.15 : 1);
            token += read / skill.speeds[i].memory;
            prompt += read / skill.speeds[i].compute * (workload.shape.expertShare > 0 ? 2 * skill.withExperts : 1);
        }
        return {1 / prompt, 1 / token};
    }

    static Answers answersWith(double error, quint32 seed) {
        QRandomGenerator random(seed);
        Answers answers(7, Answer(3));
        for (Answer &answer : answers) {
            for (Odds &odds : answer) {
                for (int token = 0; token < 10; ++token)
                    odds.emplaceBack(token, -0.5 - token + error * (random.bounded(2.0) - 1));
                std::ranges::sort(odds, std::greater(), &Odds::value_type::second);
            }
        }
        return answers;
    }

    QRandomGenerator m_random;
    QList<Skill> m_skills;
    bool m_spoilsSplits = false;
    bool m_spoilsIgpu = false;
};

} // namespace

class TunerTest : public QObject {
    Q_OBJECT

    static Tuned tuneOn(DrawnPc &pc) {
        return *tune(pc.workload, [&pc](const Candidate &candidate) { return pc.run(candidate); });
    }

private slots:
    void choosesNearlyTheBestInAQuarterOfTheRuns() {
        constexpr int count = 100;
        QStringList misses;
        double worst = 1;
        double mostRuns = 0;
        int spoiled = 0;
        int sound = 0;
        for (int seed = 0; seed < count; ++seed) {
            DrawnPc pc(static_cast<quint32>(seed));
            const Tuned tuned = tuneOn(pc);
            QVERIFY(tuned.chosen >= 0);
            const double chosen = pc.trueSeconds(tuned.measured[tuned.chosen].candidate);
            double best = chosen;
            for (const Candidate &candidate : std::as_const(pc.candidates))
                best = pc.isSpoiled(candidate) ? best : std::min(best, pc.trueSeconds(candidate));
            bool isSlowerThanDefault = false;
            for (const Measured &one : tuned.measured) {
                QCOMPARE(one.isRight.value_or(true), !pc.isSpoiled(one.candidate));
                ++(one.isRight == false ? spoiled : sound);
                if (one.candidate.isDefault && one.counts() && chosen > pc.trueSeconds(one.candidate) * 1.03)
                    isSlowerThanDefault = true;
            }
            const double runs = tuned.runs / static_cast<double>(tuned.sweep);
            if (best / chosen < 0.95 || runs > 0.25 || isSlowerThanDefault)
                misses += QString::asprintf("%d: %.3f in %d of %lld", seed, best / chosen, tuned.runs,
                                            static_cast<long long>(tuned.sweep));
            worst = std::min(worst, best / chosen);
            mostRuns = std::max(mostRuns, runs);
        }
        qInfo(
            "Simulated: at worst %.3f of the best, in at most %.3f of the runs. %d spoiled, %d sound, %lld PCs missed.",
            worst, mostRuns, spoiled, sound, static_cast<long long>(misses.size()));
        QVERIFY2(misses.isEmpty(), qPrintable(misses.join("; ")));
        QVERIFY(spoiled > 0);
    }

    void aResultWithNothingToCompareWithIsNotVerified() {
        DrawnPc pc(1);
        const Result<Tuned> tuned = tune(pc.workload, [](const Candidate &) { return Result(Trial{100, 10}); });
        QVERIFY(tuned && tuned->chosen >= 0 && !tuned->measured[tuned->chosen].isRight.has_value());
    }

    void aWinnerThatIsWrongOnItsSecondLoadGivesWay() {
        DrawnPc pc(2);
        DrawnPc same(2);
        const Tuned first = tuneOn(same);
        const Candidate winner = first.measured[first.chosen].candidate;
        int loads = 0;
        const Result<Tuned> tuned = tune(pc.workload, [&](const Candidate &candidate) {
            Trial trial = *pc.run(candidate);
            if (candidate.isSameAs(winner) && ++loads == 2)
                trial.answers = trial.answersAgain = Answers(7, Answer(3, Odds{{99, -0.1}}));
            return Result(trial);
        });
        QVERIFY(loads == 2 && tuned->chosen >= 0 && !tuned->measured[tuned->chosen].candidate.isSameAs(winner));
    }

    // The first row is what a real GPU's rounding made of a sound model.
    void anotherExpertIsNoDamage_data() {
        QTest::addColumn<QList<double>>("distances");
        QTest::addColumn<bool>("isRight");
        QTest::newRow("rounding") << QList{0.15, 0.56, 0.85, 1.31, 1.81, 1.98, 2.94} << true;
        QTest::newRow("every answer is off") << QList{0.7, 0.8, 0.9, 1.1, 1.2, 1.3, 1.5} << false;
        QTest::newRow("most are nonsense") << QList{0.0, 0.0, 0.1, 8.0, 9.0, 9.0, 9.0} << false;
    }

    void anotherExpertIsNoDamage() {
        QFETCH(QList<double>, distances);
        QFETCH(bool, isRight);
        const Answers reference(3 * distances.size(), Answer(3, Odds{{1, -0.1}}));
        Answers other;
        for (const double distance : std::as_const(distances))
            other += Answers(3, Answer(3, Odds{{1, -0.1 - distance}}));
        QCOMPARE(agrees(reference, other, true), isRight);
        QVERIFY(!agrees(reference, other, false));
    }

    void wrongAnswersWithExpertsApartLeaveThePlainSplits() {
        constexpr qint64 mebibyte = 1 << 20;
        Workload workload{
            .shape = {.layers = QList<Shape::Layer>(16, {20 * mebibyte, 100 * mebibyte}), .expertShare = 0.125},
            .systemMemory = 8000 * mebibyte};
        workload.engines += Engine{.devices = {{"0", "card", 1900 * mebibyte}}};
        const Result<Tuned> tuned = tune(workload, [](const Candidate &candidate) {
            const Answers answers(7, Answer(3, Odds{{1, candidate.movesExperts() || candidate.isDefault ? -9 : -0.1}}));
            return Result(Trial{100, candidate.layers.isEmpty() ? 0.0 : 10.0, answers, answers});
        });
        QVERIFY(tuned->chosen >= 0 && tuned->measured[tuned->chosen].isRight == true);
        QVERIFY(std::ranges::any_of(tuned->measured, [](const Measured &one) { return one.candidate.movesExperts(); }));
    }

    void whatAnIgpuBorrowsIsNotThereForTheProcessor() {
        Workload workload{.shape = {.layers = QList<Shape::Layer>(10, {qint64{1} << 30})},
                          .systemMemory = qint64{7} << 30};
        workload.engines += Engine{.devices = {{"0", "iGPU", qint64{8} << 30, true, qint64{4} << 30}}};
        QVERIFY(fits({.layers = {{0, 6}}}, workload));
        workload.engines[0].devices[0].ownMemory = qint64{1} << 30;
        QVERIFY(!fits({.layers = {{0, 6}}}, workload));
    }

    void aCancelEndsIt() {
        const DrawnPc pc(3);
        int runs = 0;
        const Result<Tuned> tuned = tune(pc.workload, [&runs](const Candidate &) -> Result<Trial> {
            ++runs;
            return Finding::cancelled();
        });
        QVERIFY(!tuned && tuned.error().id == u"cancelled" && runs == 1);
    }
};

TANDEM_TEST(TunerTest)
#include "tuner_test.moc"
