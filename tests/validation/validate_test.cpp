#include "core/host/native.h"
#include "core/validation/gpu_checks.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QStringEncoder>

using namespace tandem;

namespace {

const QString igpu = "0000:c5:00.0";
const QString card = "0000:05:00.0";
const QString ownChecks = "runtime architecture copy kernel memory triad fp32 ";
// This PC was set up without Python, so ROCm's own tests cannot run.
const QString venvChecks = "rocm-version rocm-targets";
const QString sdkChecks = "sdk-version sdk-path build";

/// The checks of one GPU that have this status, with their findings' ids unless they passed.
QString checksOf(const Ran &ran, const QString &gpu, Status status) {
    QStringList found;
    for (const QJsonValue finding : ran.json().value("findings").toArray()) {
        if (finding["gpu"] == gpu && finding["status"] == statusId(status))
            found += finding["check"].toString() + (status == Status::Pass ? "" : u':' + finding["id"].toString());
    }
    return found.join(u' ');
}

} // namespace

class ValidateTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void initTestCase() { m_pc.installQuickly(); }
    void init() { m_pc.reset(); }

    void makesEveryCheckOfEachStack() {
        const Ran ran = cli(m_pc, {"validate"});
        QVERIFY2(ran.verdict() == "0", ran.errors);
        QCOMPARE(checksOf(ran, igpu, Status::Pass), ownChecks + "together exchange " + venvChecks);
        QCOMPARE(checksOf(ran, card, Status::Pass), ownChecks + "together exchange " + sdkChecks);
        QCOMPARE(ran.ids(Status::Warn), "");
        QCOMPARE(ran.ids(Status::Skipped), "rocm-sdk-ran-nothing");
        QVERIFY(ran.output.contains(R"(ROCm\\7.1\\bin\\amdhip64_7.dll)"));
        // The profile's own rates, which the probe can only give by counting bytes and operations rightly.
        QVERIFY2(ran.errors.contains("moves 700 GB/s") && ran.errors.contains("computes 30.7 TFLOP/s"), ran.errors);
        QCOMPARE(QDir(m_pc.folder() + "/data").entryList({"build-*"}), QStringList());
    }

    void aFaultFailsItsOwnCheckOnItsOwnGpu_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("gpu");
        QTest::addColumn<QString>("failure");
        const std::pair<const char *, const char *> faults[] = {{"copy-flips-bit", "copy:copy-wrong"},
                                                                {"copy-does-nothing", "copy:copy-wrong"},
                                                                {"readback-flips-bit", "copy:copy-wrong"},
                                                                {"readback-does-nothing", "copy:copy-wrong"},
                                                                {"peer-copy-flips-bit", "exchange:peer-copy-wrong"},
                                                                {"peer-copy-does-nothing", "exchange:peer-copy-wrong"},
                                                                {"wrong-result", "kernel:kernel-wrong"},
                                                                {"wrong-together", "together:together-wrong"},
                                                                {"bad-memory", "memory:memory-wrong"},
                                                                {"no-code", "kernel:kernel-not-accepted"},
                                                                {"out-of-memory", "memory:gpu-out-of-memory"},
                                                                {"kernel-crash", "kernel:probe-crashed"},
                                                                {"kernel-hang", "kernel:probe-hung"},
                                                                {"unplug", "kernel:gpu-lost"},
                                                                {"hidden-from-hip", "runtime:no-hip-device"}};
        for (const auto &[fault, failure] : faults) {
            for (const int gpu : {0, 1})
                QTest::addRow("%s on GPU %d", fault, gpu) << fault << gpu << failure;
        }
    }
    void aFaultFailsItsOwnCheckOnItsOwnGpu() {
        QFETCH(QString, fault);
        QFETCH(int, gpu);
        QFETCH(QString, failure);
        m_pc.setOnGpu(gpu, "faults", QJsonArray{fault});
        if (fault == u"kernel-hang")
            m_pc.write("data/catalogue.json", R"({"probeSeconds": {"kernel": 12}})");
        const Ran ran = cli(m_pc, {"validate"});
        const QString other = gpu == 0 ? card : igpu;
        QCOMPARE(ran.verdict(), "1 " + failure.section(u':', 1));
        QCOMPARE(checksOf(ran, gpu == 0 ? igpu : card, Status::Fail), failure);
        const QString passed = checksOf(ran, other, Status::Pass);
        QVERIFY2(passed.startsWith(ownChecks) && passed.endsWith(gpu == 0 ? sdkChecks : venvChecks),
                 qPrintable(passed));
        QVERIFY2(!checksOf(ran, other, Status::Skipped).contains("check-not-run"), ran.errors);
    }

    void aCopyThatDoesNotWaitForTheSenderIsNotGreen() {
        m_pc.setOnGpu(1, "faults", QJsonArray{"peer-copy-race"});
        const Ran ran = cli(m_pc, {"validate", "--check", "exchange"});
        QCOMPARE(ran.verdict(), "0");
        QCOMPARE(checksOf(ran, igpu, Status::Warn), "exchange:peer-copy-wrong");
        QCOMPARE(checksOf(ran, card, Status::Pass), "runtime copy kernel exchange");
    }

    void testsAGpuThatDoesNotTellItsFreeMemory() {
        m_pc.setOnGpu(0, "faults", QJsonArray{"no-memory-info"});
        const Ran ran = cli(m_pc, {"validate"});
        QCOMPARE(ran.verdict(), "0");
        QCOMPARE(checksOf(ran, igpu, Status::Pass), ownChecks + "together exchange " + venvChecks);
    }

    void aTooNewMsvcSkipsTheBuildWithTheReason() {
        m_pc.set("msvc", "14.51.36231");
        const Ran ran = cli(m_pc, {"validate", "--check", "build"});
        QCOMPARE(ran.verdict() + u' ' + checksOf(ran, card, Status::Skipped), "1 check-did-not-run build:msvc-too-new");
    }

    void theBuiltProgramRunsOnItsOwnStack() {
        m_pc.set("faults", QJsonArray{"driver-lacks-kpack"});
        const Ran ran = cli(m_pc, {"validate", "--check", "build"});
        QCOMPARE(ran.verdict() + u' ' + checksOf(ran, card, Status::Pass), "0 runtime build");
        m_pc.set("blockedPrograms", QJsonArray{"check_program"});
        const Ran blocked = cli(m_pc, {"validate", "--check", "build"});
        QCOMPARE(blocked.verdict() + u' ' + checksOf(blocked, card, Status::Warn), "0 build:app-control-block");
    }

    void aCrashInTheCompilerIsNamed() {
        m_pc.set("faults", QJsonArray{"compiler-crash"});
        QCOMPARE(checksOf(cli(m_pc, {"validate"}), card, Status::Fail), "kernel:compiler-crashed");
    }

    void runsOneCheckOnOneGpu() {
        m_pc.setOnGpu(1, "faults", QJsonArray{"wrong-result"});
        const Ran ran = cli(m_pc, {"validate", "--gpu", "dgpu", "--check", "memory"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Pass), "0 runtime-lists-gpu memory-correct");
        for (const char *check : {"triad", "fp32"})
            QCOMPARE(cli(m_pc, {"validate", "--gpu", "05:00.0", "--check", check}).verdict(), "1 kernel-wrong");
        QCOMPARE(cli(m_pc, {"validate", "--gpu", "igpu", "--check", "kernel"}).verdict(), "0");
        QCOMPARE(cli(m_pc, {"validate", "--gpu", "second"}).verdict(), "2 gpu-name-invalid");
        QCOMPARE(cli(m_pc, {"validate", "--gpu", "77:00.0"}).verdict(), "1 gpu-not-found");
        QCOMPARE(cli(m_pc, {"validate", "--check", "kernel,"}).verdict(), "2 usage");
    }

    void aBrokenGpuNeverSpoilsAnothersRerun() {
        m_pc.setOnGpu(1, "faults", QJsonArray{"readback-flips-bit"});
        const Ran ran = cli(m_pc, {"validate", "--gpu", "igpu", "--check", "exchange"});
        QCOMPARE(ran.verdict() + u' ' + checksOf(ran, igpu, Status::Skipped),
                 "1 check-did-not-run exchange:no-second-gpu");
    }

    void saysThatACheckDoesNotApply() {
        QCOMPARE(cli(m_pc, {"validate", "--gpu", "igpu", "--check", "build"}).ids(Status::Skipped),
                 "check-does-not-apply");
    }

    void aNamedCheckThatDoesNotRunFails() {
        QCOMPARE(cli(m_pc, {"validate", "--check", "kernel,torch"}).verdict(), "1 check-did-not-run");
        m_pc.set("gpus", QJsonArray{m_pc.get("gpus")[0]});
        QCOMPARE(cli(m_pc, {"validate", "--check", "together"}).verdict(), "1 check-did-not-run");
    }

    void warnsOfARocmThatMixesUpGpus() {
        m_pc.write("data/catalogue.json", R"({"mixedGpusFrom": "10.3"})");
        QCOMPARE(cli(m_pc, {"validate", "--check", "runtime"}).ids(Status::Warn), "rocm-mixes-up-gpus");
    }

    void aFailureAcrossGpusNamesItsGpuAndSparesTheRest() {
        const Pc pc("dual-r9700");
        const Machine machine = *survey(pc.host(), {}, Part::Runtimes, {});
        pc.setOnGpu(1, "faults", QJsonArray{"kernel-crash"});
        const Findings findings = checkAcross(pc.host(), machine, machine.gpus, {"together"}, {});
        QCOMPARE(idsOf(findings) + u' ' + idsOf(findings, Status::Skipped), "probe-crashed no-second-gpu");
        QCOMPARE(findings.last().gpu, "0000:07:00.0");
    }

    void testsWithWhatMemoryIsFree() {
        m_pc.setOnGpu(1, "memoryMiB", 20);
        const Ran ran = cli(m_pc, {"validate", "--gpu", "dgpu", "--check", "memory,triad"});
        QCOMPARE(ran.verdict(), "0");
        QVERIFY2(ran.errors.contains("8.0 MiB of its memory"), ran.errors);
    }

    void comparesTheArchitectureWithThePciId() {
        const QStringList command{"validate", "--check", "architecture"};
        m_pc.setOnGpu(1, "deviceId", "7551");
        QCOMPARE(checksOf(cli(m_pc, command), card, Status::Warn), ":gpu-not-set-up architecture:arch-disagrees");
        m_pc.setOnGpu(1, "deviceId", "FFF0");
        QCOMPARE(checksOf(cli(m_pc, command), card, Status::Skipped), "architecture:arch-not-known");
    }

    void aBrokenSdkToolFailsAlone() {
        const QString hipconfig =
            m_pc.host().nativePath(R"(C:\Program Files\AMD\ROCm\7.1\bin\hipconfig)" + native::platform().programSuffix);
        QVERIFY(QFile::rename(hipconfig, hipconfig + ".away"));
        const Ran ran = cli(m_pc, {"validate"});
        QVERIFY(QFile::rename(hipconfig + ".away", hipconfig));
        QCOMPARE(checksOf(ran, card, Status::Fail), "sdk-version:hipconfig-disagrees sdk-path:hipconfig-disagrees");
        QCOMPARE(checksOf(ran, igpu, Status::Fail), "");
    }

    void withoutMsvcOnlyTheBuildIsSkipped() {
        m_pc.set("msvc", "");
        const Ran ran = cli(m_pc, {"validate"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Skipped), "0 rocm-sdk-ran-nothing build-needs-msvc");
        m_pc.write("own.hip", "int main() {}\n");
        QCOMPARE(cli(m_pc, {"build", "--gpu", "dgpu", m_pc.folder() + "/own.hip"}).verdict(), "1 build-needs-msvc");
    }

    void buildsAndRunsTheUsersFile() {
        const QString source = m_pc.folder() + "/my 显卡 & test.hip";
        m_pc.write("my 显卡 & test.hip", "int main() {}\n");
        for (const auto &[gpu, arch, pci] :
             {std::tuple("dgpu", "gfx1100", card), std::tuple("igpu", "gfx1151", igpu)}) {
            const Ran ran = cli(m_pc, {"build", "--gpu", gpu, source});
            QVERIFY2(ran.verdict() == "0", ran.errors);
            QVERIFY(ran.errors.contains(QByteArray("--offload-arch=") + arch) && !ran.errors.contains("hipcc"));
            QVERIFY(ran.errors.contains(pci.toLatin1() + ": 0 wrong"));
        }
        QVERIFY(m_pc.has("my 显卡 & test.exe"));
        m_pc.setOnGpu(1, "faults", QJsonArray{"wrong-result"});
        QCOMPARE(cli(m_pc, {"build", "--gpu", "dgpu", source}).verdict(), "1 program-failed");
        QCOMPARE(cli(m_pc, {"build", "--gpu", "dgpu", source, "--no-run"}).verdict(), "0");
    }

    void namesWhatIsWrongWithABuild() {
        const QString source = m_pc.folder() + "/bad.hip";
        const QByteArray text =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(u"#error 不行\r\n");
        m_pc.write("bad.hip", text);
        const Ran ran = cli(m_pc, {"build", "--gpu", "dgpu", source});
        QCOMPARE(ran.verdict(), "1 build-failed");
        QVERIFY2(ran.finding("build-failed").value("evidence").toString().contains("#error 不行"), ran.output);
        QCOMPARE(cli(m_pc, {"build", "--gpu", "dgpu", source, "--out", source}).verdict(), "2 usage");
        QCOMPARE(m_pc.read("bad.hip"), text);
        QCOMPARE(cli(m_pc, {"build", "--gpu", "dgpu", source + "x"}).verdict(), "2 file-unreadable");
    }
};

TANDEM_TEST(ValidateTest)
#include "validate_test.moc"
