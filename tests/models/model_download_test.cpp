#include "core/models/downloads.h"
#include "tests/models/support.h"
#include "tests/runner/runner.h"
#include "tests/support/index_server.h"

#include <QCryptographicHash>
#include <QDirIterator>

using namespace tandem;

/// The hub is a server on loopback, with the answers that Hugging Face's API gives.
class ModelDownloadTest : public QObject {
    Q_OBJECT

    Pc m_files;
    IndexServer m_hub{m_files.folder()};
    const QByteArray m_model =
        sandbox::hollowModel(gigabyte, 24, 0).replace("tandem-hollow", QByteArray(2'000'000, 'w') + "tandem-hollow");
    const QString m_stored = "drive_c/rocm-sdk/models/some--model/M-Q4_K_M.gguf";

    void publish(const QString &repository, const QString &name, const QByteArray &served,
                 const QJsonValue &gated = false, qint64 size = 0) const {
        const QString commit(40, u'c');
        const QString hash = QCryptographicHash::hash(m_model, QCryptographicHash::Sha256).toHex();
        QJsonArray files;
        for (const QString &file : {QStringLiteral("mmproj-Q4_K_M.gguf"), QStringLiteral("M-Q2_K.gguf"), name})
            files += QJsonObject{{"rfilename", file},
                                 {"size", size > 0 ? size : m_model.size()},
                                 {"lfs", QJsonObject{{"sha256", hash}}}};
        m_files.write("api/models/" + repository,
                      QJsonDocument(QJsonObject{{"sha", commit}, {"gated", gated}, {"siblings", files}}).toJson());
        m_files.write(repository + "/resolve/" + commit + "/M-Q4_K_M.gguf", served);
    }

    [[nodiscard]] QString get(const Pc &pc, const QString &label, const QString &name,
                              const QString &token = {}) const {
        return idsOf(applyUnasked(models::getProposer({}, name, models::Hub{m_hub.url(label).chopped(1), token}),
                                  pc.host(), {}));
    }

private slots:
    void initTestCase() const { publish("some/model", "M-Q4_K_M.gguf", m_model); }

    void aFileIsChosenByItsWholeNameOrItsQuantisation() const {
        const Pc pc;
        const auto chosen = [&](const QString &name) {
            const Result<models::HubModel> found =
                models::findOnHub(pc.host(), {m_hub.url("plain").chopped(1)}, name, {});
            return found ? found->files.first().name : found.error().id;
        };
        publish("some/spelled", "M_Q4_K_M.gguf", m_model);
        QCOMPARE(chosen("some/spelled"), "M_Q4_K_M.gguf");
        publish("some/alike", "Q2_K.gguf", m_model);
        QCOMPARE(chosen("some/alike:Q2_K.gguf"), "Q2_K.gguf");
        QCOMPARE(chosen("some/alike:Q2_K"), "M-Q2_K.gguf");
    }

    void aDownloadThatKeepsDroppingEndsWhole() const {
        const Pc pc;
        QCOMPARE(get(pc, "drops", "some/model"), "");
        QVERIFY(pc.read(m_stored) == m_model);
        QVERIFY(m_hub.count("drops", "requests") > 3);
    }

    void theTokenReachesOnlyTheHub() const {
        const Pc pc;
        const IndexServer storage(m_files.folder());
        const QString label = "elsewhere." + storage.address().section(u':', 1);
        QCOMPARE(get(pc, label, "https://huggingface.co/some/model", "hf_veryPrivate"), "");
        QVERIFY(m_hub.count(label, "tokens") >= 2 && storage.count("plain", "requests") > 0);
        QCOMPARE(storage.count("plain", "tokens"), 0);
        for (QDirIterator files(pc.folder() + "/data", QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY(!bytesOf(files.next()).contains("veryPrivate"));
    }

    void aMirrorGetsNoToken() const {
        const Pc pc;
        pc.store(Scope::User, "HF_TOKEN", plain("hf_veryPrivate"));
        QCOMPARE(models::hubOf(pc.host(), pc.stored().newShell()).token, "hf_veryPrivate");
        qputenv("HF_ENDPOINT", m_hub.url("plain.mirror").toLatin1());
        const Ran ran = cli(pc, {"models", "get", "some/model:q4_k_m", "--yes"});
        qunsetenv("HF_ENDPOINT");
        QCOMPARE(ran.verdict(), "0");
        QVERIFY(pc.has(m_stored));
        QCOMPARE(m_hub.count("plain.mirror", "tokens"), 0);
    }

    void eachRefusalNamesItsCause() const {
        const Pc pc;
        publish("some/closed", "M-Q4_K_M.gguf", m_model, "manual");
        publish("some/vast", "M-Q4_K_M.gguf", m_model, false, 1'000'000 * gigabyte);
        publish("some/changed", "M-Q4_K_M.gguf", QByteArray(m_model).replace('w', 'x'));
        publish("some/climbing", R"(..\..\..\M-Q4_K_M.gguf)", m_model);
        QCOMPARE(get(pc, "plain", "some/closed"), "model-gated");
        QCOMPARE(get(pc, "gated", "some/closed", "hf_withoutAccess"), "model-gated");
        QCOMPARE(get(pc, "plain", "some/vast"), "disk-full");
        QCOMPARE(get(pc, "plain", "some/changed"), "download-hash-mismatch");
        QCOMPARE(get(pc, "plain", "some/climbing:Q4_K_M"), "model-not-found");
        QCOMPARE(get(pc, "plain", "some/absent"), "model-not-found");
        QCOMPARE(get(pc, "plain", "some/model:Q9"), "model-not-found");
        QCOMPARE(get(pc, "plain", "../model"), "model-name-invalid");
        QVERIFY(!QDirIterator(pc.folder() + "/drive_c/rocm-sdk", {"*.gguf"}, QDir::Files, QDirIterator::Subdirectories)
                     .hasNext());
        QVERIFY(!cli(pc, {"models"}).output.contains("downloaded"));
        pc.write(m_stored, "The user's own");
        QCOMPARE(get(pc, "plain", "some/model"), "model-in-the-way");
        QCOMPARE(pc.read(m_stored), "The user's own");
    }
};

TANDEM_TEST(ModelDownloadTest)
#include "model_download_test.moc"
