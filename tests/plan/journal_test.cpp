#include "core/plan/executor.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

#include <QProcess>

using namespace tandem;

namespace {

const QString journalFile = "data/journal.jsonl";

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

    Pc m_pc;
    QByteArray m_first = m_pc.environment();

private slots:
    void initTestCase() { m_pc.installQuickly(); }
    void init() { m_pc.reset(); }

    void leavesAJournalThatItCannotTrust_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("verdict");
        using Bytes = QByteArray;
        QTest::newRow("a newer version") << Bytes("\"version\":3") << Bytes("\"version\":4") << "1 journal-too-new";
        QTest::newRow("a changed letter") << Bytes("Ollama") << Bytes("Ollamb") << "1 journal-damaged";
        QTest::newRow("a changed last line") << Bytes("applied") << Bytes("undoing") << "1 journal-damaged";
        QTest::newRow("zeros in the middle") << Bytes("begin") << Bytes(5, '\0') << "1 journal-damaged";
        QTest::newRow("another file") << Bytes("{") << Bytes("Dear diary") << "1 journal-damaged";
    }
    void leavesAJournalThatItCannotTrust() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QVERIFY(m_pc.complete({Step::Rewire}));
        const QByteArray environment = m_pc.environment();
        const QByteArray journal = m_pc.read(journalFile).replace(from, to);
        m_pc.write(journalFile, journal);
        for (const char *command : {"rollback", "helper", "setup", "history"})
            QTEST(cli(m_pc, {command, "--yes"}).verdict(), "verdict");
        QTEST(cli(m_pc, {"recover", "--undo"}).verdict(), "verdict");
        QCOMPARE(m_pc.read(journalFile), journal);
        QCOMPARE(m_pc.environment(), environment);
    }

    void zerosNeverPassForAnEmptyJournal() {
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
        const QByteArray whole = m_pc.read(journalFile);
        const auto zero = [&](qsizetype keptFirst, qsizetype keptLast) {
            m_pc.write(journalFile, whole.first(keptFirst) + QByteArray(whole.size() - keptFirst - keptLast, '\0') +
                                        whole.last(keptLast));
        };
        for (const auto &[first, last] : {std::pair(0, 0), std::pair(40, 0), std::pair(40, 60)}) {
            zero(first, last);
            QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "1 journal-damaged");
        }
        // A power cut in the last record.
        zero(whole.size() - 20, 0);
        const QByteArray torn = m_pc.read(journalFile);
        QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(m_pc.environment(), m_first);
        QCOMPARE(m_pc.read("data/" + QDir(m_pc.folder() + "/data").entryList({"journal.jsonl.2*"}).value(0)), torn);
    }

    void doesNotFinishARewireWhoseVenvIsGone() {
        const Pc pc;
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire}));
        pc.write(journalFile, pc.read(journalFile).chopped(10));
        QVERIFY(QDir(pc.folder() + "/drive_c/rocm-sdk").removeRecursively());
        QCOMPARE(cli(pc, {"locate", "--gpu", "dgpu"}).ids(Status::Warn), "run-interrupted");
        QCOMPARE(cli(pc, {"recover", "--finish"}).verdict(), "1 run-cannot-finish");
        QCOMPARE(cli(pc, {"recover", "--undo"}).verdict(), "0");
        QCOMPARE(pc.environment(), m_first);
    }

    void readsAJournalThatAnEditorSaved() {
        QVERIFY(m_pc.complete({Step::Rewire}));
        m_pc.write(journalFile, "\xef\xbb\xbf" + m_pc.read(journalFile).replace("\n", "\r\n"));
        QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(m_pc.environment(), m_first);
        QCOMPARE(readHistory(m_pc.host())->last().state, JournalEntry::State::Undone);
    }

    // Users keep such files, so these are never made anew: every later release must open them as they are.
    void opensTheFilesOfFormatVersion1() {
        const Pc pc;
        for (const QString &name : QStringList{"data/journal.jsonl", "data/settings.json", "environment.json"})
            pc.write(name, bytesOf(sourcePath("tests/plan/version-1/" + name.section(u'/', -1))));
        const Settings settings = *loadSettings(pc.host());
        QCOMPARE(settings.layout, Layout::Unified);
        QCOMPARE(settings.knownGpus.size(), 2);
        QCOMPARE(readHistory(pc.host())->size(), 2);
        QCOMPARE(idsOf(rollBack(pc.host())), "");
        QCOMPARE(spelled(pc.stored()), spelled(m_pc.stored()));
        QVERIFY(pc.read(journalFile).startsWith(bytesOf(sourcePath("tests/plan/version-1/journal.jsonl"))));
    }

    void aChangeUpgradesAJournalOfVersion1AndKeepsItsRecords() {
        const QByteArray old = bytesOf(sourcePath("tests/plan/version-1/journal.jsonl"));
        m_pc.write(journalFile, old);
        QCOMPARE(idsOf(Executor::open(m_pc.host())->run({{"next", {SetVariable{Scope::User, "A", "b"}}}}, {})), "");
        QVERIFY(m_pc.read(journalFile).startsWith(R"({"journal":"tandem","version":3})" + old.mid(old.indexOf('\n'))));
        QCOMPARE(readHistory(m_pc.host())->size(), 3);
    }

    void aSecondTandemChangesNothingMeanwhile() {
        {
            const Result<Executor> first = Executor::open(m_pc.host());
            QVERIFY(first);
            QCOMPARE(cli(m_pc, {"rewire", "--yes"}).verdict(), "1 another-tandem");
            QCOMPARE(m_pc.environment(), m_first);
        }
        QCOMPARE(cli(m_pc, {"rewire", "--yes"}).verdict(), "0");
    }

    void manyAtOnceRewireOnce() {
        QProcess tandems[6];
        for (QProcess &tandem : tandems)
            tandem.start(builtProgram("tandem-cli"), {"--sandbox", m_pc.folder(), "rewire", "--yes"});
        for (QProcess &tandem : tandems)
            QVERIFY(tandem.waitForFinished(-1));
        const QList<JournalEntry> history = *readHistory(m_pc.host());
        QCOMPARE(std::ranges::count(history, JournalEntry::State::Applied, &JournalEntry::state), 1);
        QVERIFY(!checkJournal(m_pc.host()));
        QCOMPARE(m_pc.stored().user.text("Path").count("\\commands"), 1);
        QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(m_pc.environment(), m_first);
    }

    void theCommandLineNoticesAnInterruptedRun() {
        QVERIFY(m_pc.complete({Step::Rewire}));
        m_pc.write(journalFile, m_pc.read(journalFile).chopped(10));
        QCOMPARE(cli(m_pc, {"detect"}).ids(Status::Warn), "run-interrupted");
        QCOMPARE(cli(m_pc, {"helper"}).verdict(), "1 run-interrupted");
        QCOMPARE(cli(m_pc, {"recover", "--undo"}).verdict(), "0");
        QCOMPARE(m_pc.environment(), m_first);
        QCOMPARE(cli(m_pc, {"detect"}).ids(Status::Warn), "");
    }

    void historyUndoesOneStep() {
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
        QCOMPARE(cli(m_pc, {"rollback", "--yes", "--entry", "1"}).verdict(), "0");
        QCOMPARE(m_pc.environment(), m_first);
        QVERIFY(m_pc.has("drive_c/rocm-sdk/activate-dgpu.cmd"));
        const QJsonArray history = cli(m_pc, {"history"}).json().value("history").toArray();
        QCOMPARE(history[0]["step"].toString() + history[0]["state"].toString(), "rewireundone");
        QCOMPARE(history[1]["step"].toString() + history[1]["state"].toString(), "helperapplied");
        QCOMPARE(cli(m_pc, {"rollback", "--yes", "--entry", "1"}).verdict(), "1 history-entry-unknown");
    }
};

TANDEM_TEST(JournalTest)
#include "journal_test.moc"
