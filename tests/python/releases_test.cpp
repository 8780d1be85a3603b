#include "core/python/venv.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/faults.h"
#include "tests/support/index_server.h"

using namespace tandem;

namespace {

QString torchSetOf(const Pc &pc) {
    const QMap<QString, QString> packages = readVenv(pc.host(), "C:\\rocm-sdk\\.venv").packages;
    QStringList versions;
    for (const char *name : {"torch", "torchvision", "torchaudio"})
        versions += packages.value(name).section(u'+', 0, 0);
    return versions.join(u' ') + " on " + packages.value("rocm");
}

Json setOf(const char *torch, const char *vision, const char *audio) {
    return {{"torch", torch}, {"torchvision", vision}, {"torchaudio", audio}, {"tied", true}};
}

} // namespace

/// Real Python and pip, on AMD's releases and on some that Tandem's catalogue has never heard of.
class ReleasesTest : public QObject {
    Q_OBJECT

    /// As the user would, in the venv.
    [[nodiscard]] bool pipInstalls(const QStringList &requirements) const {
        const QStringList pip{"run", "--gpu",   "igpu",      "--",         "python",       "-m",
                              "pip", "install", "--no-deps", "--no-index", "--find-links", m_pc.folder() + "/index"};
        return cli(m_pc, pip + requirements).status == 0;
    }

    Pc m_pc;
    Ran m_setUp;

private slots:
    void initTestCase() {
        m_pc.set("faults", QJsonArray{"sdk-test-fails"});
        m_pc.set("blockedPrograms", QJsonArray{"rocm-sdk"});
        m_setUp = cli(m_pc, {"setup", "--torch", "--yes"});
    }
    void init() { m_pc.reset(); }

    void takesAmdsCurrentSet() {
        QVERIFY2(m_setUp.verdict() == "0", m_setUp.errors.right(900));
        QCOMPARE(torchSetOf(m_pc), "2.15.0 0.29.2 2.11.1 on 10.2.0");
        QCOMPARE(m_setUp.ids(Status::Pass).count("torch-correct"), 2);
        const Ran triton = cli(m_pc, {"install", "--triton", "--dry-run"});
        QVERIFY2(triton.errors.contains("triton-windows==3.9.0.post30"), triton.errors);
    }

    void runsRocmsOwnTestsOnceAndNamesThoseThatFail() {
        QCOMPARE(m_setUp.errors.count("-m rocm_sdk test"), 1);
        const QJsonObject finding = m_setUp.finding("rocm-sdk-failed");
        QCOMPARE(finding.value("status"), "warn");
        QVERIFY(finding.value("message").toString().contains("failed: test_runtime_is_there."));
        QCOMPARE(cli(m_pc, {"validate", "--check", "rocm-test"}).ids(Status::Pass),
                 "runtime-lists-gpu rocm-sdk-passed runtime-lists-gpu");
    }

    void pythonOnTheCardIsTheVenvsInTheSplitLayout() {
        const QStringList run{"run",
                              "--gpu",
                              "dgpu",
                              "--",
                              "python",
                              "-c",
                              "import torch; print('sees', torch.cuda.get_device_properties(0).gcnArchName)"};
        QCOMPARE(cli(m_pc, {"detect"}).json().value("layout"), "split");
        QVERIFY(cli(m_pc, run).errors.contains("sees gfx1100"));
        m_pc.set("runtimes", QJsonArray{QJsonObject{{"path", R"(C:\Program Files\AMD\ROCm\7.1\bin\amdhip64_7.dll)"},
                                                    {"lists", QJsonArray{"0000:05:00.0", "0000:c5:00.0"}}}});
        QVERIFY(cli(m_pc, run).errors.contains("sees gfx1100"));
    }

    void anUnknownSetIsJudgedByWhatItDoes() {
        const QStringList check{"validate", "--gpu", "igpu", "--check", "torch"};
        QVERIFY(pipInstalls({"torchvision==0.29.0+rocm10.2.0", "torchaudio==2.11.0.3+rocm10.1.0"}));
        QCOMPARE(cli(m_pc, check).verdict(), "0");
        QCOMPARE(cli(m_pc, {"diagnose"}).ids().count("torch-packages-mismatched"), 0);
        QCOMPARE(cli(m_pc, {"install", "--torch", "--yes"}).verdict(), "0");
        QCOMPARE(torchSetOf(m_pc), "2.15.0 0.29.0 2.11.0.3 on 10.2.0");

        QVERIFY(pipInstalls({"torchvision==0.28.0+rocm10.0.0"}));
        QCOMPARE(cli(m_pc, check).verdict(), "1 torch-packages-mismatched");
        QCOMPARE(cli(m_pc, {"install", "--torch", "--yes"}).verdict(), "0");
        QCOMPARE(torchSetOf(m_pc), "2.15.0 0.29.2 2.11.1 on 10.2.0");
        QCOMPARE(cli(m_pc, check).verdict(), "0");
    }

    void aCompanionThatEndsTheProcessIsNamed() {
        const QStringList check{"validate", "--gpu", "igpu", "--check", "torch"};
        const QString site = m_pc.host().nativePath(readVenv(m_pc.host(), "C:\\rocm-sdk\\.venv").sitePackages);
        QVERIFY(pipInstalls({"torchaudio==2.11.0.3+rocm10.1.0"}));
        m_pc.write(QDir(m_pc.folder()).relativeFilePath(site) + "/torchaudio/__init__.py", "import os\nos._exit(3)\n");
        QVERIFY(
            cli(m_pc, check).finding("torch-packages-mismatched").value("message").toString().contains("torchaudio"));
        QCOMPARE(cli(m_pc, {"install", "--torch", "--yes"}).verdict(), "0");
        QCOMPARE(cli(m_pc, check).verdict(), "0");
    }

    void takesACompanionThatOnlyTheCatalogueDoubtsWhereThereIsNoOther() {
        Json set = setOf("2.15.0", "0.29.2", "2.11.0.3");
        set["tied"] = false;
        Json profile = faultTable().at("pcs").at("card");
        profile["moreReleases"] =
            Json::array({{{"rocm", "10.2.1"}, {"hip", "7.17.0"}, {"torchSets", Json::array({set})}}});
        const Ran ran = cli(*pcOf(profile), {"install", "--torch", "--dry-run"});
        QVERIFY2(ran.errors.contains("torchaudio==2.11.0.3+rocm10.2.1"), ran.errors);
    }

    // Every name and number here is made up. The companions with the highest numbers belong to the older torch.
    void setsUpAPcFromTheFuture() {
        const Json gpus{
            {{"name", "AMD Radeon(TM) 9990S"},
             {"arch", "gfx1351"},
             {"kind", "integrated"},
             {"pci", "0000:c4:00.0"},
             {"deviceId", "FFF1"}},
            {{"name", "AMD Radeon RX 11900"}, {"arch", "gfx1310"}, {"pci", "0000:03:00.0"}, {"deviceId", "FFF2"}}};
        const Json release{{"rocm", "11.0.0"},
                           {"hip", "8.0.0"},
                           {"triton", "4.2.0"},
                           {"targets", {"gfx1310", "gfx1351"}},
                           {"torchSets", {setOf("2.19.0", "7.0.0", "2027.4"), setOf("3.0.0", "1.3.0", "0.9.1")}}};
        const std::unique_ptr<Pc> pc = pcOf({{"gpus", gpus},
                                             {"windowsBuild", 31000},
                                             {"driver", {{"version", "33.0.10011.1002"}, {"adrenalin", "27.9.1"}}},
                                             {"moreReleases", Json::array({release})}});
        const IndexServer server(pc->folder());
        const Ran ran = cli(*pc, {"setup", "--triton", "--yes", "--index", server.url("moved") + "index"});
        QVERIFY2(ran.verdict() == "0", ran.errors.right(1500));
        QCOMPARE(torchSetOf(*pc), "3.0.0 1.3.0 0.9.1 on 11.0.0");
        QCOMPARE(ran.ids(Status::Pass).count("kernel-correct"), 2);
        QCOMPARE(ran.ids(Status::Pass).count("torch-correct"), 2);
        QCOMPARE(cli(*pc, {"diagnose"}).verdict(), "0");
    }
};

TANDEM_TEST(ReleasesTest)
#include "releases_test.moc"
