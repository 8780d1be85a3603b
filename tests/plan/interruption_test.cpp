#include "core/plan/executor.h"
#include "tests/plan/faulty_host.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

using namespace tandem;

namespace {

Findings work(Host &host, bool isRollback, Scope scope) {
    return isRollback ? rollBack(host) : runStep(Step::Rewire, host, {.scope = scope}).findings;
}

int interruptedChild(const QStringList &words) {
    FaultyHost host(words[0], static_cast<Fault>(words[1].toInt()), words[2].toInt());
    work(host, words[3].toInt() != 0, static_cast<Scope>(words[4].toInt()));
    return 0;
}

} // namespace

/// Spoils rewire and rollback at every write. Recovery, both ways, and rollback must then give the PC as it was.
class InterruptionTest : public QObject {
    Q_OBJECT

    void begin() {
        m_pc.reset();
        m_pc.store(Scope::User, "HIP_PATH", expanding(R"(%ProgramFiles%\AMD\ROCm\6.4)"));
        m_pc.store(Scope::User, "LLVM_PATH", plain(""));
        m_original = m_pc.environment();
        if (m_isRollback)
            QCOMPARE(idsOf(work(m_pc.host(), false, m_scope)), "");
    }

    QList<qsizetype> listWrites() {
        QFETCH_GLOBAL(bool, isRollback);
        QFETCH_GLOBAL(bool, forAllUsers);
        m_isRollback = isRollback;
        m_scope = forAllUsers ? Scope::Machine : Scope::User;
        begin();
        m_rewired = spelled(m_pc.stored());
        FaultyHost host(m_pc.folder(), Fault::None);
        work(host, m_isRollback, m_scope);
        if (!m_isRollback)
            m_rewired = spelled(m_pc.stored());
        return host.writes;
    }

    void recover(bool finish) {
        Host &host = m_pc.host();
        // Whatever moment it stopped at, no folder that users can write is on the machine Path.
        QVERIFY(!m_pc.stored().machine.text("Path").contains(".venv") || m_pc.has("locked.txt"));
        if (const std::optional<Finding> noticed = checkJournal(host)) {
            QCOMPARE(noticed->id, "run-interrupted");
            QCOMPARE(idsOf(finish ? applyUnasked(recoveryProposer(), host, {})
                                  : rollBack(host, {UndoRequest::Kind::Interrupted})),
                     "");
            QVERIFY(!checkJournal(host));
            if (finish && !m_isRollback && readHistory(host)->last().state == JournalEntry::State::Applied)
                QCOMPARE(spelled(m_pc.stored()), m_rewired);
            else
                QCOMPARE(m_pc.environment(), m_original);
        }
        const Findings findings = rollBack(host);
        QCOMPARE(idsOf(findings) + idsOf(findings, Status::Warn), "");
        QCOMPARE(m_pc.environment(), m_original);
        QVERIFY(!m_pc.has("locked.txt"));
        QVERIFY(!m_pc.has("drive_c/rocm-sdk/.venv/commands"));
    }

    void sweep(const QList<Fault> &faults, int &count, const std::function<void(Fault, int)> &spoil) {
        const qsizetype writes = listWrites().size();
        QVERIFY(writes >= 6);
        for (int at = 0; at < writes; ++at) {
            for (const Fault fault : faults) {
                for (const bool finish : {true, false}) {
                    begin();
                    spoil(fault, at);
                    recover(finish);
                    QVERIFY2(!QTest::currentTestFailed(),
                             qPrintable(QString::asprintf("write %d, fault %d", at, static_cast<int>(fault))));
                    ++count;
                }
            }
        }
    }

    Pc m_pc;
    bool m_isRollback = false;
    Scope m_scope = Scope::User;
    QByteArray m_original;
    QString m_rewired;
    int m_kills = 0;
    int m_failures = 0;
    int m_tears = 0;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isRollback");
        QTest::addColumn<bool>("forAllUsers");
        QTest::newRow("rewire") << false << false;
        QTest::newRow("rewire for all users") << false << true;
        QTest::newRow("rollback") << true << false;
        QTest::newRow("rollback for all users") << true << true;
    }
    void initTestCase() {
        m_pc.installQuickly();
        // The first run also saves the settings, which would make it one write longer than the rest.
        work(m_pc.host(), false, Scope::User);
    }

    void survivesAKillAtEveryWrite() {
        sweep({Fault::KillBefore, Fault::KillAfter}, m_kills, [this](Fault fault, int at) {
            QStringList arguments{"--interrupted", m_pc.folder()};
            for (const int number : {static_cast<int>(fault), at, m_isRollback ? 1 : 0, static_cast<int>(m_scope)})
                arguments += QString::number(number);
            QCOMPARE(runProgram(QCoreApplication::applicationFilePath(), arguments).status, killedStatus);
        });
    }

    void survivesAFailureOfEveryWrite() {
        sweep({Fault::Fail, Fault::FailButLand, Fault::FailFromThenOn}, m_failures, [this](Fault fault, int at) {
            FaultyHost host(m_pc.folder(), fault, at);
            const Outcome outcome = outcomeOf(work(host, m_isRollback, m_scope));
            // Only the note that an undo has begun may be lost without a word.
            QCOMPARE(outcome,
                     m_isRollback && at == 0 && fault != Fault::FailFromThenOn ? Outcome::Done : Outcome::Failed);
            if (!m_isRollback && fault != Fault::FailFromThenOn)
                QCOMPARE(m_pc.environment(), m_original);
        });
    }

    void survivesATearAtEveryByte() {
        const QList<qsizetype> writes = listWrites();
        for (int at = 0; at < writes.size(); ++at) {
            for (int size = 0; size < writes[at]; ++size) {
                begin();
                FaultyHost host(m_pc.folder(), Fault::Tear, at, size);
                work(host, m_isRollback, m_scope);
                recover(size % 2 == 0);
                // The next record must land well after the torn one.
                QCOMPARE(idsOf(Executor::open(m_pc.host())->run({{"next", {SetVariable{Scope::User, "A", "b"}}}}, {})),
                         "");
                QCOMPARE(readHistory(m_pc.host())->last().step, "next");
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::asprintf("write %d, byte %d", at, size)));
                ++m_tears;
            }
        }
    }

    void cleanupTestCase() const {
        qInfo("Recovered from %d kills, %d failed writes and %d torn journals.", m_kills, m_failures, m_tears);
    }
};

TANDEM_TEST(InterruptionTest)
TANDEM_TEST_CHILD("--interrupted", interruptedChild)
#include "interruption_test.moc"
