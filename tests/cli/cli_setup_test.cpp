#include "core/host/native.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QDirIterator>

using namespace tandem;

namespace {

// Every file of the pretend PC with its time, but for the log and Python's caches.
QStringList filesOf(const Pc &pc) {
    QStringList files;
    for (QDirIterator next(pc.folder(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); next.hasNext();) {
        const QFileInfo file = next.nextFileInfo();
        if (!file.filePath().contains("/logs/") && !file.filePath().contains("__pycache__"))
            files += file.filePath() + file.lastModified().toString(Qt::ISODateWithMs);
    }
    files.sort();
    return files;
}

void setFault(const Pc &pc, const QString &fault) {
    if (fault == u"wrong-result")
        pc.setOnGpu(1, "faults", QJsonArray{fault});
    else
        pc.set("faults", QJsonArray{fault});
}

} // namespace

class CliSetupTest : public QObject {
    Q_OBJECT

private slots:
    void setsUpAndRollsBack_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("stacks");
        QTest::addColumn<bool>("hasPython");
        QTest::newRow("strix-halo-7900xtx") << "split" << "venv sdk" << true;
#ifndef Q_OS_WIN // These differ in nothing that is Windows' own.
        QTest::newRow("7900xtx-r9700") << "unified" << "venv venv" << true;
        // To pip these are the same as the two above.
        QTest::newRow("dual-r9700") << "unified" << "venv venv" << false;
        QTest::newRow("desktop-igpu-9070xt") << "unified" << "- venv" << false;
        QTest::newRow("single-gpu") << "unified" << "venv" << false;
        QTest::newRow("no-hip-sdk") << "unified" << "venv venv" << false;
#endif
    }
    void setsUpAndRollsBack() {
        QFETCH(QString, stacks);
        QFETCH(bool, hasPython);
        const Pc pc(QTest::currentDataTag());
        if (!hasPython)
            pc.usePretendPython();
        const QByteArray first = pc.environment();
        const Ran ran = cli(pc, {"setup", "--yes"});
        QVERIFY2(ran.verdict() == "0", ran.errors.right(900));
        QCOMPARE(ran.errors.contains("Successfully installed "), hasPython);
        QCOMPARE(ran.json().value("simulated"), true);
        QTEST(ran.json().value("layout").toString(), "layout");
        QCOMPARE(ran.ofGpus("stack"), stacks);
        QCOMPARE(ran.ids(Status::Pass).count("kernel-correct"), stacks.count("venv") + stacks.count("sdk"));
        QCOMPARE(ran.ids(Status::Pass).count("command-resolves"), 4);
        // Install and each GPU on the venv report ROCm's own tests, which only a real Python runs.
        const qsizetype unrun = hasPython ? 0 : 1 + stacks.count("venv");
        QCOMPARE(ran.ids(Status::Skipped).count("rocm-sdk-ran-nothing"), unrun);
        QCOMPARE(ran.ids(Status::Pass).count("rocm-sdk-passed"), 4 + 3 * stacks.count("venv") - unrun);
        QVERIFY(pc.environment() != first);

        const QStringList files = filesOf(pc);
        QCOMPARE(cli(pc, {"setup", "--yes"}).verdict(), "0");
        QCOMPARE(filesOf(pc), files);

        QCOMPARE(cli(pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(pc.environment(), first);
        QCOMPARE(QDir(pc.folder() + "/drive_c/rocm-sdk").entryList(QDir::Files), QStringList());
        QCOMPARE(cli(pc, {"validate"}).verdict(), "0");
    }

    void stopsAtPreflightWithoutAnAmdGpu() {
        const Pc pc("no-amd");
        const Ran ran = cli(pc, {"setup", "--yes"});
        QCOMPARE(ran.verdict(), "1 no-amd-gpu");
        QVERIFY(ran.errors.contains("No AMD GPU was found") && !ran.errors.contains("Step 2"));
    }

    void aFaultIsNeverDone_data() {
        QTest::addColumn<QString>("failure");
        QTest::addColumn<bool>("isAfterInstall");
        QTest::newRow("pip-fails") << "pip-failed" << false;
        QTest::newRow("device-extra-missing") << "packages-missing" << false;
        QTest::newRow("sdk-init-fails") << "rocm-sdk-failed" << false;
        QTest::newRow("probe-crash") << "probe-crashed" << true;
        QTest::newRow("probe-hang") << "probe-hung" << true;
        QTest::newRow("wrong-result") << "kernel-wrong" << true;
    }
    void aFaultIsNeverDone() {
        QFETCH(QString, failure);
        QFETCH(bool, isAfterInstall);
        const Pc pc;
        if (isAfterInstall)
            pc.installQuickly();
        setFault(pc, QTest::currentDataTag());
        if (failure == u"probe-hung")
            pc.write("data/catalogue.json", R"({"probeSeconds": {"list": 8, "kernel": 8}})");
        const Ran ran = cli(pc, {"setup", "--yes"});
        QCOMPARE(ran.status, 1);
        const QStringList failures = ran.ids().split(u' ');
        QCOMPARE(failures, QStringList(failures.size(), failure));
        QVERIFY(!ran.errors.contains("Done."));
    }

    void aLaterInstallKeepsTheVenvEvenWhenItFails() {
        const Pc pc("7900xtx-r9700");
        QCOMPARE(cli(pc, {"install", "--yes", "--gpus", "03:00.0"}).verdict(), "0");
        pc.write("drive_c/rocm-sdk/.venv/pytorch.txt", "the user's");
        const QString wheel =
            pc.folder() + "/index/rocm_sdk_device_gfx1201-10.2.0-py3-none-" + native::platform().wheelTag + ".whl";
        QVERIFY(QFile::rename(wheel, wheel + ".away"));
        QCOMPARE(cli(pc, {"install", "--yes", "--gpus", "03:00.0,07:00.0"}).verdict(), "1 file-unreadable");
        QCOMPARE(cli(pc, {"validate"}).verdict(), "0");
        QCOMPARE(cli(pc, {"validate", "--gpu", "07:00.0"}).status, 1);
        QVERIFY(QFile::rename(wheel + ".away", wheel));
        QCOMPARE(cli(pc, {"setup", "--yes", "--skip-to-step", "3", "--gpus", "03:00.0,07:00.0"}).verdict(), "0");
        QCOMPARE(pc.read("drive_c/rocm-sdk/.venv/pytorch.txt"), "the user's");
    }

    void changesNothingWithoutConsent() {
        const Pc pc;
        QCOMPARE(cli(pc, {"setup"}).status, 3);
        QCOMPARE(cli(pc, {"setup", "--dry-run"}).verdict(), "0");
        QVERIFY(!pc.has("drive_c/rocm-sdk"));
        pc.installQuickly();
        const QByteArray first = pc.environment();
        QCOMPARE(cli(pc, {"rewire"}).status, 3);
        QCOMPARE(cli(pc, {"rewire", "--dry-run", "--yes"}).json().value("plan")["variables"].toArray().size(), 3);
        QCOMPARE(cli(pc, {"setup", "--validate-only"}).ids(Status::Pass).count("kernel-correct"), 2);
        QCOMPARE(pc.environment(), first);
    }

    void remembersTheFolderAndTheLayout() {
        const Pc pc;
        const Ran ran = cli(pc, {"--root", R"(D:\我的 ROCm)", "--layout", "unified", "setup", "--yes"});
        QVERIFY2(ran.verdict() == "0", ran.errors.right(900));
        QVERIFY(pc.stored().user.text("HIP_PATH").startsWith(R"(D:\我的 ROCm\.venv\)"));
        const Ran again = cli(pc, {"validate"});
        QCOMPARE(again.verdict() + again.ofGpus("stack"), "0venv venv");
    }

    void splitWithoutAnSdkIsBlocked() {
        QCOMPARE(cli(Pc("no-hip-sdk"), {"--layout", "split", "setup", "--yes"}).verdict(), "1 split-needs-sdk");
    }
};

TANDEM_TEST(CliSetupTest)
#include "cli_setup_test.moc"
