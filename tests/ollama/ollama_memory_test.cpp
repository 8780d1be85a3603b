#include "core/ollama/operations.h"
#include "core/ollama/variables.h"
#include "core/plan/executor.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

using namespace tandem;
using namespace tandem::ollama;

/// Memory, contexts and conversions, as Ollama's source has them.
class OllamaMemoryTest : public QObject {
    Q_OBJECT

    static Ran pin(const Pc &pc, const QString &model, const QString &gpu) {
        return cli(pc, {"ollama", "pin", model, "--gpu", gpu, "--yes"});
    }

    /// The context that the model gets when a client loads it there.
    static int contextOf(const Pc &pc, const QString &model, const QString &address = "http://127.0.0.1:11434") {
        const std::unique_ptr<OllamaHost> system = ollamaOf(pc.host());
        if (!Client(*system, address, {}).load(model, Json::object()))
            return -1;
        const Json loaded = Json::parse(system->send({.url = address + "/api/ps"}, {}).body.toStdString());
        return loaded.at("models").back().at("context_length");
    }

private slots:
    void bothModelsStayLoadedWithLittleFreeMemory_data() {
        QTest::addColumn<bool>("isLargeFirst");
        QTest::newRow("the large one first") << true;
        QTest::newRow("the fast one first") << false;
    }

    void bothModelsStayLoadedWithLittleFreeMemory() {
        QFETCH(bool, isLargeFirst);
        const Pc pc;
        pc.setOnGpu(0, "memoryMiB", 98304);
        setOllama(pc, "'freeRamMiB': 23552");
        for (const bool isLarge : {isLargeFirst, !isLargeFirst})
            QCOMPARE((isLarge ? pin(pc, "llama3.3:70b", "igpu") : pin(pc, "gemma4:12b", "dgpu")).verdict(), "0");
        const Ran tested = cli(pc, {"ollama", "test"});
        QCOMPARE(tested.verdict() + tested.ids(Status::Warn), "0");
        const QJsonValue large = tested.json().value("proof")[isLargeFirst ? 0 : 1];
        QVERIFY(large["gpus"][0] == igpu && large["cpuPercent"] == 0 && large["address"] == "http://127.0.0.1:11435");
        QVERIFY(ollamaProposer({}, {}).propose(pc.host(), {}).preview.isEmpty());
    }

    void aPinIsMovedOnceMemoryHasRunShort() {
        const Pc pc;
        QCOMPARE(pin(pc, "llama3.3:70b", "igpu").json().value("ollama")["pins"][0]["use"], "llama3.3:70b-igpu");
        setOllama(pc, "'freeRamMiB': 23552");
        QCOMPARE(cli(pc, {"ollama", "status"}).ids(Status::Warn), "ollama-pin-stale");
        QCOMPARE(cli(pc, {"ollama", "on", "--yes"}).verdict(), "0");
        QCOMPARE(cli(pc, {"ollama", "status"}).ids(Status::Warn), "");
    }

    void theToggleShortensNoContextAndAPinSaysSo() {
        const Pc pc;
        pc.setOnGpu(1, "memoryMiB", 16368);
        QCOMPARE(cli(pc, {"ollama", "on", "--yes"}).verdict(), "0");
        QCOMPARE(pc.stored().user.text(contextName), "");
        const Ran pinned = pin(pc, "gemma4:12b", "dgpu");
        QVERIFY2(pinned.errors.contains("8192 tokens instead of 131072"), pinned.errors);
        QCOMPARE(contextOf(pc, "gemma4:12b-dgpu"), 8192);
        QCOMPARE(contextOf(pc, "llama3.3:70b"), 131072);
    }

    void aGpusOwnServerHasTheContextInForce() {
        const Pc pc;
        pc.setOnGpu(0, "arch", "gfx1103");
        setOllama(pc, "'traySettings': {'OLLAMA_CONTEXT_LENGTH': '8192'}");
        QCOMPARE(cli(pc, {"ollama", "status"}).json().value("ollama")["context"], 8192);
        QCOMPARE(pin(pc, "gemma4:12b", "dgpu").verdict(), "0");
        QCOMPARE(contextOf(pc, "gemma4:12b", "http://127.0.0.1:11435"), 8192);
    }

    void aContextThatTheToggleOnceStoredIsTakenBack() {
        const Pc pc;
        const QByteArray first = pc.environment();
        const Plan earlier{ollamaStep, {SetVariable{Scope::User, contextName, QStringLiteral("4096")}}};
        QCOMPARE(idsOf(Executor::open(pc.host())->run({earlier, {ollamaStep, {ollama::RestartTray()}}}, {})), "");
        QCOMPARE(pin(pc, "gemma4:12b", "dgpu").verdict(), "0");
        QCOMPARE(contextOf(pc, "llama3.3:70b"), 131072);
        QCOMPARE(contextOf(pc, "gemma4:12b-dgpu"), 32768);
        QCOMPARE(cli(pc, {"ollama", "off", "--yes"}).verdict(), "0");
        QCOMPARE(pc.environment(), first);
    }

    void pinsSurviveAConversion() {
        const Pc pc;
        const QString first = modelsOf(pc);
        setOllama(pc, "'version': '0.40.0'");
        QCOMPARE(pin(pc, "gemma4:12b", "dgpu").verdict(), "0");
        // The first loads convert both models, and the next ones retire their older forms.
        for (int round = 0; round < 2; ++round) {
            QVERIFY(contextOf(pc, "gemma4:12b-dgpu") > 0 && contextOf(pc, "gemma4:12b") > 0);
            const Ran status = cli(pc, {"ollama", "status"});
            QCOMPARE(status.ids(Status::Warn), "");
            QCOMPARE(status.json().value("ollama")["models"].toArray().size(), 3);
            QCOMPARE(cli(pc, {"ollama", "on"}).verdict(), "0");
        }
        QCOMPARE(cli(pc, {"ollama", "off", "--yes"}).verdict(), "0");
        QCOMPARE(modelsOf(pc), first);

        // One that the user has made anew is theirs, converted or not.
        QCOMPARE(pin(pc, "gemma4:12b", "dgpu").verdict(), "0");
        QVERIFY(Client(*ollamaOf(pc.host()), stateOf(pc).address, {}).derive("gemma4:12b-dgpu", "gemma4:12b", 1, 2048));
        QCOMPARE(contextOf(pc, "gemma4:12b-dgpu"), 2048);
        QCOMPARE(cli(pc, {"ollama", "off", "--yes"}).ids(Status::Warn), "ollama-will-unload ollama-model-kept");
    }

    void theProofReachesGpusOnTwoLibraries() {
        const Pc pc;
        pc.setOnGpu(0, "arch", "gfx1103");
        setOllama(pc, "'models': []");
        QCOMPARE(cli(pc, {"ollama", "on", "--yes"}).verdict(), "0");
        const Ran tested = cli(pc, {"ollama", "test"});
        QCOMPARE(tested.verdict() + tested.ids(Status::Warn), "0");
        QVERIFY(tested.json().value("proof")[0]["gpus"][0] == dgpu &&
                tested.json().value("proof")[1]["gpus"][0] == igpu);
        QVERIFY(ollamaOf(pc.host())->isPortFree(11435) && modelsOf(pc).isEmpty());
    }

    void theProofLeavesTheUsersModelsAlone() {
        const Pc pc;
        setOllama(pc, "'models': [{'name': 'tandem-selftest-1', 'bytes': 5000000, 'generates': false}]");
        const QList<OllamaModel> before = stateOf(pc).models;
        const Ran tested = cli(pc, {"ollama", "test"});
        QCOMPARE(tested.verdict(), "0");
        QVERIFY(stateOf(pc).models == before);
        QCOMPARE(tested.json().value("ollama")["models"].toArray().size(), 1);
    }

    void aModelOnTheCpuFailsTheProof() {
        for (const QByteArray fault : {"driver-too-old", "discovery-fails"}) {
            const Pc pc;
            setOllama(pc, "'faults': ['" + fault + "']");
            const Ran on = cli(pc, {"ollama", "on", "--yes"});
            QVERIFY2(on.status == 0 && !on.ids(Status::Warn).isEmpty(), on.errors);
            QCOMPARE(cli(pc, {"ollama", "test"}).verdict(), "1 ollama-placed ollama-placed");
        }
    }

    void namesTheVariableThatLeavesALibraryOut() {
        const Pc pc;
        pc.store(Scope::User, libraryName, plain("cpu"));
        const Ran status = cli(pc, {"ollama", "status"});
        QVERIFY2(status.status == 1 && status.errors.contains("OLLAMA_LLM_LIBRARY is set"), status.errors);
    }

    void advisesTheDebugLogForAGpuThatMovedToVulkan() {
        const Pc pc;
        setOllama(pc, "'admitted': [{'id': '0', 'library': 'Vulkan', 'pci': '0000:05:00.0', 'total': 25000000000}]");
        QVERIFY(cli(pc, {"ollama", "status"})
                    .finding("ollama-gpu-on-vulkan")
                    .value("fix")
                    .toString()
                    .contains("OLLAMA_DEBUG=1"));
    }

    void aContextIsNotShortenedUnseen() {
        const Pc pc;
        const Proposer proposer = ollamaProposer({}, {.pins = {{"llama3.2:3b", "dgpu"}}});
        const Proposal agreed = proposer.propose(pc.host(), {});
        pc.setOnGpu(1, "usedMiB", 20000);
        QCOMPARE(idsOf(apply(proposer, agreed, pc.host(), {})), "plan-changed");
        QCOMPARE(idsOf(proposer.propose(pc.host(), {}).findings, Status::Warn), "ollama-context-shorter");
    }
};

TANDEM_TEST(OllamaMemoryTest)
#include "ollama_memory_test.moc"
