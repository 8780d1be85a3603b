#include "core/ollama/variables.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

#include <QDir>

using namespace tandem;
using namespace tandem::ollama;

namespace {

const QString firstModels = QStringLiteral("gemma4:12b llama3.2:3b llama3.3:70b");
const OllamaRequest pinBoth{.pins = {{"gemma4:12b", "dgpu"}, {"llama3.3:70b", "igpu"}}};
const OllamaRequest off{.on = false};

QString placesOf(const OllamaProof &proof) {
    QStringList places;
    for (const ModelProof &model : proof.models)
        places += model.model + u'@' + model.placement.addresses.join(u'+');
    return places.join(u' ');
}

QString troublesOf(const Findings &findings) {
    return (idsOf(findings) + u' ' + idsOf(findings, Status::Warn)).trimmed();
}

} // namespace

/// The toggle, the pins and the proof, on the sandbox's simulated Ollama.
class OllamaToggleTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Client client() const { return {*m_system, stateOf(m_pc).address, {}}; }

    Pc m_pc;
    std::unique_ptr<OllamaHost> m_system;

private slots:
    void init() {
        m_pc.reset();
        for (const char *folder : {"/ollama", "/data", "/drive_c/Users"})
            QDir(m_pc.folder() + folder).removeRecursively();
        m_system = ollamaOf(m_pc.host());
    }

    void storesOnlyWhatIsNeeded_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("raises a limit of one") << limitName << " '1' " << "2";
        QTest::newRow("keeps a higher limit") << limitName << "4" << "4";
        QTest::newRow("does not lower the default limit") << limitName << "" << "";
        QTest::newRow("admits the iGPU") << igpuName << "false" << "1";
        QTest::newRow("leaves the context to Ollama") << contextName << "" << "";
        QTest::newRow("keeps the user's context") << contextName << "8192" << "8192";
        QTest::newRow("adds no mask") << maskName << "" << "";
        QTest::newRow("removes a mask that hides a chosen GPU") << maskName << "1" << "";
        QTest::newRow("removes one that hides all") << maskName << "-1" << "";
        QTest::newRow("keeps one that hides none") << maskName << "1,0" << "1,0";
    }
    void storesOnlyWhatIsNeeded() {
        QFETCH(QString, name);
        QFETCH(QString, before);
        if (!before.isEmpty())
            m_pc.store(Scope::User, name, expanding(before));
        const QByteArray first = m_pc.environment();
        QCOMPARE(idsOf(change(m_pc), Status::Pass), "ollama-on ollama-confirmed");
        QTEST(m_pc.stored().user.text(name), "after");
        QCOMPARE(stateOf(m_pc).gpus.size(), 2);
        QVERIFY(ollamaProposer({}, {}).propose(m_pc.host(), {}).preview.isEmpty());
        QCOMPARE(idsOf(change(m_pc, off), Status::Pass), "ollama-off ollama-confirmed");
        QCOMPARE(m_pc.environment(), first);
    }

    void outranksAMaskOfAllUsers() {
        m_pc.store(Scope::Machine, maskName, plain("1"));
        QCOMPARE(idsOf(change(m_pc, pinBoth)), "ollama-turn-on-first");
        QCOMPARE(troublesOf(change(m_pc)), "");
        QCOMPARE(m_pc.stored().user.text(maskName), "1,0");
        QCOMPARE(troublesOf(change(m_pc, pinBoth)), "");
        QCOMPARE(placesOf(proofOf(m_pc)), "gemma4:12b-dgpu@" + dgpu + " llama3.3:70b-igpu@" + igpu);
    }

    void pinsBringAModelBackToTheCardThatALongContextPushedItOff() {
        QVERIFY(placesOf(proofOf(m_pc)).contains("gemma4:12b@" + igpu));
        QCOMPARE(troublesOf(change(m_pc, pinBoth)), "");
        QCOMPARE(placesOf(proofOf(m_pc)), "gemma4:12b-dgpu@" + dgpu + " llama3.3:70b-igpu@" + igpu);
    }

    void namesTheTraysOwnSettings() {
        setOllama(m_pc, "'traySettings': {'OLLAMA_CONTEXT_LENGTH': '8192', 'OLLAMA_HOST': '0.0.0.0'}");
        m_pc.store(Scope::User, hostName, plain("127.0.0.1:2345"));
        m_pc.store(Scope::User, contextName, plain("32768"));
        QCOMPARE(troublesOf(change(m_pc)), "ollama-tray-overrides");
        QCOMPARE(troublesOf(statusOf(m_pc).findings), "ollama-open-to-network ollama-tray-overrides");
        QVERIFY(ollamaProposer({}, {}).propose(m_pc.host(), {}).preview.isEmpty());
    }

    void storesTheSettingsOfAStoppedOrHandStartedServer() {
        setOllama(m_pc, "'running': false");
        QCOMPARE(idsOf(change(m_pc), Status::Skipped), "ollama-confirmed");
        QVERIFY(!stateOf(m_pc).running);
        QCOMPARE(m_pc.stored().user.text(igpuName), "1");
        QCOMPARE(idsOf(change(m_pc, pinBoth)), "ollama-not-running");
        setOllama(m_pc, "'running': true, 'tray': false");
        const Findings findings = change(m_pc, off);
        QCOMPARE(troublesOf(findings), "ollama-restart-by-hand");
        QCOMPARE(idsOf(findings, Status::Skipped), "ollama-confirmed");
    }

    void asksBeforeItUnloadsAModel() {
        const QByteArray first = m_pc.environment();
        const Proposal earlier = ollamaProposer({}, {}).propose(m_pc.host(), {});
        QVERIFY(client().load("llama3.2:3b", Json::object()));
        QCOMPARE(idsOf(apply(ollamaProposer({}, {}), earlier, m_pc.host(), {})), "ollama-in-use");
        const Ran unasked = cli(m_pc, {"ollama", "on"});
        QCOMPARE(unasked.status, 3);
        QCOMPARE(unasked.ids(Status::Warn), "ollama-will-unload");
        QCOMPARE(cli(m_pc, {"ollama", "on", "--dry-run"}).status, 0);
        QCOMPARE(m_pc.environment(), first);
        QCOMPARE(stateOf(m_pc).loaded, QStringList{"llama3.2:3b"});
    }

    void pinsFromTheCommandLineAndRollsBack() {
        const QByteArray first = m_pc.environment();
        QCOMPARE(cli(m_pc, {"ollama", "pin", "nothing", "--gpu", "dgpu"}).verdict(), "2 ollama-model-unknown");
        QCOMPARE(cli(m_pc, {"ollama", "pin", "gemma4:12b"}).verdict(), "2 usage");
        QCOMPARE(cli(m_pc, {"ollama", "pin", "gemma4:12b", "--gpu", "igpu", "--yes"}).verdict(), "0");
        const Ran pinned = cli(m_pc, {"ollama", "pin", "llama3.3:70b", "--gpu", dgpu, "--yes"});
        QCOMPARE(pinned.ids(Status::Warn), "ollama-context-shorter ollama-model-too-big");
        QCOMPARE(pinned.json().value("ollama")["pins"][1]["use"], "llama3.3:70b-dgpu");
        const Ran tested = cli(m_pc, {"ollama", "test"});
        QVERIFY(tested.json()["simulated"].toBool());
        QCOMPARE(tested.json().value("proof")[0]["gpus"][0], igpu);
        QCOMPARE(tested.json().value("proof")[1]["cpuPercent"], 53);
        QCOMPARE(stateOf(m_pc).loaded, QStringList());

        QVERIFY(proposeRollback(m_pc.host(), {}, {})
                    .preview.actions.join(u' ')
                    .contains("Remove the model gemma4:12b-igpu"));
        QCOMPARE(troublesOf(rollBack(m_pc.host(), {UndoRequest::Kind::Entry, 2})), "");
        QCOMPARE(modelsOf(m_pc), "gemma4:12b gemma4:12b-igpu llama3.2:3b llama3.3:70b");
        QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(modelsOf(m_pc), firstModels);
        QCOMPARE(m_pc.environment(), first);
        QCOMPARE(stateOf(m_pc).settings.value(contextName), "0");
    }

    void rechecksThePinsWhenTheOrderChanges() {
        QCOMPARE(troublesOf(change(m_pc, pinBoth)), "");
        const QJsonArray gpus = m_pc.get("gpus").toArray();
        m_pc.set("gpus", QJsonArray{gpus[1], gpus[0]});
        QCOMPARE(troublesOf(statusOf(m_pc).findings), "ollama-pin-stale ollama-pin-stale");
        QCOMPARE(troublesOf(change(m_pc)), "");
        QCOMPARE(placesOf(proofOf(m_pc)), "gemma4:12b-dgpu@" + dgpu + " llama3.3:70b-igpu@" + igpu);
        QCOMPARE(troublesOf(change(m_pc, {.pins = {{"gemma4:12b", ""}}})), "");
        QCOMPARE(modelsOf(m_pc), firstModels + " llama3.3:70b-igpu");
    }

    void runsAServerForEachGpu_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("arch");
        QTest::newRow("before 0.30") << QByteArray("'version': '0.24.0'") << "gfx1151";
        QTest::newRow("an iGPU that only Vulkan takes") << QByteArray("'version': '0.31.0'") << "gfx1103";
    }
    void runsAServerForEachGpu() {
        QFETCH(QByteArray, members);
        QFETCH(QString, arch);
        setOllama(m_pc, members);
        m_pc.setOnGpu(0, "arch", arch);
        QCOMPARE(troublesOf(change(m_pc, pinBoth)), "");
        QCOMPARE(modelsOf(m_pc), firstModels);
        const OllamaProof proof = proofOf(m_pc);
        QCOMPARE(placesOf(proof), "gemma4:12b@" + dgpu + " llama3.3:70b@" + igpu);
        QCOMPARE(proof.models[1].address, "http://127.0.0.1:11436");
        QCOMPARE(troublesOf(change(m_pc, off)), "");
        QVERIFY(m_system->isPortFree(11435) && m_system->isPortFree(11436));
    }

    void removesOnlyWhatItCreated() {
        QVERIFY(client().derive("gemma4:12b-dgpu", "llama3.2:3b", 0));
        QCOMPARE(idsOf(change(m_pc, pinBoth)), "ollama-name-taken");
        QVERIFY(client().remove("gemma4:12b-dgpu"));
        QCOMPARE(troublesOf(change(m_pc, pinBoth)), "");
        QVERIFY(client().derive("gemma4:12b-dgpu", "llama3.2:3b", 0));
        QVERIFY(client().remove("llama3.3:70b"));
        QCOMPARE(troublesOf(change(m_pc, off)), "ollama-model-kept ollama-model-kept");
        QCOMPARE(modelsOf(m_pc), "gemma4:12b gemma4:12b-dgpu llama3.2:3b llama3.3:70b-igpu");
    }

    void removesLaterWhatAStoppedOllamaKeeps() {
        QCOMPARE(troublesOf(change(m_pc, pinBoth)), "");
        QVERIFY(m_system->stopTray({}));
        QCOMPARE(troublesOf(rollBack(m_pc.host())), "ollama-model-left ollama-model-left");
        QVERIFY(m_system->startTray({}));
        QVERIFY(proposeRollback(m_pc.host(), {}, {}).hasWork());
        QCOMPARE(troublesOf(rollBack(m_pc.host())), "");
        QCOMPARE(modelsOf(m_pc), firstModels);
        QVERIFY(!proposeRollback(m_pc.host(), {}, {}).hasWork());
    }

    void aFailureLeavesNothingHalfApplied_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("server-dies") << "ollama-server-died";
        QTest::newRow("port-busy") << "ollama-port-busy";
        QTest::newRow("restart-fails") << "ollama-port-busy";
        QTest::newRow("stream-error") << "ollama-error";
        QTest::newRow("not-json") << "ollama-bad-reply";
    }
    void aFailureLeavesNothingHalfApplied() {
        const QByteArray first = m_pc.environment();
        setOllama(m_pc, QByteArray("'faults': ['") + QTest::currentDataTag() + "']");
        QTEST(idsOf(change(m_pc, pinBoth)), "id");
        QCOMPARE(m_pc.environment(), first);
        QVERIFY(!isSwitchedOn(m_pc.host()) && !checkJournal(m_pc.host()) && !m_pc.has("data/ollama-made.json"));
        setOllama(m_pc, "'faults': []");
        QCOMPARE(modelsOf(m_pc), firstModels);
        QCOMPARE(stateOf(m_pc).settings.value(vulkanName), "true");
    }

    void removesItsTestModelsWhateverHappens_data() {
        QTest::addColumn<QByteArray>("faults");
        QTest::addColumn<QString>("id");
        QTest::newRow("all is well") << QByteArray() << "";
        QTest::newRow("a wrong answer") << QByteArray("'wrong-answer'") << "ollama-wrong-answer";
        QTest::newRow("a stalled load") << QByteArray("'load-stalls'") << "ollama-stalled";
    }
    void removesItsTestModelsWhateverHappens() {
        QFETCH(QByteArray, faults);
        setOllama(m_pc, "'models': [], 'settings': {'OLLAMA_LOAD_TIMEOUT': '500ms'}, 'faults': [" + faults + ']');
        QTEST(troublesOf(proofOf(m_pc).findings), "id");
        QCOMPARE(modelsOf(m_pc), "");
    }

    void judgesAndReplays_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<bool>("igpuAlone");
        QTest::addColumn<QString>("troubles");
        const auto row = [](const char *name, const char *members, bool igpuAlone, const char *troubles) {
            QTest::newRow(name) << QByteArray(members) << igpuAlone << troubles;
        };
        row("healthy", "", false, "");
        row("stopped", "'running': false", false, "");
        row("the AI Bundle's", "'folder': '%LOCALAPPDATA%/AMD/AI_Bundle/Ollama'", false, "");
        row("an iGPU alone", "", true, "ollama-igpu-dropped");
        row("discovery fails", "'faults': ['discovery-fails']", false, "ollama-cpu-fallback");
        row("an old driver", "'faults': ['driver-too-old']", true, "ollama-gpu-left-out");
        row("a limit of one", "'settings': {'OLLAMA_MAX_LOADED_MODELS': '1'}", false, "ollama-model-evicted");
        row("little free memory", "'freeRamMiB': 4096, 'settings': {'OLLAMA_CONTEXT_LENGTH': '32768'}", false,
            "ollama-model-evicted");
        row("a busy port", "'faults': ['port-busy']", false, "ollama-port-busy");
    }
    void judgesAndReplays() {
        QFETCH(QByteArray, members);
        QFETCH(bool, igpuAlone);
        setOllama(m_pc, members);
        if (igpuAlone) {
            m_pc.setOnGpu(0, "arch", "gfx1150");
            m_pc.set("gpus", QJsonArray{m_pc.get("gpus")[0]});
        }
        const StepReport original = statusOf(m_pc);
        QVERIFY(original.ollama->state.hasTray || !original.ollama->state.running);
        QTEST(troublesOf(original.findings), "troubles");
        const QByteArray field = dumpJson(toSandboxProfile(original.ollama->state));
        QVERIFY(!field.contains("llama3") && !field.contains("Demo") && !field.contains("sha256"));
        m_pc.set("ollama", QJsonDocument::fromJson(field).object());
        const Findings replayed = statusOf(m_pc).findings;
        QVERIFY(std::ranges::equal(replayed, original.findings, {}, &Finding::message, &Finding::message));
    }

    void findsItOnThePathOrSaysThatItIsMissing() {
        setOllama(m_pc, "'folder': 'D:/Tools/Ollama'");
        m_pc.store(Scope::User, pathName, plain("D:\\Tools\\Ollama\\"));
        QCOMPARE(stateOf(m_pc).program, "D:\\Tools\\Ollama\\ollama.exe");
        m_pc.set("ollama", false);
        QCOMPARE(idsOf(statusOf(m_pc).findings, Status::Skipped), "ollama-not-installed");
        QCOMPARE(idsOf(change(m_pc)), "ollama-not-installed");
        m_pc.store(Scope::User, hostName, plain("pc.example"));
        QCOMPARE(idsOf(change(m_pc)), "ollama-elsewhere");
    }

    void aSandboxFromBeforeTheFieldHasItsProfilesOllama() {
        m_pc.set("ollama", QJsonValue::Undefined);
        QVERIFY(!m_pc.read("pc.json").contains("ollama"));
        QCOMPARE(modelsOf(m_pc), firstModels);
        QVERIFY(!m_pc.has("ollama"));
    }
};

TANDEM_TEST(OllamaToggleTest)
#include "ollama_toggle_test.moc"
