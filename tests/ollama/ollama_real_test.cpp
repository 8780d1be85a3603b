#include "core/ollama/survey.h"
#include "core/ollama/tiny_model.h"
#include "core/ollama/variables.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace tandem;
using namespace tandem::ollama;

namespace {

// The sandbox has GPUs, which a real server cannot use.
const QString bothOnCpu = QStringLiteral("1 ollama-placed ollama-placed");

} // namespace

/// tandem-cli against a real `ollama serve`, with a port, a home and models of its own inside a sandbox.
class OllamaRealTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Client client() const { return {*m_system, m_address, {}}; }

    Pc m_pc;
    std::unique_ptr<OllamaHost> m_system;
    QString m_address;
    QByteArray m_first;

private slots:
    void initTestCase() {
        QVERIFY2(QFile::exists(qEnvironmentVariable("TANDEM_OLLAMA")), "TANDEM_OLLAMA must name a real Ollama.");
        m_pc.set("ollama", QJsonObject{{"real", true}});
        m_system = ollamaOf(m_pc.host());
        QCOMPARE(cli(m_pc, {"ollama", "start"}).verdict(), "1 sandbox-real-ollama");
        int port = QRandomGenerator::global()->bounded(20000, 30000);
        while (!m_system->isPortFree(port))
            ++port;
        m_address = Address::onLoopback(port).url();
        m_pc.store(Scope::User, hostName, plain(m_address));
        m_pc.store(Scope::User, limitName, plain("1"));
        m_first = m_pc.environment();
        QCOMPARE(cli(m_pc, {"ollama", "start"}).verdict(), "0");
    }

    void cleanupTestCase() {
        const Result<OwnedResources> made = ollama::readOwned(m_pc.host());
        for (const OwnedServer &server : m_system &&made ? made->servers : QList<OwnedServer>())
            QVERIFY(m_system->stopServer(server.process));
        QVERIFY(!m_system || m_system->stopTray({}));
    }

    void twoModelsStayLoadedOnlyWhileItIsOn() {
        QCOMPARE(cli(m_pc, {"ollama", "test"}).verdict(), bothOnCpu + " ollama-model-evicted");
        QCOMPARE(modelsOf(m_pc), "");

        QCOMPARE(cli(m_pc, {"ollama", "on", "--yes"}).ids(Status::Pass), "ollama-on ollama-confirmed");
        QCOMPARE(stateOf(m_pc).settings.value(limitName), "2");
        const Ran tested = cli(m_pc, {"ollama", "test"});
        QVERIFY2(tested.ids(Status::Pass) == "ollama-answers-right ollama-together", tested.errors.right(600));
        QCOMPARE(tested.verdict(), bothOnCpu);
        for (const int i : {0, 1}) {
            const QJsonValue model = tested.json().value("proof")[i];
            QCOMPARE(model["placement"], "cpu");
            QVERIFY(model["alone"]["firstTokenSeconds"].toDouble() > 0);
            QVERIFY(model["together"]["tokensPerSecond"].toDouble() > 0);
        }

        QCOMPARE(cli(m_pc, {"ollama", "off", "--yes"}).ids(Status::Pass), "ollama-off ollama-confirmed");
        QCOMPARE(m_pc.environment(), m_first);
        QCOMPARE(modelsOf(m_pc), "");
        QCOMPARE(stateOf(m_pc).settings.value(limitName), "1");
    }

    void theProofLeavesALoadedModelItsKeepAlive() {
        QCOMPARE(cli(m_pc, {"ollama", "on", "--yes"}).verdict(), "0");
        QVERIFY(client().createFromFile("kept", tinyModel(14)) && client().generate("kept", {{"keep_alive", -1}}));
        const Ran tested = cli(m_pc, {"ollama", "test"});
        QVERIFY2(tested.verdict() == bothOnCpu, tested.errors.right(600));
        const QByteArray loaded = m_system->send({.url = m_address + "/api/ps"}, {}).body;
        QVERIFY(client().remove("kept"));
        QCOMPARE(cli(m_pc, {"ollama", "off", "--yes"}).verdict(), "0");
        // For ever is a date some centuries away.
        static const QRegularExpression forEver(R"(kept:latest[^\]]*\][^}]*\},.expires_at.:.2[3-9])");
        QVERIFY2(QString::fromUtf8(loaded).contains(forEver), loaded);
    }

    void anotherSandboxReachesThisServerOnlyIfItIsToldTo() {
        const Pc other;
        QVERIFY(!cli(other, {"ollama", "status"}).json().contains("note"));
        other.store(Scope::User, hostName, plain(m_address));
        QVERIFY(cli(other, {"ollama", "status"}).json().value("note").toString().contains("is not contacted"));
        other.set("ollama", QJsonObject{{"real", true}});
        const QJsonObject reached = cli(other, {"ollama", "status"}).json();
        QVERIFY(!reached.contains("note"));
        QCOMPARE(reached.value("ollama")["version"], stateOf(m_pc).version);
    }

    void runsAServerForEachGpu() {
        QVERIFY(client().createFromFile("one", tinyModel(11)) && client().createFromFile("two", tinyModel(12)));
        QCOMPARE(cli(m_pc, {"ollama", "pin", "one", "--gpu", "igpu", "--yes"}).verdict(), "0");
        const Ran pinned = cli(m_pc, {"ollama", "pin", "two", "--gpu", "dgpu", "--yes"});
        QCOMPARE(pinned.ids(Status::Warn), "ollama-pin-on-cpu ollama-pin-on-cpu ollama-cpu-fallback");
        const QList<OwnedServer> servers = ollama::readOwned(m_pc.host())->servers;
        QCOMPARE(servers.size(), 2);

        const Ran tested = cli(m_pc, {"ollama", "test"});
        QCOMPARE(tested.ids(Status::Pass), "ollama-together");
        for (const int i : {0, 1}) {
            const ServerLog log = readServerLog(m_system->openServerLog(servers[i].port).get());
            QCOMPARE(log.settings.value(maskName), QString::number(i));
            QCOMPARE(log.loads.size(), 1);
            QVERIFY(log.loads[0].onCpu && !log.loads[0].weights.isEmpty());
            QCOMPARE(tested.json().value("proof")[i]["address"], "http://" + log.listensOn);
        }

        QCOMPARE(cli(m_pc, {"ollama", "off", "--yes"}).verdict(), "0");
        for (const OwnedServer &server : servers)
            QVERIFY(!m_system->isAlive(server.process) && m_system->isPortFree(server.port));
        QCOMPARE(m_pc.environment(), m_first);
        QCOMPARE(modelsOf(m_pc), "one:latest two:latest");
    }

    void aDerivedModelSharesTheWeights() {
        QVERIFY(client().createFromFile("base:1b", tinyModel(13)) && client().derive("base:1b-dgpu", "base:1b", 1));
        const QList<OllamaModel> models = stateOf(m_pc).models;
        const OllamaModel *derived = findModel(models, "base:1b-dgpu");
        QVERIFY(derived && !derived->weights.isEmpty());
        QCOMPARE(derived->weights, findModel(models, "base:1b")->weights);
        QCOMPARE(derived->mainGpu.value_or(-1), 1);
        QCOMPARE(derived->bytesPerToken, 4 * 64);
        QCOMPARE(derived->trainedContext, 2048);
        QVERIFY(client().remove("base:1b-dgpu") && client().remove("base:1b-dgpu") && client().remove("base:1b"));
    }

    void theEstimateIsWhatTheServerAllocates() {
        const QByteArray gguf = tinyModel(15);
        QVERIFY(client().createFromFile("sized", gguf));
        const OllamaModel model = *findModel(stateOf(m_pc).models, "sized");
        for (const int context : {512, 2048}) {
            QVERIFY(client().load("sized", {{"num_ctx", context}}));
            static const QRegularExpression cache(R"(KV buffer size = +([\d.]+) MiB)");
            const QString log = QString::fromUtf8(m_system->openTrayLog()->readAll());
            const double allocated =
                cache.match(log, log.lastIndexOf("KV buffer size")).captured(1).toDouble() * (1 << 20);
            const double real = static_cast<double>(gguf.size()) + allocated;
            const auto estimate = static_cast<double>(Sizing{context}.needOf(model));
            QVERIFY2(allocated > 0 && std::abs(estimate / real - 1) < 0.02,
                     qPrintable(QString("%1 %2").arg(estimate).arg(real)));
        }
        QVERIFY(client().remove("sized"));
    }

    void readsAHeadCountForEachLayer() {
        // Six numbers in a list take 32 bytes more than one, which keeps the tensors aligned.
        const QByteArray key = "llama.attention.head_count_kv";
        const QByteArray list = QByteArray::fromHex(
            "09000000 04000000 0600000000000000 04000000 02000000 03000000 04000000 03000000 04000000");
        QVERIFY(client().createFromFile(
            "layered", tinyModel(16).replace(key + QByteArray::fromHex("04000000 01000000"), key + list)));
        QCOMPARE(findModel(stateOf(m_pc).models, "layered")->bytesPerToken, 4 * 2 * 64);
        QVERIFY(client().remove("layered"));
    }

    void theTinyModelNeedsEveryMatrixOfItsLayer() {
        constexpr qsizetype matrixBytes = qsizetype{64} * 64 * 4;
        for (qsizetype fromEnd = 1; fromEnd <= 7; ++fromEnd) {
            QByteArray gguf = tinyModel(17);
            gguf.replace(gguf.size() - fromEnd * matrixBytes, matrixBytes, QByteArray(matrixBytes, '\0'));
            QVERIFY(client().createFromFile("spoilt", gguf));
            const Json options{{"num_predict", tinyAnswer.size()}, {"temperature", 0}};
            const Result<Reply> reply =
                client().generate("spoilt", {{"prompt", tinyPrompt}, {"raw", true}, {"options", options}});
            QVERIFY2(reply && reply->text != tinyAnswer, QByteArray::number(fromEnd));
        }
        QVERIFY(client().remove("spoilt"));
    }

    void statusWorksOnThisMachine() {
        const QTemporaryDir data;
        qputenv("XDG_DATA_HOME", data.path().toUtf8());
        qputenv("OLLAMA_HOST", m_address.toLatin1());
        const Ran status = cli({"ollama", "status"});
        QCOMPARE(status.json().value("ollama")["version"], stateOf(m_pc).version);
        QVERIFY(status.ids(Status::Skipped).contains("ollama-no-log"));
        QCOMPARE(cli({"ollama", "test"}).verdict(), "1 ollama-model-evicted");
        QCOMPARE(cli({"ollama", "on", "--yes"}).verdict(), "1 needs-windows");
    }

    // Last, because it leaves the server down.
    void aBusyPortTakesTheChangeBack() {
        const MisbehavingServer other;
        m_pc.store(Scope::User, hostName, plain(other.address()));
        const QByteArray before = m_pc.environment();
        const Ran ran = cli(m_pc, {"ollama", "on", "--yes"});
        QCOMPARE(ran.verdict(), "1 ollama-port-busy");
        QCOMPARE(ran.ids(Status::Pass), "changes-taken-back");
        QCOMPARE(m_pc.environment(), before);
    }
};

TANDEM_TEST(OllamaRealTest)
#include "ollama_real_test.moc"
