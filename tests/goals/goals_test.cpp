#include "tests/ollama/support.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace tandem;

namespace {

Ran spoken(const Pc &pc, const QStringList &arguments) {
    return runProgram(builtProgram("tandem-cli"), QStringList{"--sandbox", pc.folder()} + arguments);
}

QString goalsOf(const Pc &pc) {
    return cli(pc, {"status"}).json()["goals"].toVariant().toStringList().join(u' ');
}

} // namespace

/// `setup --for`, and what else the command line does to be brief.
class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingChangesWithoutConsent() {
        const Pc pc;
        const Ran planned = cli(pc, {"setup", "--for", "Chat, images", "--dry-run"});
        QCOMPARE(planned.verdict(), "0");
        QVERIFY(planned.json()["downloadBytes"].toInteger() > 0);
        QCOMPARE(planned.json()["steps"][3].toObject(), QJsonObject({{"id", "rewire"}, {"needed", false}}));
        QCOMPARE(cli(pc, {"setup", "--for", "chat"}).status, 3);
        QVERIFY(!pc.has("data/journal.jsonl") && !pc.has("data/settings.json"));
        QCOMPARE(cli(pc, {"setup", "--for", "games"}).verdict(), "2 usage");
        QCOMPARE(cli(pc, {"setup", "--for", "chat", "--validate-only"}).verdict(), "2 usage");
    }

    void whatChattingDoesNotNeedIsNoFailure() {
        const Pc pc;
        pc.set("vcRuntime", "");
        pc.set("freeGiB", 1);
        QCOMPARE(cli(pc, {"validate"}).status, 1);
        QCOMPARE(cli(pc, {"setup", "--for", "chat", "--yes"}).verdict(), "0");
        QVERIFY(!pc.has("drive_c/rocm-sdk") && !pc.stored().user.value("HIP_PATH"));
        const Ran validated = cli(pc, {"validate"});
        QCOMPARE(validated.verdict() + validated.ids(Status::Warn), "0");
        QCOMPARE(validated.ofGpus("stack"), "driver driver");
        QCOMPARE(validated.ids(Status::Pass).count("copy-correct"), 2);
        QCOMPARE(cli(pc, {"validate", "--check", "kernel"}).verdict(), "1 check-did-not-run");
        QCOMPARE(cli(pc, {"diagnose"}).verdict(), "0");

        const QByteArray journal = pc.read("data/journal.jsonl");
        QCOMPARE(cli(pc, {"setup", "--for", "chat", "--yes"}).verdict(), "0");
        QCOMPARE(pc.read("data/journal.jsonl"), journal);
        pc.setOnGpu(1, "problemCode", 43);
        QCOMPARE(cli(pc, {"validate"}).verdict(), "1 gpu-problem-code");
    }

    void aDriverThatCannotTestOnlyWarns() {
        const Pc pc;
        pc.set("faults", QJsonArray{"driver-lacks-kpack"});
        const Ran ran = cli(pc, {"setup", "--for", "images", "--yes"});
        QCOMPARE(ran.verdict(), "0");
        QCOMPARE(ran.ids(Status::Warn), "driver-cannot-test driver-cannot-test");
    }

    void goalsAddUpAndAFailedOneIsNotDemanded() {
        const Pc pc;
        pc.usePretendPython();
        QCOMPARE(cli(pc, {"setup", "--for", "chat", "--yes"}).verdict(), "0");
        pc.set("faults", QJsonArray{"pip-fails"});
        QCOMPARE(cli(pc, {"setup", "--for", "develop", "--yes"}).verdict(), "1 pip-failed");
        QCOMPARE(goalsOf(pc), "chat");
        const Ran withoutApp = cli(pc, {"setup", "--for", "images", "--yes"});
        QCOMPARE(withoutApp.verdict(), "1 app-left-out pip-failed");
        pc.set("faults", QJsonArray());
        QCOMPARE(cli(pc, {"install", "--yes"}).verdict(), "0");
        QCOMPARE(goalsOf(pc), "chat images develop");
        QCOMPARE(cli(pc, {"validate", "--check", "kernel"}).verdict(), "0");
    }

    void aSetUpStepByStepCountsAsDeveloping() {
        const Pc pc;
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        QCOMPARE(cli(pc, {"setup", "--for", "chat", "--yes"}).verdict(), "0");
        QCOMPARE(goalsOf(pc), "chat develop");
    }

    void withNoAppItSaysWhereToGetOne() {
        const Ran ran = cli(Pc("dual-r9700"), {"setup", "--for", "images", "--yes"});
        QCOMPARE(ran.verdict(), "1 no-image-app");
        QVERIFY(ran.finding("no-image-app")["fix"].toString().contains("ComfyUI_windows_portable_amd.7z"));
    }

    void anAppThatRunsOnAnotherMakersGpuIsLeftAlone() {
        const auto withCudaApp = [](const QJsonArray &more) {
            QJsonArray gpus = Pc().get("gpus").toArray();
            for (const auto &gpu : more)
                gpus += gpu;
            const QJsonObject app{{"path", R"(C:\ComfyUI_windows_portable)"}, {"torch", "2.9.1+cu130"}};
            const Pc parent;
            parent.write("profile.json",
                         QJsonDocument(QJsonObject{{"gpus", gpus}, {"apps", QJsonArray{app}}}).toJson());
            return cli(Pc(parent.folder() + "/profile.json"), {"setup", "--for", "images", "--yes"});
        };
        const Ran beside = withCudaApp({QJsonObject{
            {"name", "NVIDIA GeForce RTX 4070"}, {"vendor", "10DE"}, {"deviceId", "2786"}, {"pci", "0000:01:00.0"}}});
        QCOMPARE(beside.verdict(), "1 no-image-app");
        QVERIFY(beside.ids(Status::Warn).contains("app-on-another-makers-gpu"));
        QCOMPARE(withCudaApp({}).verdict(), "0");
    }

    void modelsThatDoNotFitTogetherAreNoFailure() {
        const Pc pc("single-gpu");
        const qint64 overHalf = pc.host().devices().adapters.first().memory * 55 / 100;
        const QJsonArray models{QJsonObject{{"name", "a:1"}, {"bytes", overHalf}},
                                QJsonObject{{"name", "b:1"}, {"bytes", overHalf}}};
        pc.set("ollama", QJsonObject{{"models", models}});
        const Ran ran = cli(pc, {"setup", "--for", "chat", "--yes"});
        QCOMPARE(ran.verdict(), "0");
        QCOMPARE(ran.ids(Status::Pass).count("ollama-placed"), 1);
        QCOMPARE(cli(pc, {"ollama", "test"}).verdict(), "1 ollama-model-evicted");
    }

    void theFirstModelHasAShortContext() {
        const Pc pc;
        setOllama(pc, "'models': []");
        QCOMPARE(cli(pc, {"setup", "--for", "chat", "--yes"}).verdict(), "0");
        QCOMPARE(modelsOf(pc), "qwen3:8b");
    }

    void anInstallOfOllamaThatWasCutOffIsDoneAgain() {
        const Pc pc;
        const auto installs = [&pc] {
            return spoken(pc, {"setup", "--for", "chat", "--dry-run"}).output.contains("install Ollama");
        };
        setOllama(pc, "'running': false");
        QVERIFY(!installs());
        setOllama(pc, "'faults': ['half-installed']");
        QVERIFY(installs());
    }

    void anAppWithoutItsGpuIsNotCalledReady() {
        const Pc pc;
        QCOMPARE(cli(pc, {"setup", "--for", "images", "--yes"}).verdict(), "0");
        pc.set("gpus", QJsonArray{pc.get("gpus")[0]});
        QCOMPARE(cli(pc, {"setup", "--for", "images", "--yes"}).verdict(), "1 app-left-out");
    }

    void rollbackSaysHowToTakeARepairBack() {
        const Pc pc;
        QCOMPARE(cli(pc, {"setup", "--for", "images", "--yes"}).verdict(), "0");
        const QString fix = cli(pc, {"rollback", "--yes"}).finding("repair-kept")["fix"].toString();
        const QString entry = QRegularExpression("--entry (\\d+)").match(fix).captured(1);
        QCOMPARE(cli(pc, {"rollback", "--entry", entry, "--yes"}).verdict(), "0");
        QCOMPARE(cli(pc, {"rollback", "--yes"}).ids(Status::Warn), "");
    }

    void itSaysAsMuchAsIsAskedFor() {
        const Pc pc;
        pc.usePretendPython();
        QVERIFY(spoken(pc, {"detect"}).output.count('\n') < 20);
        QVERIFY(spoken(pc, {"detect", "--verbose"}).output.contains("gcnArchName"));
        const Ran quiet = spoken(pc, {"setup", "--yes", "--quiet", "--for", "images"});
        QCOMPARE(QByteArray::number(quiet.status) + quiet.output + quiet.errors, "0");
        pc.setOnGpu(1, "problemCode", 43);
        QVERIFY(spoken(pc, {"validate", "--quiet"}).output.contains("code 43"));
        QCOMPARE(spoken(pc, {"status", "--quiet", "--verbose"}).status, 2);
        QVERIFY(spoken(pc, {"--help", "--lang", "ja"}).output.contains("コマンド"));
    }

    void aGpuIsNamedByAPartOfItsNameOrItsNumber() {
        const Pc pc("7900xtx-r9700");
        pc.installQuickly();
        const auto located = [&pc](const QString &name) {
            const Ran ran = cli(pc, {"locate", "--gpu", name});
            return ran.status == 0 ? QString::asprintf("%d %d", ran.json()["gpus"][0]["number"].toInt(-1),
                                                       ran.json()["index"].toInt())
                                   : ran.verdict();
        };
        QCOMPARE(located("r9700"), "1 1");
        QCOMPARE(located("7900XTX"), "0 0");
        QCOMPARE(located("1"), "1 1");
        QCOMPARE(located("9"), "1 gpu-not-found");
        QCOMPARE(located("Radeon"), "2 gpu-ambiguous");
        QCOMPARE(located("GeForce"), "2 gpu-name-invalid");
        pc.set("gpus", QJsonArray{pc.get("gpus")[0]});
        QCOMPARE(located("R9700"), "1 gpu-unplugged");
    }

    void theHardwareReportHasRawAnswersAndNoName() {
        const Pc pc;
        pc.set("testMiB", 1);
        const QString file = pc.folder() + "/check.json";
        QCOMPARE(cli(pc, {"report", "--hardware"}).verdict(), "2 usage");
        QCOMPARE(cli(pc, {"report", "--hardware", "--out", file}).status, 0);
        const QJsonValue hardware = QJsonDocument::fromJson(pc.read("check.json"))["hardware"];
        QCOMPARE(hardware["devices"]["adapters"].toArray().size(), 2);
        const QByteArray sdk = QJsonDocument(hardware["runtimes"][0].toObject()).toJson();
        QVERIFY(sdk.contains("gcnArchName") && sdk.contains("kernel-correct"));
        QVERIFY(!pc.read("check.json").contains("Demo"));
        QCOMPARE(cli({"sandbox", "create", pc.folder() + "/replay", "--profile", file}).verdict(), "0");
    }
};

TANDEM_TEST(GoalsTest)
#include "goals_test.moc"
