#include "core/doctor/app_examination.h"
#include "tests/doctor/sick_app.h"
#include "tests/runner/runner.h"

using namespace tandem;

namespace {

QJsonValue examinationOf(const Ran &ran) {
    return ran.json().value("examination");
}

QString cureOf(const Ran &ran) {
    return examinationOf(ran)["remedies"].toVariant().toStringList().join(u' ');
}

} // namespace

/// `diagnose --app`, on faults that no rule knows of.
class AppExaminationTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Ran examine(const QStringList &more = {}) const {
        return cli(m_pc, QStringList{"diagnose", "--app", SickApp::folder} + more);
    }
    [[nodiscard]] QJsonObject started() const {
        QFile::remove(m_app.file("started.json"));
        const Ran ran = cli(m_pc, {"apps", "start", SickApp::folder});
        if (ran.status != 0 || !eventually([this] { return QFile::exists(m_app.file("started.json")); }))
            return {};
        return QJsonDocument::fromJson(bytesOf(m_app.file("started.json"))).object();
    }

    Pc m_pc;
    SickApp m_app{m_pc};

private slots:
    void initTestCase() {
        m_app.install();
        for (const char *name : {"HSA_OVERRIDE_GFX_VERSION", "PYTORCH_TUNABLEOP_ENABLED", "GPU_MAX_HW_QUEUES"})
            m_pc.store(Scope::User, name, plain("1"));
    }
    void cleanup() { m_pc.write("data/catalogue.json", "{}"); }

    void aFaultIsCuredByExactlyItsRemedies_data() {
        QTest::addColumn<QStringList>("faults");
        QTest::addColumn<QString>("cure");
        const auto add = [](const char *cure, const QStringList &faults) { QTest::newRow(cure) << faults << cure; };
        add("one-gpu", {"start / two GPUs / crash"});
        add("no-other-rocm", {"conv2d / HIP SDK / a stranger's header"});
        add("drop-GPU_MAX_HW_QUEUES", {"group_norm / GPU_MAX_HW_QUEUES / wrong"});
        add("no-hipblaslt", {"linear / Lt in PyTorch / no heuristic"});
        add("quick-miopen", {"conv2d / MIOpen's search / crash"});
        add("no-miopen", {"conv2d / MIOpen / wrong"});
        add("plain-attention", {"scaled_dot_product_attention / fused attention / crash"});
        add("one-gpu plain-attention",
            {"product / iGPU / crash", "scaled_dot_product_attention / fused attention / wrong"});
        add("drop-HSA_OVERRIDE_GFX_VERSION drop-PYTORCH_TUNABLEOP_ENABLED",
            {"start / HSA_OVERRIDE_GFX_VERSION / no such target", "start / PYTORCH_TUNABLEOP_ENABLED / crash"});
        add("no-other-rocm no-hipblaslt", {"product / Lt in rocBLAS / wrong", "product / HIP SDK / crash"});
        // Here one remedy does harm of its own.
        add("no-miopen plain-attention", {"product / DISABLE_ADDMM_CUDA_LT / crash", "conv2d / MIOpen / no solver",
                                          "scaled_dot_product_attention / fused attention / no image"});
    }
    void aFaultIsCuredByExactlyItsRemedies() {
        QFETCH(QStringList, faults);
        m_app.plant(faults);
        const QByteArray environment = m_pc.environment();
        const Ran ran = examine();
        QTEST(cureOf(ran), "cure");
        QCOMPARE(ran.verdict(), "1 cure-not-kept");
        const QJsonArray runs = examinationOf(ran)["runs"].toArray();
        QCOMPARE(runs.size(), m_app.runs());
        qInfo() << runs.size() - 8 << "runs before the confirming ones";
        QVERIFY(runs.size() - 8 <= 20);
        QCOMPARE(ran.finding("cure-found").value("evidence").toString(),
                 QString("pass  " + cureOf(ran) + "\nFAIL  -\n").repeated(4).trimmed());
        QCOMPARE(m_pc.environment(), environment);
        QVERIFY(!m_pc.has("drive_c/Users/Demo/AppData/Local/Tandem/pins"));
    }

    void aSoundAppGetsNoRemedyAndIsNotTouched() {
        m_app.plant({});
        const auto listing = [this] {
            return treeListing(m_app.file({})).filter(QRegularExpression("^(?!.*/runs\\b)"));
        };
        const QStringList before = listing();
        const Ran ran = examine({"--yes"});
        QCOMPARE(ran.verdict() + cureOf(ran) + u' ' + ran.ids(Status::Pass), "0 app-sound");
        QCOMPARE(m_app.runs(), 1);
        QCOMPARE(differences(before, listing()), "");
    }

    void aFaultThatComesSometimesIsNotCured() {
        m_app.plant({"product / every second run / crash"});
        const Ran ran = examine({"--yes"});
        QCOMPARE(ran.verdict() + cureOf(ran), "1 app-check-fails fault-comes-sometimes");
    }

    void withNoCureItNamesWhatFailed() {
        m_app.plant({"group_norm / always / miopenStatusBadParm"});
        const Ran ran = examine({"--yes"});
        QCOMPARE(ran.verdict(), "1 app-check-fails no-cure");
        const QJsonValue found = examinationOf(ran);
        QCOMPARE(found["operation"].toString() + u' ' + found["library"].toString() + u' ' + found["gpu"].toString(),
                 "normalisation MIOpen 0000:c5:00.0");
        QVERIFY(ran.finding("no-cure").value("fix").toString().contains("apps repair"));
    }

    void itStopsAtAHangAResetAndItsTime() {
        m_app.plant({"product / iGPU / crash", "conv2d / always / HIP error: unspecified launch failure"});
        QCOMPARE(examine().verdict(), "1 app-check-fails app-check-fails search-stopped");
        QCOMPARE(m_app.runs(), 2);
        m_app.plant({"product / always / hang"});
        m_pc.write("data/catalogue.json", "{\"probeSeconds\": {\"torch\": 4}}");
        QVERIFY(examine().finding("search-stopped").value("message").toString().contains("hung"));
        QVERIFY(m_app.runs() <= 1);
        m_pc.write("data/catalogue.json", "{\"probeSeconds\": {\"search\": 2}}");
        QVERIFY(examine().finding("search-stopped").value("message").toString().contains("its limit"));
    }

    void itCanBeCancelled() {
        m_app.plant({"product / always / crash"});
        std::stop_source stop;
        const Task task{.stop = stop.get_token(), .onLine = [&stop](const QString &line) {
                            if (line.startsWith(u"FAIL"))
                                stop.request_stop();
                        }};
        QVERIFY(examineApp(m_pc.host(), {}, SickApp::folder, {}, task).findings == Findings{Finding::cancelled()});
        QCOMPARE(m_app.runs(), 1);
    }

    void theShortcutKeepsTheCureAndHistoryTakesItBack() {
        // The app's own script would set the variable again.
        putFile(m_pc, SickApp::folder + "\\webui-user.bat",
                "set AMD_SERIALIZE_KERNEL=3\r\nset COMMANDLINE_ARGS=--api\r\n");
        m_app.plant({"start / AMD_SERIALIZE_KERNEL / crash", "conv2d / MIOpen / crash"});
        const Ran kept = examine({"--yes", "--gpu", "igpu"});
        QCOMPARE(kept.verdict() + u' ' + cureOf(kept), "0 drop-AMD_SERIALIZE_KERNEL no-miopen");
        QVERIFY(kept.ids(Status::Pass).endsWith("cure-kept"));
        const QJsonObject app = started();
        QVERIFY(app["miopen"] == false && !app["variables"].toObject().contains("AMD_SERIALIZE_KERNEL"));
        QCOMPARE(app["arguments"].toVariant().toStringList(), QStringList{"--api"});
        QCOMPARE(examine().ids(Status::Pass), "app-sound app-keeps-remedy app-keeps-remedy");

        const QStringList pin{"apps", "pin", SickApp::folder, "--gpu", "dgpu", "--yes", "--remedies"};
        QCOMPARE(cli(m_pc, pin + QStringList{"drop-PATH"}).verdict(), "2 remedy-unknown");
        QCOMPARE(cli(m_pc, pin + QStringList{"none"}).verdict(), "0");
        QCOMPARE(started().value("miopen"), true);
        QCOMPARE(cli(m_pc, {"rollback", "--yes"}).verdict(), "0");
        QCOMPARE(cli(m_pc, {"apps"}).ids(Status::Pass).count("app-keeps-remedy"), 0);
    }

    void itStartsTheAppAsItsScriptAndTheOptionSay() {
        const auto write = [this](const QByteArray &script) {
            putFile(m_pc, SickApp::folder + "\\webui-user.bat", script);
        };
        m_app.plant({"start / GPU_MAX_HW_QUEUES / crash", "product / iGPU / crash"});
        write("set GPU_MAX_HW_QUEUES=\r\n");
        QCOMPARE(examine({"--gpu", "dgpu"}).ids(Status::Pass), "app-sound");
        m_app.plant({"start / my ROCm / crash", "product / iGPU / crash"});
        write("set PATH=D:\\therock\\bin;%PATH%\r\nset COMMANDLINE_ARGS=--device-id 1\r\n");
        const Ran ran = examine({"--yes"});
        QCOMPARE(cureOf(ran) + u' ' + ran.verdict(), "no-other-rocm 1 app-overrides-pin");
        write({});
    }

    void afterAnUpdateItOffersToGoBack() {
        QCOMPARE(cli(m_pc, {"apps", "repair", SickApp::folder, "--rocm", "10.1.0", "--yes"}).verdict(), "0");
        m_pc.set("faults", QJsonArray{"torch-wrong-result@10.1.0"});
        m_pc.write("data/catalogue.json", "{}");
        const QString fix = examine().finding("app-can-go-back").value("fix").toString();
        const QString entry = QRegularExpression("rollback --entry (\\d+)").match(fix).captured(1);
        QCOMPARE(cli(m_pc, {"rollback", "--entry", entry, "--yes"}).verdict(), "0");
        m_app.plant({});
        QCOMPARE(examine().verdict(), "0");
    }

    void badInputIsRefused() {
        QCOMPARE(cli(m_pc, {"diagnose", "--app", "nothing"}).verdict(), "2 app-unknown");
        QCOMPARE(examine({"--fix", "disk-full"}).verdict(), "2 usage");
        QCOMPARE(cli(m_pc, {"diagnose", "--gpu", "dgpu"}).verdict(), "2 usage");
    }
};

TANDEM_TEST(AppExaminationTest)
#include "app_examination_test.moc"
