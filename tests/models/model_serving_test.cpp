#include "core/fetch/cache.h"
#include "core/models/records.h"
#include "core/models/serving.h"
#include "tests/models/support.h"
#include "tests/runner/runner.h"
#include "tests/support/index_server.h"

using namespace tandem;

/// With the stand-in for llama-server, which is a process of its own on a real port.
class ModelServingTest : public QObject {
    Q_OBJECT

    Pc m_pc;
    const QString m_model = writeHollowModel(m_pc, R"(C:\My models\A & 模型.gguf)", 40 * gigabyte);

    [[nodiscard]] Ran act(const QStringList &words) const { return cli(m_pc, QStringList{"models", "--yes"} + words); }
    [[nodiscard]] bool isRunning() const { return models::readServerState(m_pc.host())->isRunning; }

private slots:
    void initTestCase() const { m_pc.installQuickly(); }
    void cleanup() const {
        m_pc.set("faults", QJsonArray());
        QCOMPARE(act({"stop"}).verdict(), "0");
    }

    void tuningGoesOnWhenRocmsBuildCannotBeInstalled() {
        const Pc pc;
        pc.installQuickly();
        const QString archive = textOf(models::modelsTable().at("llama").at("rocm"), "name");
        const QString cache = cacheFolderOf(pc.host(), textOf(models::modelsTable().at("llama"), "url"));
        QVERIFY(QDir().mkpath(cache + u'/' + archive + "/in the way"));
        const Ran ran = cli(pc, {"models", "tune", "small", "--yes"});
        QCOMPARE(ran.verdict(), "0");
        QVERIFY(ran.ids(Status::Warn).endsWith(" llama-missing"));
        QCOMPARE(ran.json().value("candidates").toArray().first().toObject().value("backend"), "vulkan");
    }

    void aModelWithoutAChatTemplateGetsAWarning() const {
        m_pc.write("drive_c/Base.gguf",
                   sandbox::hollowModel(gigabyte, 24, 0).replace("chat_template", "something_new"));
        const Ran ran = act({"serve", R"(C:\Base.gguf)", "--port", freePort()});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 model-without-template");
    }

    void aBackendWithoutGpusIsAFinding() const {
        m_pc.set("faults", QJsonArray{"llama-no-rocm", "llama-no-vulkan"});
        QCOMPARE(act({"tune", "small"}).verdict(), "1 llama-sees-no-gpu llama-sees-no-gpu");
    }

    void aSplitThatWritesNonsenseIsRejected() const {
        m_pc.set("faults", QJsonArray{"llama-split-wrong"});
        const Ran ran = act({"tune", "large"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 tuning-rejected");
        const QJsonObject winner = ran.json().value("candidates").toArray().first().toObject();
        QVERIFY(winner["chosen"].toBool() && winner["right"].toBool() && winner["backend"] == "vulkan");
    }

    void servesAndNoticesAServerThatDies() const {
        const Ran ran = act({"serve", m_model, "--port", freePort(), "--at-sign-in", "yes"});
        QCOMPARE(ran.verdict(), "0");
        QVERIFY(ran.json().value("server")["landed"].toArray().size() >= 2);
        QVERIFY(!models::askServedModel(m_pc.host(), "Hello", {})->isEmpty());
        QCOMPARE(act({"tune", "small"}).verdict(), "1 tuning-beside-server");

        native::endProcess(modelServerOf(m_pc));
        QVERIFY(eventually([this] { return !isRunning(); }));
        QCOMPARE(cli(m_pc, {"models"}).ids(Status::Warn), "model-server-ended");
        QCOMPARE(cli(m_pc, {"models", "resume"}).verdict(), "0");
        QVERIFY(isRunning());

        const native::ProcessId server = modelServerOf(m_pc);
        QCOMPARE(idsOf(rollBack(m_pc.host())), "");
        QVERIFY(!native::isAlive(server) && models::readServerState(m_pc.host())->model.isEmpty());
    }

    void aBusyPortAndAFailedLoadAreNamed() const {
        const IndexServer other(m_pc.folder());
        QCOMPARE(act({"serve", m_model, "--port", other.address().section(u':', 1)}).verdict(), "1 model-port-busy");
        m_pc.set("faults", QJsonArray{"llama-load-fails"});
        const Ran ran = act({"serve", m_model, "--port", freePort()});
        QVERIFY(ran.finding("model-not-loaded")["evidence"].toString().contains("error loading model"));
    }

    void aNewDriverEndsTheResult() const {
        const auto refusal = [this] {
            return idsOf(models::serveProposer({}, {m_model, freePort().toInt()}).propose(m_pc.host(), {}).findings);
        };
        QCOMPARE(refusal(), "");
        m_pc.setOnGpu(1, "driver", QJsonObject{{"version", "32.0.99999.1"}});
        QCOMPARE(refusal(), "model-not-tuned");
    }

    void uninstallingRemovesLlamaButNotTheUsersModels() const {
        QVERIFY(m_pc.has("data/llama"));
        QCOMPARE(cli(m_pc, {"uninstall", "--yes"}).verdict(), "0");
        QVERIFY(!m_pc.has("data/llama") && m_pc.has("drive_c/My models/A & 模型.gguf"));
    }
};

TANDEM_TEST(ModelServingTest)
#include "model_serving_test.moc"
