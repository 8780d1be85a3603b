#include "core/apps/check.h"
#include "core/apps/find.h"
#include "core/host/processes.h"
#include "tests/apps/support.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

#include <QJsonDocument>

using namespace tandem;

namespace {

const QString comfy = QStringLiteral("D:\\AI & 工具\\ComfyUI");
const QString startMenuShortcut =
    QStringLiteral("drive_c/Users/Demo/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/ComfyUI (Tandem).lnk");
const QString desktopShortcut = QStringLiteral("drive_c/Users/Demo/Desktop/ComfyUI (Tandem).lnk");

} // namespace

/// An app with a real Python, from its repair to the proof, on a PC that Tandem has not set up.
class AppsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString inApp(const QString &name) const { return m_pc.host().nativePath(comfy) + u'/' + name; }
    [[nodiscard]] QJsonObject listed() const {
        for (const auto app : cli(m_pc, {"apps"}).json().value("apps").toArray()) {
            if (app.toObject().value("path") == comfy)
                return app.toObject();
        }
        return {};
    }

    /// What the app noted once `start` had started it.
    QJsonObject startedBy(const std::function<Ran()> &start) {
        QFile::remove(inApp("started.json"));
        const Ran ran = start();
        if (ran.status != 0 || !eventually([this] { return QFile::exists(inApp("started.json")); }))
            return {{"errors", QString(ran.errors)}};
        return QJsonDocument::fromJson(bytesOf(inApp("started.json"))).object();
    }
    [[nodiscard]] Ran followShortcut() const {
        const QStringList words = QString(m_pc.read(startMenuShortcut)).split(u'\n', Qt::SkipEmptyParts);
        return runProgram(words.first(), words.mid(1));
    }
    void stopApp() const {
        QFile::remove(inApp("keep-running"));
        QVERIFY(eventually([this] { return m_pc.host().programsUsing({comfy}).first().isEmpty(); }));
    }
    void swapGpus() const {
        const QJsonArray gpus = m_pc.get("gpus").toArray();
        m_pc.set("gpus", QJsonArray{gpus[1], gpus[0]});
    }

    Pc m_pc;

private slots:
    void initTestCase() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        putFiles(m_pc, comfy, comfyFiles);
        putFile(m_pc, comfy + "\\main.py", bytesOf(sourcePath("tests/apps/stand_in_app.py")));
        QCOMPARE(
            runProgram(realHost({})->pythonCandidates().first(), {"-m", "venv", "--without-pip", inApp("venv")}).status,
            0);
        putPackages(m_pc, comfy + "\\venv", {"torch 2.9.1+cpu"});
        putFile(m_pc, readVenv(m_pc.host(), comfy + "\\venv").sitePackages + "\\torch\\__init__.py",
                "open(__file__ + '.ran', 'w')\n");
    }
    void cleanup() { stopApp(); }

    void listingRunsNothingOfTheApp() {
        const QStringList before = treeListing(inApp({}));
        QCOMPARE(listed().value("torch"), "2.9.1+cpu");
        QVERIFY(listed().value("gpu").isNull());
        QCOMPARE(cli(m_pc, {"status"}).json().value("apps").toArray().size(), 2);
        QCOMPARE(differences(before, treeListing(inApp({}))), "");
    }

    void aPinnedAppDoesNotStartOnTheProcessor() {
        QCOMPARE(cli(m_pc, {"apps", "pin", comfy, "--gpu", "dgpu", "--yes"}).ids(Status::Warn), "app-on-cpu");
        QCOMPARE(cli(m_pc, {"apps", "start", comfy}).verdict(), "1 app-on-cpu");
    }

    void aRepairBringsTritonAndEachOperationIsChecked() {
        m_pc.set("msvc", "");
        const Ran repaired = cli(m_pc, {"apps", "repair", comfy, "--triton", "--yes"});
        QVERIFY2(repaired.verdict() == "0" && repaired.ids(Status::Warn).contains("triton-needs-build-tools"),
                 repaired.errors.right(2000));
        QVERIFY(repaired.ids(Status::Pass).contains("triton-installed") &&
                repaired.json().value("pipLine").toString().contains("triton_windows-"));
        QVERIFY(!m_pc.has("drive_c/rocm-sdk"));
        const Ran checked = cli(m_pc, {"apps", "check", comfy});
        QCOMPARE(checked.verdict() + u' ' + QString::number(checked.ids(Status::Pass).count("torch-correct")), "0 8");
        QCOMPARE(checked.finding("torch-correct").value("gpu"), "0000:05:00.0");

        m_pc.set("faults", QJsonArray{"torch-attention-crashes", "torch-wrong-result", "miopen-fails"});
        const Ran spoiled = cli(m_pc, {"apps", "check", comfy, "--gpu", "igpu"});
        // ComfyUI itself does without MIOpen, unless it is told otherwise.
        m_pc.set("faults", QJsonArray{"miopen-fails"});
        m_pc.store(Scope::User, "COMFYUI_ENABLE_MIOPEN", plain("1"));
        QCOMPARE(cli(m_pc, {"apps", "check", comfy}).verdict(), "1 torch-failed");
        m_pc.set("faults", QJsonArray());
        QCOMPARE(spoiled.verdict(), "1 torch-wrong torch-failed");
        QCOMPARE(spoiled.ids(Status::Pass).count("torch-correct"), 6);
    }

    void theCheckTakesFusedAttentionOnlyWhereTheAppDoes() {
        App app = *apps::appNamed(m_pc.host(), apps::findApps(m_pc.host(), {}), comfy);
        const auto isPlainOn = [&](const char *arch) {
            const Gpu gpu{.arch = arch};
            Command command;
            apps::prepareCheck(command, m_pc.host(), app, &gpu, {});
            return command.arguments.last().contains("plain-attention");
        };
        QVERIFY(isPlainOn("gfx1103") && !isPlainOn("gfx1100"));
        app.flags += "--use-pytorch-cross-attention";
        QVERIFY(!isPlainOn("gfx1103"));
    }

    void itsShortcutStartsItOnItsGpuWithoutTandemsVariables() {
        m_pc.installQuickly();
        QVERIFY(m_pc.complete({Step::Rewire}));
        m_pc.store(Scope::User, "CUDA_VISIBLE_DEVICES", plain("0"));
        const QStringList arguments{"--output-directory", "D:\\a \"b\" & $(c) %d%"};
        QCOMPARE(cli(m_pc, QStringList{"apps", "pin", comfy, "--gpu", "dgpu", "--desktop", "--yes", "--"} + arguments)
                     .verdict(),
                 "0");
        QCOMPARE(m_pc.read(desktopShortcut), m_pc.read(startMenuShortcut));
        for (const char *mask : {"1", "0"}) {
            const QJsonObject started = startedBy([this] { return followShortcut(); });
            QVERIFY2(started["bus"] == 5, qPrintable(started["errors"].toString()));
            QCOMPARE(started["arguments"].toVariant().toStringList(), QStringList{"--auto-launch"} + arguments);
            QCOMPARE(started["folder"].toString() + u'/', inApp({}));
            const QJsonObject variables = started["variables"].toObject();
            QCOMPARE(variables["HIP_VISIBLE_DEVICES"], mask);
            QCOMPARE(variables["HIP_PATH"], "C:\\Program Files\\AMD\\ROCm\\7.1\\");
            QVERIFY(!variables.contains("LLVM_PATH") && !variables.contains("CUDA_VISIBLE_DEVICES"));
            QVERIFY(!variables["PATH"].toString().contains("rocm-sdk") &&
                    variables["PATH"].toString().contains("Ollama"));
            swapGpus();
        }
        m_pc.store(Scope::User, "CUDA_VISIBLE_DEVICES", std::nullopt);
    }

    void theGpuInUseIsSeenAndNeverGuessed() {
        putFile(m_pc, comfy + "\\keep-running");
        const int id = startedBy([this] { return cli(m_pc, {"apps", "start", comfy}); })["pid"].toInt();
        QCOMPARE(listed().value("running"), (QJsonObject{{"gpu", "0000:05:00.0"}, {"witness", "endpoint"}}));
        QCOMPARE(cli(m_pc, {"apps", "repair", comfy, "--rocm", "10.1.0", "--yes"}).verdict(), "1 python-in-use");

        // With twins, its answer could mean either.
        const QJsonValue gpus = m_pc.get("gpus");
        m_pc.setOnGpu(0, "name", gpus[1]["name"]);
        QVERIFY(listed().value("running")["gpu"].isNull());
        const auto hold = [&](double onIgpu, double onCard) {
            const QString prefix = "pid_" + QString::number(id) + "_luid_0x00000000_0x0001";
            m_pc.set("processCounters", QJsonObject{{prefix + "A2B0_phys_0", onIgpu},
                                                    {prefix + "A3C1_phys_0", onCard},
                                                    {"pid_1_luid_0x00000000_0x0001A2B0_phys_0", 9e9}});
            return listed().value("running")["gpu"].toString("unknown");
        };
        QCOMPARE(hold(2e7, 4e9), "0000:05:00.0");
        QCOMPARE(hold(3e9, 4e9), "unknown");
        QCOMPARE(hold(4e9, 0), "0000:c5:00.0");
        QCOMPARE(cli(m_pc, {"apps"}).ids(Status::Warn).count("app-runs-on"), 1);
        m_pc.set("gpus", gpus);
        stopApp();
        QVERIFY(listed().value("running").isNull());
    }

    void anUnpluggedGpuIsNeverReplaced() {
        const QJsonValue gpus = m_pc.get("gpus");
        m_pc.set("gpus", QJsonArray{gpus[0]});
        QFile::remove(inApp("started.json"));
        const Ran ran = followShortcut();
        QVERIFY2(ran.status == 1 && ran.errors.contains("RX 7900 XTX, which is not attached"), ran.errors);
        m_pc.set("gpus", gpus);
        QVERIFY(!QFile::exists(inApp("started.json")));

        const Pc twins("dual-r9700");
        putFiles(twins, comfy, comfyFiles);
        putVenv(twins, comfy + "\\venv", {});
        const QJsonValue both = twins.get("gpus");
        QCOMPARE(cli(twins, {"apps", "pin", comfy, "--yes", "--gpu", both[1]["pci"].toString()}).verdict(), "0");
        twins.set("gpus", QJsonArray{both[0]});
        QCOMPARE(cli(twins, {"apps", "start", comfy}).verdict(), "1 app-gpu-unplugged");
    }

    void shortcutsFollowThePin() {
        QCOMPARE(cli(m_pc, {"apps", "pin", comfy, "--gpu", "dgpu", "--yes", "--", "--cuda-device=1"}).ids(Status::Warn),
                 "app-overrides-pin");
        QVERIFY(listed().value("wouldUse").isNull());
        const Ran started = followShortcut();
        QVERIFY2(started.status == 0 && started.output.contains("--cuda-device"), started.errors);
        QCOMPARE(cli(m_pc, {"apps", "unpin", comfy, "--yes"}).verdict(), "0");
        QVERIFY(!m_pc.has(startMenuShortcut) && !m_pc.has(desktopShortcut) && listed().value("gpu").isNull());
        const int entry =
            cli(m_pc, {"history"}).json().value("history").toArray().last().toObject().value("id").toInt();
        QCOMPARE(cli(m_pc, {"rollback", "--yes", "--entry", QString::number(entry)}).verdict(), "0");
        QVERIFY(m_pc.has(startMenuShortcut) && m_pc.has(desktopShortcut));

        // Windows rewrites shortcuts by itself.
        m_pc.write(desktopShortcut, "other bytes");
        const Ran ran = cli(m_pc, {"rollback", "--yes"});
        QCOMPARE(ran.verdict() + ran.ids(Status::Warn), "0");
        QVERIFY(!m_pc.has(startMenuShortcut) && !m_pc.has(desktopShortcut) && listed().value("gpu").isNull());
        QCOMPARE(listed().value("torch"), "2.15.0+rocm10.2.0");
    }

    void anEmbeddedPythonGetsHeadersForTritonAndLosesThemAgain() {
        const QString portable = m_pc.host().nativePath("C:\\ComfyUI_windows_portable");
        const QStringList before = treeListing(portable);
        const QJsonObject repaired = cli(m_pc, {"apps", "repair", "comfyui-windows", "--triton", "--yes"}).json();
        QCOMPARE(repaired["apps"].toArray().size(), 2);
        QVERIFY(QFile::exists(portable + "/python_embeded/include/Python.h") &&
                QFile::exists(portable + "/python_embeded/libs/python312.lib"));
        const int entry =
            cli(m_pc, {"history"}).json().value("history").toArray().last().toObject().value("id").toInt();
        QCOMPARE(cli(m_pc, {"rollback", "--yes", "--entry", QString::number(entry)}).verdict(), "0");
        QCOMPARE(differences(before, treeListing(portable)), "");
    }
};

TANDEM_TEST(AppsTest)
#include "apps_test.moc"
