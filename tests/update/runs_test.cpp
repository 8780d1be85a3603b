#include "core/update/speed_history.h"
#include "core/update/status.h"
#include "core/update/update.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

using namespace tandem;

namespace {

CheckRun madeUpRun(int daysAgo, const QString &driver, double speed, bool passed = true) {
    return {
        QDateTime::currentDateTimeUtc().addDays(-daysAgo),
        "10.1.0",
        {},
        passed,
        {{{"1002:744C", "0000:03:00.0"}, "Card", driver, passed ? QStringList() : QStringList{"kernel"}, {speed, 10}}}};
}

QString summaryOf(const Findings &findings) {
    QStringList words;
    for (const Finding &finding : findings)
        words += statusId(finding.status) + u':' + finding.id;
    return words.join(u' ');
}

} // namespace

Q_DECLARE_METATYPE(tandem::CheckRun)

/// The stored runs, and what Home and `status` make of them.
class RunsTest : public QObject {
    Q_OBJECT

    void setDriver(const QString &version) const {
        m_pc.set("driver", QJsonObject{{"version", version}, {"adrenalin", "26.1.1"}});
    }
    [[nodiscard]] QString askDaily() const {
        const StoredStatus before = *readStatus(m_pc.host(), {}, {});
        askOnceADay(m_pc.host(), *survey(m_pc.host(), {}, Part::Runtimes, {}), {}, {});
        const StoredStatus after = *readStatus(m_pc.host(), {}, {});
        return (after.notes.lastAsked == before.notes.lastAsked ? "not asked " : "asked ") + summaryOf(after.news());
    }
    void edit(const std::function<void(UpdateNotes &)> &change) const { QVERIFY(editUpdateNotes(m_pc.host(), change)); }

    Pc m_pc{"single-gpu"};

private slots:
    void initTestCase() {
        m_pc.set("testMiB", 1);
        m_pc.installQuickly({.rocmVersion = "10.0.0"});
    }

    void aNewDriverIsComparedWithTheLastGoodRun_data() {
        QTest::addColumn<QList<CheckRun>>("runs");
        QTest::addColumn<QString>("news");
        const CheckRun old = madeUpRun(30, "1", 100);
        const auto row = [](const char *name, const QList<CheckRun> &runs, const char *news) {
            QTest::newRow(name) << runs << news;
        };
        row("the same driver", {old, madeUpRun(0, "1", 50)}, "");
        row("as fast", {old, madeUpRun(0, "2", 90)}, "pass:driver-changed pass:speed-compared pass:speed-compared");
        row("slower than the last good run", {old, madeUpRun(9, "1", 10, false), madeUpRun(0, "2", 80)},
            "pass:driver-changed warn:speed-fell pass:speed-compared");
        row("old news", {old, madeUpRun(9, "2", 100), madeUpRun(0, "2", 100)}, "");
        row("failing ever since", {old, madeUpRun(9, "2", 0, false), madeUpRun(0, "2", 0, false)},
            "warn:driver-changed");
        row("it worked with this driver", {old, madeUpRun(2, "2", 100), madeUpRun(0, "2", 0, false)}, "");
        row("it never worked", {madeUpRun(2, "1", 0, false), madeUpRun(0, "2", 0, false)}, "");
    }
    void aNewDriverIsComparedWithTheLastGoodRun() {
        QFETCH(QList<CheckRun>, runs);
        QTEST(summaryOf(judgeDriverChange(runs)), "news");
    }

    void statusGivesWhatValidateStored() {
        QCOMPARE(cli(m_pc, {"status"}).ids(Status::Skipped), "no-run-stored");
        QCOMPARE(cli(m_pc, {"validate", "--check", "triad"}).verdict(), "0");
        QCOMPARE(readRuns(m_pc.host())->size(), 0);
        QCOMPARE(cli(m_pc, {"validate"}).verdict(), "0");
        const Ran validated = cli(m_pc, {"validate"});
        const QJsonValue speeds = validated.json().value("gpus")[0]["speeds"];
        QVERIFY(speeds["fp32Teraflops"].toDouble() > 0);
        QCOMPARE(validated.finding("triad-measured").value("figures")[0], speeds["memoryGbPerSecond"]);
        const Ran status = cli(m_pc, {"status"});
        QCOMPARE(status.json().value("gpus")[0]["speeds"], speeds);
        QCOMPARE(status.json().value("runs").toArray().size(), 1);

        setDriver("32.0.32029.2010");
        QCOMPARE(cli(m_pc, {"status"}).ids(Status::Warn), "driver-untested");
        m_pc.setOnGpu(0, "faults", QJsonArray{"wrong-result"});
        QCOMPARE(cli(m_pc, {"validate"}).ids(Status::Warn), "driver-changed");
        QCOMPARE(cli(m_pc, {"status"}).ids(Status::Warn), "last-run-failed driver-changed");
        m_pc.setOnGpu(0, "faults", QJsonArray());
        QVERIFY(cli(m_pc, {"validate"}).ids(Status::Pass).contains("driver-changed"));
    }

    void aDamagedFileIsNamedAndLeft() {
        const QByteArray cut = m_pc.read("data/runs.json").left(40);
        m_pc.write("data/runs.json", cut);
        QCOMPARE(cli(m_pc, {"validate"}).verdict(), "0");
        QCOMPARE(m_pc.read("data/runs.json"), cut);
        const Ran ran = cli(m_pc, {"status"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 file-invalid");
        QVERIFY(QFile::remove(m_pc.folder() + "/data/runs.json"));
    }

    void theIndexIsAskedOnceADayUnlessThatIsOff() {
        const auto yesterday = [](UpdateNotes &notes) {
            notes.lastAsked = QDateTime::currentDateTimeUtc().addSecs(-86'500);
        };
        QCOMPARE(askDaily(), "asked pass:update-available");
        edit([](UpdateNotes &notes) { notes.lastAsked = notes.lastAsked.addSecs(-80'000); });
        QCOMPARE(askDaily(), "not asked pass:update-available");

        // The next older release takes the place of one that failed.
        edit([](UpdateNotes &notes) { notes.failed += "10.2.0"; });
        QCOMPARE(askDaily(), "not asked ");
        edit(yesterday);
        QCOMPARE(askDaily(), "asked pass:update-available");
        QCOMPARE(readUpdateNotes(m_pc.host())->offered, "10.1.0");

        // The driver of ROCm 10.0, which is too old for the others.
        setDriver("32.0.31041.1004");
        edit(yesterday);
        QCOMPARE(askDaily(), "asked ");
        QCOMPARE(cli(m_pc, {"update", "--yes"}).ids(Status::Pass), "up-to-date update-passed-over");
        edit([](UpdateNotes &notes) { notes = {.asksDaily = false}; });
        QCOMPARE(askDaily(), "not asked ");
        QCOMPARE(cli(m_pc, {"update", "--yes"}).ids(Status::Warn), "update-needs-driver");
    }

    void thePlotsFollowTheRuns() {
        const QList<CheckRun> runs{madeUpRun(9, "1", 100), madeUpRun(5, "1", 100), madeUpRun(0, "2", 50)};
        QCOMPARE(speedPlotsOf(runs.first(1), false).size(), 0);
        const Drawing plot = speedPlotsOf(runs, true).first();
        QCOMPARE(plot.title, "Memory speed over time (simulated)");
        const QList<QPointF> line = std::ranges::find(plot.lines, 0, &Drawing::Line::color)->points;
        const double zero = plot.lines.first().points.first().y();
        QCOMPARE(line.size(), 3);
        QCOMPARE(zero - line[0].y(), 2 * (zero - line[2].y()));
        QCOMPARE(std::ranges::count(plot.words, QStringLiteral("New driver"), &Drawing::Words::text), 1);
        QCOMPARE(speedTableOf(runs, false).rows.size(), 2);
    }
};

TANDEM_TEST(RunsTest)
#include "runs_test.moc"
