#include "tests/models/support.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

#include <QDir>

using namespace tandem;

namespace {

QString listed(const Pc &pc) {
    QStringList models;
    for (const auto &model : cli(pc, {"models"}).json().value("models").toArray())
        models += model.toObject().value("source").toString() + u' ' + model.toObject().value("name").toString();
    return models.join(", ");
}

void writeOllamaModel(const Pc &pc, const QString &name, const QStringList &kindsOfLayer) {
    const QString digest(64, u'a');
    writeHollowModel(pc, R"(C:\store\blobs\sha256-)" + digest);
    QJsonArray layers;
    for (const QString &kind : kindsOfLayer)
        layers += QJsonObject{{"mediaType", "application/vnd.ollama.image." + kind}, {"digest", "sha256:" + digest}};
    pc.write("drive_c/store/manifests/registry.ollama.ai/library/" + name,
             QJsonDocument(QJsonObject{{"layers", layers}}).toJson());
}

} // namespace

class ModelLibraryTest : public QObject {
    Q_OBJECT

    const QString m_demo = "lm-studio Large-MoE-Q4_K_M, lm-studio Small-Q4_K_M";

private slots:
    void findsWhatOtherProgramsHold() const {
        const Pc pc;
        pc.store(Scope::User, "OLLAMA_MODELS", plain(R"(C:\store)"));
        writeOllamaModel(pc, "qwen3/8b", {"model"});
        pc.write("drive_c/store/manifests/registry.ollama.ai/library/broken/latest", "{");
        writeHollowModel(pc, R"(C:\Users\Demo\.cache\huggingface\hub\models--a--b\snapshots\0\Tiny.GGUF)");
        QCOMPARE(listed(pc), "ollama qwen3:8b, " + m_demo + ", hugging-face Tiny");
    }

    void listsEachOfOllamasModelsThatOneFileHolds() const {
        const Pc pc;
        pc.store(Scope::User, "OLLAMA_MODELS", plain(R"(C:\store)"));
        writeOllamaModel(pc, "adapted/latest", {"model", "adapter"});
        writeOllamaModel(pc, "assistant/latest", {"model", "system"});
        writeOllamaModel(pc, "qwen3/8b", {"model"});
        writeOllamaModel(pc, "qwen3/8b-dgpu", {"model", "params"});
        writeOllamaModel(pc, "split/latest", {"model", "model"});
        QCOMPARE(listed(pc), "ollama assistant:latest, ollama qwen3:8b, " + m_demo);
    }

    void looksInTheFolderThatOllamaReallyUses() const {
        const Pc pc;
        writeOllamaModel(pc, "qwen3/8b", {"model"});
        pc.store(Scope::User, "OLLAMA_MODELS", plain(R"(C:\store)"));
        QCOMPARE(cli(pc, {"ollama", "on", "--yes"}).verdict(), "0");
        pc.store(Scope::User, "OLLAMA_MODELS", plain(R"(C:\elsewhere)"));
        QCOMPARE(listed(pc), "ollama qwen3:8b, " + m_demo);
    }

    void saysWhichGpusEachFits() {
        const Pc pc;
        QList<bool> fits;
        for (const auto &model : cli(pc, {"models"}).json().value("models").toArray()) {
            for (const auto &fit : model.toObject().value("fits").toArray())
                fits += fit.toObject().value("fits").toBool();
        }
        QCOMPARE(fits, (QList{true, false, true, true, true, true}));
    }

    void onlyWhatTandemDownloadedIsDeleted() const {
        const Pc pc;
        const QString own = writeHollowModel(pc, R"(C:\My models\A & 模型.gguf)");
        QCOMPARE(cli(pc, {"models", "add", own}).verdict(), "0");
        QCOMPARE(cli(pc, {"models", "get", "Qwen/Qwen3-8B-GGUF:Q4_K_M", "--yes"}).verdict(), "0");
        QCOMPARE(listed(pc), "downloaded Qwen3-8B-Q4_K_M, added A & 模型, " + m_demo);
        QCOMPARE(cli(pc, {"models", "remove", "small", "--yes"}).ids(), "model-not-tandems");
        for (const QString &model : {own, QStringLiteral("qwen3-8b")})
            QCOMPARE(cli(pc, {"models", "remove", model, "--yes"}).verdict(), "0");
        QCOMPARE(listed(pc), m_demo);
        QVERIFY(pc.has("drive_c/My models/A & 模型.gguf") && !pc.has("drive_c/rocm-sdk/models"));
    }

    void aFileThatIsNoModelIsNotAdded() const {
        const Pc pc;
        pc.write("drive_c/page.gguf", "<!DOCTYPE html>");
        pc.write("drive_c/cut.gguf", sandbox::hollowModel(gigabyte, 24, 0).chopped(40));
        writeHollowModel(pc, R"(C:\half-00001-of-00002.gguf)");
        QCOMPARE(cli(pc, {"models", "add", R"(C:\page.gguf)"}).verdict(), "2 model-foreign");
        QCOMPARE(cli(pc, {"models", "add", R"(C:\cut.gguf)"}).verdict(), "2 model-cut");
        QCOMPARE(cli(pc, {"models", "add", R"(C:\half-00001-of-00002.gguf)"}).verdict(), "2 model-parts");
        QCOMPARE(cli(pc, {"models", "tune", "nothing"}).verdict(), "2 model-unknown");
        QCOMPARE(listed(pc), m_demo);
    }

    void ollamaPullsAModel() {
        const Pc pc;
        QCOMPARE(cli(pc, {"ollama", "pull", "qwen3:8b", "--yes"}).verdict(), "0");
        QVERIFY(modelsOf(pc).contains("qwen3:8b"));
        QCOMPARE(cli(pc, {"ollama", "pull", "nothing", "--yes"}).status, 1);
    }
};

TANDEM_TEST(ModelLibraryTest)
#include "model_library_test.moc"
