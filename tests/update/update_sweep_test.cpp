#include "core/host/files.h"
#include "core/python/transaction.h"
#include "core/setup/go_back.h"
#include "core/update/update.h"
#include "tests/plan/faulty_host.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/tree.h"

using namespace tandem;

namespace {

const QString sweptVenv = QStringLiteral("C:\\rocm-sdk\\.venv");

enum class Work { Update, GoBack, Finish, Undo };

Proposer proposerOf(Work work) {
    switch (work) {
    case Work::Update:
        return updateProposer({});
    case Work::GoBack:
        return goBackProposer(sweptVenv);
    case Work::Finish:
        return recoveryProposer();
    case Work::Undo:
        break;
    }
    return rollbackProposer({UndoRequest::Kind::Interrupted});
}

int killedChild(const QStringList &words) {
    FaultyHost host(words[0], Fault::KillBefore, words[1].toInt());
    std::ignore = applyUnasked(proposerOf(static_cast<Work>(words[2].toInt())), host, {});
    return 0;
}

/// From one of its writes or programs on, the disk has no room but what Tandem frees.
class FillingHost : public sandbox::SandboxHost {
public:
    FillingHost(const QString &folder, int at) : SandboxHost(folder, binFolder()), m_folder(folder), m_at(at) {}

    [[nodiscard]] bool hasFilled() const { return m_steps > m_at; }

    Result<> writeFile(const QString &path, const QByteArray &content, bool executable) override {
        return fits(content.size()) ? SandboxHost::writeFile(path, content, executable) : full(path);
    }
    Result<> appendFile(const QString &path, qint64 offset, const QByteArray &content) override {
        return fits(content.size()) ? SandboxHost::appendFile(path, offset, content) : full(path);
    }
    // The program's files stay, as if the last of them had not fitted.
    ProcessResult run(const Command &command, const Task &task) const override {
        ProcessResult result = SandboxHost::run(command, task);
        if ((!command.arguments.contains("--prefix") && !command.arguments.contains("init")) || fits(0))
            return result;
        m_capacity = used();
        return {.end = ProcessResult::End::Exited,
                .exitCode = 1,
                .tail = {"ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"}};
    }

private:
    [[nodiscard]] qint64 used() const { return bytesIn(m_folder + "/drive_c", {}); }
    bool fits(qint64 bytes) const {
        if (m_steps++ == m_at) {
            m_capacity = used();
            return false;
        }
        return !hasFilled() || used() + bytes <= m_capacity;
    }
    static Result<> full(const QString &path) { return Finding::fail(kinds::diskFullWriting, {path}); }

    QString m_folder;
    int m_at;
    mutable int m_steps = 0;
    mutable qint64 m_capacity = 0;
};

} // namespace

/// Ends an update, going back, and the recovery from either, at every write and every rename. After recovery each file
/// of the venv must be that of the old version, or each that of the new.
class UpdateSweepTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList listing() const { return treeListing(m_pc.host().nativePath(sweptVenv)); }

    bool killAt(int at, Work work) {
        ++m_runs;
        return runProgram(QCoreApplication::applicationFilePath(),
                          {"--killed", m_pc.folder(), QString::number(at), QString::number(static_cast<int>(work))})
                   .status == killedStatus;
    }

    /// "old" or "new".
    QString recover(Work how) const {
        const QString failures =
            checkJournal(m_pc.host()) ? idsOf(applyUnasked(proposerOf(how), m_pc.host(), {})) : QString();
        if (!failures.isEmpty() || checkJournal(m_pc.host()))
            return "not recovered: " + failures;
        const QStringList found = listing();
        if (found == m_old)
            return "old";
        if (found != m_new)
            return differences(m_old, found);
        // The new version counts only with its way back.
        const QString back = idsOf(applyUnasked(goBackProposer(sweptVenv), m_pc.host(), {}));
        return back.isEmpty() && listing() == m_old ? "new" : "no way back: " + back;
    }

    Pc m_pc{"single-gpu"};
    QTemporaryDir m_beforeUpdate;
    QTemporaryDir m_afterUpdate;
    QStringList m_old;
    QStringList m_new;
    int m_runs = 0;

private slots:
    void initTestCase() {
        m_pc.set("testMiB", 1);
        m_pc.usePretendPython();
        m_pc.installQuickly({.rocmVersion = "10.1.0", .torch = true});
        m_old = listing();
        copyFolder(m_pc.folder(), m_beforeUpdate.path());
        QCOMPARE(idsOf(applyUnasked(updateProposer({}), m_pc.host(), {})), "");
        m_new = listing();
        QCOMPARE(readVenv(m_pc.host(), sweptVenv).packages.value("torch"), "2.15.0+rocm10.2.0");
        copyFolder(m_pc.folder(), m_afterUpdate.path());
    }

    void aKillLeavesOneVersionWhole_data() {
        QTest::addColumn<bool>("goesBack");
        QTest::newRow("update") << false;
        QTest::newRow("going back") << true;
    }
    void aKillLeavesOneVersionWhole() {
        QFETCH(bool, goesBack);
        QSet<QString> ends;
        int torn = 0;
        for (int at = 0;; ++at) {
            copyFolder((goesBack ? m_afterUpdate : m_beforeUpdate).path(), m_pc.folder());
            if (!killAt(at, goesBack ? Work::GoBack : Work::Update))
                break;
            if (const QStringList found = listing(); found != m_old && found != m_new) {
                ++torn;
                QVERIFY2(checkJournal(m_pc.host()), qPrintable(QString::number(at)));
                // The recovery is cut off in its turn.
                std::ignore = killAt(at / 2, at % 4 < 2 ? Work::Finish : Work::Undo);
            }
            const QString end = recover(at % 2 == 0 ? Work::Finish : Work::Undo);
            QVERIFY2(end == u"old" || end == u"new", qPrintable(QString::number(at) + ": " + end));
            ends += end;
        }
        QCOMPARE(ends.size(), 2);
        QVERIFY(torn > 20);
    }

    void goingBackFromACutOffUpdateIsOneStep() {
        copyFolder(m_afterUpdate.path(), m_pc.folder());
        QVERIFY(sandbox::unpack(packageFiles("torch", "9", {}),
                                treeOf(m_pc.host(), readVenv(m_pc.host(), sweptVenv), stagedName).root + u'/' +
                                    treeOf(m_pc.host(), readVenv(m_pc.host(), sweptVenv)).site));
        QVERIFY(swapIn(m_pc.host(), sweptVenv, {}));
        QCOMPARE(cli(m_pc, {"update", "--back", "--yes"}).verdict(), "0");
        QCOMPARE(recover(Work::Undo), "new");
    }

    void aGpuThatDropsOutTakesTheUpdateBack() {
        const Pc pc("7900xtx-r9700");
        pc.set("testMiB", 1);
        pc.installQuickly({.rocmVersion = "10.1.0"});
        const Task task{.onProgress = [&pc](const Progress &progress) {
            if (progress.phase.startsWith("Running ROCm's own"))
                pc.set("gpus", QJsonArray{pc.get("gpus")[0]});
        }};
        QCOMPARE(idsOf(applyUnasked(updateProposer({}), pc.host(), task)), "gpu-lost");
        QCOMPARE(lookForUpdate(pc.host(), {}, {}).findings.first().id, "update-available");
    }

    void aFullDiskLeavesOneVersionWhole_data() { aKillLeavesOneVersionWhole_data(); }
    void aFullDiskLeavesOneVersionWhole() {
        QFETCH(bool, goesBack);
        int wentBack = 0;
        for (int at = 0;; ++at, ++m_runs) {
            copyFolder((goesBack ? m_afterUpdate : m_beforeUpdate).path(), m_pc.folder());
            FillingHost host(m_pc.folder(), at);
            const Findings findings = applyUnasked(proposerOf(goesBack ? Work::GoBack : Work::Update), host, {});
            if (!host.hasFilled())
                break;
            wentBack += idsOf(findings, Status::Pass).contains("went-back") ? 1 : 0;
            // It has needed no recovery, and the release is not blamed.
            QVERIFY2(!checkJournal(host) && !idsOf(findings).contains("update-broke-checks"),
                     qPrintable(QString::number(at) + ": " + idsOf(findings)));
            const QString end = recover(Work::Undo);
            QVERIFY2(end == u"old" || end == u"new", qPrintable(QString::number(at) + ": " + end));
        }
        QVERIFY(wentBack > 0);
    }

    void cleanupTestCase() const { qInfo("%d runs were cut off.", m_runs); }
};

TANDEM_TEST(UpdateSweepTest)
TANDEM_TEST_CHILD("--killed", killedChild)
#include "update_sweep_test.moc"
