#include "core/base/text.h"
#include "core/gpu/listing/listing.h"
#include "core/host/native.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <cstdio>

using namespace tandem;

namespace {

Ran run(const Pc &pc, const QString &gpu, const QStringList &commandLine) {
    return runProgram(builtProgram("tandem-cli"),
                      QStringList{"--sandbox", pc.folder(), "run", "--gpu", gpu, "--"} + commandLine);
}

/// The addresses of the GPUs that a program sees, or why it was not run.
QString seenOn(const Pc &pc, const QString &gpu) {
    const Ran ran = run(pc, gpu, {"hipInfo"});
    if (ran.status != 0)
        return cli(pc, {"run", "--gpu", gpu, "--", "hipInfo"}).verdict();
    const QList<Gpu> gpus = *parseListing(decodeText(ran.output));
    QStringList addresses;
    for (const Gpu &seen : gpus)
        addresses += seen.pci;
    return addresses.join(u' ');
}

void swapGpus(const Pc &pc) {
    const QJsonArray gpus = pc.get("gpus").toArray();
    pc.set("gpus", QJsonArray{gpus[1], gpus[0]});
}

/// HIP_VISIBLE_DEVICES and HIP_PATH after activate-dgpu, in Wine's cmd or in PowerShell.
QString afterActivation(const Pc &pc) {
    const bool isCmd = !native::platform().programSuffix.isEmpty();
    const QString script = isCmd ? "drive_c/rocm-sdk/test.cmd" : "drive_c/rocm-sdk/test.ps1";
    pc.write(script, isCmd ? "@call \"%~dp0activate-dgpu.cmd\"\r\n@echo %HIP_VISIBLE_DEVICES% %HIP_PATH%\r\n"
                           : "& $PSScriptRoot/activate-dgpu.ps1\n\"$env:HIP_VISIBLE_DEVICES $env:HIP_PATH\"\n");
    const QString file = QDir::toNativeSeparators(pc.folder() + u'/' + script);
    const Ran ran = isCmd ? runProgram("cmd.exe", {"/d", "/c", file})
                          : runProgram(qEnvironmentVariable("TANDEM_PWSH"), {"-NoProfile", "-File", file});
    return splitLines(decodeText(ran.output + ran.errors).trimmed()).last();
}

const QString card = "0000:05:00.0";
const QString igpu = "0000:c5:00.0";

} // namespace

class CliRunTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void initTestCase() { m_pc.installQuickly(); }
    void init() { m_pc.reset(); }

    void reachesTheSameCardAfterTheOrderSwaps() {
        for (const char *index : {"1", "0"}) {
            QCOMPARE(cli(m_pc, {"locate", "--gpu", "dgpu"}).json().value("index").toVariant().toString(), index);
            QCOMPARE(seenOn(m_pc, "dgpu"), card);
            const QString both = *index == '0' ? card + u' ' + igpu : igpu + u' ' + card;
            QCOMPARE(seenOn(m_pc, "all"), both);
            QCOMPARE(seenOn(m_pc, "dgpu,igpu"), both);
            QCOMPARE(seenOn(m_pc, "dgpu," + card), card);
            QCOMPARE(seenOn(m_pc, "dgpu,other"), "2 gpu-name-invalid");
            QCOMPARE(seenOn(m_pc, "05:00.0"), card);
            QCOMPARE(seenOn(m_pc, "iGPU"), igpu);
            swapGpus(m_pc);
        }
    }

    void followsACardThatADockRenumbered() {
        m_pc.setOnGpu(1, "pci", "0000:66:00.0");
        QCOMPARE(seenOn(m_pc, "dgpu"), "0000:66:00.0");
        QCOMPARE(seenOn(m_pc, card), "0000:66:00.0");
        m_pc.setOnGpu(0, "pci", card);
        QCOMPARE(seenOn(m_pc, card), "1 gpu-address-reused");
    }

    void neverSettlesForAnotherGpu() {
        m_pc.setOnGpu(1, "faults", QJsonArray{"hidden-from-hip"});
        QCOMPARE(seenOn(m_pc, "dgpu"), "1 no-hip-device");
        m_pc.set("gpus", QJsonArray{m_pc.get("gpus")[0]});
        QCOMPARE(seenOn(m_pc, "dgpu"), "1 gpu-unplugged");
        QCOMPARE(seenOn(m_pc, card), "1 gpu-unplugged");
        QCOMPARE(seenOn(m_pc, "77:00.0"), "1 gpu-not-found");
        QCOMPARE(seenOn(m_pc, "1"), "1 gpu-not-found");
    }

    void twoCardsNeedAnAddress() {
        const Pc pc("dual-r9700");
        pc.installQuickly();
        const Ran ran = run(pc, "dgpu", {"hipInfo"});
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.errors.contains("0000:03:00.0") && ran.errors.contains("0000:07:00.0"));
        QCOMPARE(seenOn(pc, "07:00.0"), "0000:07:00.0");
        pc.set("gpus", QJsonArray{pc.get("gpus")[0]});
        QCOMPARE(seenOn(pc, "dgpu"), "2 gpu-ambiguous");
    }

    void eachGpuGetsItsOwnStack() {
        QVERIFY(run(m_pc, "dgpu", {"hipconfig", "--path"}).output.endsWith("7.1"));
        QVERIFY(run(m_pc, "igpu", {"hipconfig", "--path"}).output.endsWith("_rocm_sdk_devel"));
    }

    void passesArgumentsAndStatusThrough() {
        const QStringList words{"--json", "--", "a b", "q\"\\", "", "%PATH% & $(x)", "显卡"};
        const QString self = QCoreApplication::applicationFilePath();
        const Ran ran = run(m_pc, "dgpu", QStringList{self, "--echo"} + words);
        QCOMPARE(ran.status, 42);
        QCOMPARE(QString::fromUtf8(ran.output), words.join(u'|'));
        QCOMPARE(cli(m_pc, {"run", "--gpu", "dgpu", "--", "no-such-program"}).verdict(), "1 program-not-found");
    }

    void onlyRunWorksBeforeSetUp() {
        const Pc pc;
        const Ran ran = cli(pc, {"run", "--gpu", "dgpu", "--", QCoreApplication::applicationFilePath(), "--echo"});
        QCOMPARE(ran.status, 42);
        QCOMPARE(ran.json().value("index"), 1);
        QCOMPARE(cli(pc, {"locate", "--gpu", "igpu"}).verdict(), "1 venv-not-ready");
        QCOMPARE(run(pc, "igpu", {QCoreApplication::applicationFilePath(), "--echo"}).status, 42);
    }

    void theScriptsWorkInBothLayouts() {
        QCOMPARE(cli(m_pc, {"helper", "--yes", "--layout", "unified"}).verdict(), "0");
        QVERIFY(afterActivation(m_pc).startsWith("1 C:\\rocm-sdk\\.venv\\"));
        QCOMPARE(cli(m_pc, {"helper", "--yes", "--layout", "split"}).verdict(), "0");
        QCOMPARE(afterActivation(m_pc), R"(1 C:\Program Files\AMD\ROCm\7.1)");
        swapGpus(m_pc);
        QCOMPARE(afterActivation(m_pc), R"(0 C:\Program Files\AMD\ROCm\7.1)");

        QCOMPARE(cli(m_pc, {"detect", "--layout", "unified"}).verdict(), "0");
        QVERIFY(afterActivation(m_pc).endsWith("This shell is unchanged."));
    }

    void aChosenSplitSurvivesAnUnpluggedCard() {
        QCOMPARE(cli(m_pc, {"detect", "--layout", "split"}).verdict(), "0");
        m_pc.set("gpus", QJsonArray{m_pc.get("gpus")[0]});
        QCOMPARE(cli(m_pc, {"validate", "--check", "kernel"}).verdict(), "0");
        QCOMPARE(loadSettings(m_pc.host())->layout, Layout::Split);
    }
};

static int echo(const QStringList &words) {
    std::fputs(words.join(u'|').toUtf8().constData(), stdout);
    return 42;
}

TANDEM_TEST(CliRunTest)
TANDEM_TEST_CHILD("--echo", echo)
#include "cli_run_test.moc"
