#include "core/host/http.h"
#include "core/machine/machine.h"
#include "core/models/llama_server.h"
#include "core/models/serving.h"
#include "core/models/trials.h"
#include "tests/models/support.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"

#include <QDir>

using namespace tandem;
using namespace tandem::models;

/// conda-forge's llama.cpp, on two devices of Mesa's Vulkan driver for processors.
class LlamaRealTest : public QObject {
    Q_OBJECT

    Pc m_pc;
    QTemporaryDir m_shaders;
    Model m_model;
    Workload m_workload;

    [[nodiscard]] Model generate(const QString &name, const QStringList &options) const {
        const QString file = m_pc.folder() + "/drive_c/" + name + ".gguf";
        runProgram(qEnvironmentVariable("TANDEM_LLAMA") + "/python",
                   QStringList{sourcePath("tests/models/make_model.py"), file} + options);
        const Result<Model> model =
            modelNamed(m_pc.host(),
                       "C:\\" + name + (options.contains("--tensors-per-file") ? "-00002-of-00003.gguf" : ".gguf"), {});
        return model ? *model : Model{.trouble = model.error()};
    }

private slots:
    void initTestCase() {
        QVERIFY2(QFile::exists(qEnvironmentVariable("TANDEM_LLAMA") + "/llama-server"),
                 "TANDEM_LLAMA must name the folder of a real llama-server.");
        const QFileInfoList drivers = QDir("/usr/share/vulkan/icd.d").entryInfoList({"lvp_icd*.json"});
        QVERIFY2(!drivers.isEmpty(), "Mesa's lavapipe is not installed.");
        qputenv("VK_DRIVER_FILES", drivers.first().filePath().toUtf8());
        qputenv("GGML_VK_VISIBLE_DEVICES", "0,0");
        qputenv("MESA_SHADER_CACHE_DIR", m_shaders.path().toUtf8());
        m_pc.set("llama", QJsonObject{{"real", true}});
        m_model = generate("sound", {"--layers", "4", "--tensors-per-file", "15"});
        QVERIFY(!m_model.trouble && m_model.shape.parts == 3 && m_model.shape.layers.size() == 5);
        const Engines engines = openEngines(m_pc.host(), *survey(m_pc.host(), {}, Part::Adapters, {}), {});
        QCOMPARE(engines.usable.value(0).devices.size(), 2);
        m_workload = workloadOf(m_pc.host(), m_model, engines.usable, {});
        QVERIFY(m_workload.computeBytes < qint64{64} << 20);
    }

    void cleanupTestCase() const { QCOMPARE(cli(m_pc, {"models", "stop", "--yes"}).verdict(), "0"); }

    void aSplitIsRightAndADamagedCopyIsRejected() const {
        const Model damaged = generate("damaged", {"--layers", "4", "--zeroed", "2"});
        const Candidate split{.layers = {{0, 3}, {1, 2}}};
        const Result<Trial> reference = runTrial(m_pc.host(), m_model, m_workload, {}, {});
        const Result<Trial> sound = runTrial(m_pc.host(), m_model, m_workload, split, {});
        const Result<Trial> wrong = runTrial(m_pc.host(), damaged, m_workload, split, {});
        QVERIFY(reference && sound && wrong && isComparable(reference->answers));
        QCOMPARE(landingText(sound->landed).count("(Vulkan"), 2);

        // The damaged copy stands in for the default, and seems much the fastest.
        const Result<Tuned> tuned = tune(m_workload, [&](const Candidate &candidate) {
            Trial trial = candidate.isDefault ? *wrong : candidate.layers.isEmpty() ? *reference : *sound;
            trial.tokenRate *= candidate.isDefault ? 100 : 1;
            return Result(trial);
        });
        for (const Measured &one : tuned->measured)
            QCOMPARE(one.isRight, std::optional(!one.candidate.isDefault));
        QVERIFY(!tuned->measured[tuned->chosen].candidate.isDefault);
    }

    void tunesAndServesOverBothDevices() const {
        const Ran tuned = cli(m_pc, {"models", "tune", m_model.path, "--yes"});
        QCOMPARE(tuned.verdict() + tuned.ids(Status::Warn), "0");

        // So small a model is fastest on one device, so a split takes the winner's place.
        const QString file = "data/tunings/" + m_model.id + ".json";
        Json kept = parseJson(QString::fromUtf8(m_pc.read(file)));
        kept["candidates"][0]["arguments"] = argumentsOf({.layers = {{0, 3}, {1, 2}}}, m_workload);
        m_pc.write(file, dumpJson(kept));
        const Ran served = cli(m_pc, {"models", "serve", m_model.path, "--port", freePort(), "--yes"});
        QCOMPARE(served.verdict(), "0");
        const ServerState state = *readServerState(m_pc.host());
        QCOMPARE(landingText(state.landed).count("(Vulkan"), 2);

        const Json message{{"role", "user"}, {"content", "hello"}};
        http::Request request{.url = state.address() + "/chat/completions",
                              .method = "POST",
                              .body = dumpJson({{"messages", Json::array({message})}, {"max_tokens", 8}}),
                              .patience = std::chrono::seconds(300)};
        QCOMPARE(http::send(request, {}).status, 401);
        request.headers = {"Authorization: Bearer " + bytesOf(state.keyFile)};
        const Json reply = parseJson(QString::fromUtf8(http::send(request, {}).body));
        QVERIFY(!textOf(reply.at("choices").at(0).at("message"), "content").isEmpty());
    }
};

TANDEM_TEST(LlamaRealTest)
#include "llama_real_test.moc"
