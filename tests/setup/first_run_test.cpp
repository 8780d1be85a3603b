#include "core/host/native.h"
#include "core/setup/progress.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/faults.h"

using namespace tandem;

namespace {

const QString sdkRuntime = R"(C:\Program Files\AMD\ROCm\7.1\bin\amdhip64_7.dll)";

/// One of the PCs of faults.json, with some fields changed.
std::unique_ptr<Pc> quickPc(const char *name, const Json &patch = Json::object()) {
    Json profile = faultTable().at("pcs").at(name);
    profile.merge_patch(patch);
    std::unique_ptr<Pc> pc = pcOf(profile);
    pc->usePretendPython();
    return pc;
}

Json sdkOf(const char *version) {
    return {{"sdks", Json::array({{{"version", version}}})}};
}

void installSdk(const Pc &pc) {
    const std::unique_ptr<Pc> donor = quickPc("split");
    const QString folder = "drive_c/Program Files/AMD/ROCm/7.1/bin/";
    for (const QString &name : QDir(donor->folder() + u'/' + folder).entryList(QDir::Files | QDir::Hidden))
        pc.write(folder + name, donor->read(folder + name));
}

QString layoutOf(const Pc &pc, const QStringList &options = {}) {
    return cli(pc, QStringList{"detect"} + options).json().value("layout").toString();
}

} // namespace

/// What may stop a set-up, and what a set-up must leave alone.
class FirstRunTest : public QObject {
    Q_OBJECT

private slots:
    void aDriversRuntimeThatDoesNotLoadOnlyWarns() {
        const auto pc = quickPc("cards", {{"faults", {"driver-lacks-kpack"}}});
        QCOMPARE(cli(*pc, {"diagnose"}).verdict(), "0");
        const Ran ran = cli(*pc, {"setup", "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 runtime-not-loaded");
        QVERIFY(ran.finding("runtime-not-loaded").value("message").toString().contains("rocm_kpack.dll"));
        QVERIFY(ran.finding("runtime-not-loaded").value("fix").toString().contains("Adrenalin 26.10.1 "));
        QCOMPARE(ran.ids(Status::Pass).count("kernel-correct"), 2);
    }

    void anUnknownCardThatOnlyTheNewRuntimeNamesIsSetUpToo() {
        const auto pc = quickPc("split", {{"sdks", Json::array()}, {"faults", {"driver-lacks-kpack"}}});
        pc->setOnGpu(1, "deviceId", "FFF2");
        const Ran ran = cli(*pc, {"setup", "--yes"});
        QVERIFY2(ran.verdict() == "0", ran.errors.right(900));
        QCOMPARE(ran.ids(Status::Pass).count("kernel-correct"), 2);
    }

    void aBlockedProbeStopsBeforeAnyDownload() {
        const auto pc = quickPc("card", {{"blockedPrograms", {"tandem-probe"}}});
        QCOMPARE(cli(*pc, {"setup", "--yes"}).verdict(), "1 app-control-block");
        QVERIFY(!pc->has("drive_c/rocm-sdk"));
    }

    void everyCommandWarnsOfAnOldDriverAndNoneStops_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("one card") << "";
        if (!casesFolder().isEmpty())
            QTest::newRow("a public report") << casesFolders().last() + "/profiles/r9700-old-driver.json";
    }
    void everyCommandWarnsOfAnOldDriverAndNoneStops() {
        QFETCH(QString, file);
        const auto pc = file.isEmpty() ? quickPc("card", {{"driver", {{"version", "32.0.21013.1000"}}}})
                                       : std::make_unique<Pc>(file);
        pc->usePretendPython();
        for (const QString command : {"diagnose", "preflight", "setup --yes", "diagnose", "preflight"}) {
            const Ran ran = cli(*pc, command.split(u' '));
            QVERIFY2(ran.verdict() == "0" && ran.finding("driver-mismatch").value("status") == "warn", ran.errors);
        }
    }

    void anEstimateOfTheRoomOnlyWarns() {
        const auto pc = quickPc("card");
        qint64 wheels = 0;
        for (const QFileInfo &file : QDir(pc->folder() + "/index").entryInfoList({"rocm_sdk_core-10.2.0*"}))
            wheels += file.size();
        pc->set("freeGiB", 3.0 * static_cast<double>(wheels) / (1 << 30));
        const Ran ran = cli(*pc, {"install", "--dry-run"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 disk-tight");
    }

    void splitNeedsAnSdkThatListsTheCard_data() {
        QTest::addColumn<QString>("runtime");
        QTest::newRow("it does not load") << "{\"fault\": \"runtime-not-loaded\"}";
        QTest::newRow("it lists only the iGPU") << "{\"lists\": [\"0000:c5:00.0\"]}";
    }
    void splitNeedsAnSdkThatListsTheCard() {
        QFETCH(QString, runtime);
        Json json = parseJson(runtime);
        json["path"] = sdkRuntime;
        const auto pc = quickPc("split", {{"runtimes", Json::array({json})}});
        QCOMPARE(cli(*pc, {"--layout", "split", "setup", "--yes"}).verdict(), "1 split-sdk-unsuitable");
        const Ran ran = cli(*pc, {"setup", "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ofGpus("stack"), "0 venv venv");
        QCOMPARE(cli(*pc, {"--layout", "split", "setup", "--yes"}).verdict(), "1 split-sdk-unsuitable");
        QCOMPARE(layoutOf(*pc), "unified");
    }

    void aTheRockTarballIsNoSdk() {
        const auto pc = quickPc("split");
        QCOMPARE(layoutOf(*pc), "split");
        const QString clang = "clang" + native::platform().programSuffix;
        QDir root(pc->folder() + "/drive_c/Program Files/AMD/ROCm/7.1");
        QVERIFY(root.mkpath("lib/llvm/bin") && root.rename("bin/" + clang, "lib/llvm/bin/" + clang));
        QCOMPARE(layoutOf(*pc), "unified");
        QVERIFY(cli(*pc, {"preflight"}).finding("hip-sdk-found").isEmpty());
    }

    void aRejectedAdapterAheadOfTheCardShiftsItsMask() {
        const auto pc = quickPc("split", {{"sdks", Json::array()}});
        pc->setOnGpu(0, "faults", QJsonArray{"hidden-from-hip"});
        const Ran ran = cli(*pc, {"setup", "--yes", "--gpus", "03:00.0"});
        QVERIFY2(ran.verdict() == "0" && ran.ids(Status::Pass).contains("kernel-correct"), ran.errors.right(900));
        QCOMPARE(cli(*pc, {"locate", "--gpu", "dgpu"}).json().value("index"), 1);
        QVERIFY(cli(*pc, {"run", "--gpu", "dgpu", "--", "hipInfo"}).errors.contains("gfx1100"));
        // Windows may not show the adapter that the runtime counts.
        pc->setOnGpu(0, "faults", QJsonArray{"hidden-from-hip", "hidden-from-system"});
        QCOMPARE(cli(*pc, {"locate", "--gpu", "dgpu"}).json().value("index"), 1);
        QCOMPARE(cli(*pc, {"validate", "--check", "kernel"}).verdict(), "0");
    }

    void aReleaseWithoutHipccIsStillRewired() {
        const auto pc = quickPc("card");
        pc->installQuickly();
        const QString bin = pc->host().nativePath(readVenv(pc->host(), "C:\\rocm-sdk\\.venv").sitePackages);
        QVERIFY(QFile::remove(bin + "/_rocm_sdk_devel/bin/hipcc" + native::platform().programSuffix));
        const Ran ran = cli(*pc, {"rewire", "--yes"});
        QCOMPARE(ran.verdict(), "0");
        QCOMPARE(ran.finding("command-missing").value("status"), "warn");
    }

    void holdsTheRewireBackBesideAnOlderSdk_data() {
        QTest::addColumn<QStringList>("forced");
        QTest::newRow("6.4.50101") << QStringList{"rewire", "--yes"};
        QTest::newRow("5.7.32000") << QStringList{"setup", "--yes", "--rewire"};
    }
    void holdsTheRewireBackBesideAnOlderSdk() {
        QFETCH(QStringList, forced);
        const auto pc = quickPc("split", sdkOf(QTest::currentDataTag()));
        // HIP 5 leaves the runtime to the driver.
        QFile::remove(pc->folder() + "/drive_c/Program Files/AMD/ROCm/5.7/bin/amdhip64_5.dll");
        const QByteArray first = pc->environment();
        const Ran ran = cli(*pc, {"setup", "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 rewire-held-back");
        QCOMPARE(pc->environment(), first);
        QCOMPARE(ran.ids(Status::Pass).count("kernel-correct"), 2);
        QVERIFY(pc->has("drive_c/rocm-sdk/activate-dgpu.cmd") && isSetUp(pc->host(), *loadSettings(pc->host())));
        QCOMPARE(cli(*pc, {"run", "--gpu", "igpu", "--", "hipInfo"}).verdict(), "0");
        QCOMPARE(cli(*pc, {"diagnose"}).verdict(), "0");

        const Ran rewired = cli(*pc, forced);
        QCOMPARE(rewired.verdict() + u' ' + rewired.ids(Status::Warn), "0 rewire-displaces-sdk");
        QVERIFY(pc->stored().user.text("HIP_PATH").endsWith("_rocm_sdk_devel"));
        QCOMPARE(cli(*pc, {"setup", "--yes"}).ids(Status::Warn), "");
    }

    void anOlderSdkThatNothingPointsAtHoldsNothingBack() {
        const auto pc =
            quickPc("split", {{"sdks", Json::array({{{"version", "6.2.41512"}}, {{"version", "7.1.51803"}}})}});
        pc->installQuickly();
        const QStringList plan{"setup", "--dry-run", "--skip-to-step", "4"};
        QVERIFY(cli(*pc, plan).finding("rewire-held-back").isEmpty());
        pc->store(Scope::User, "Path", plain(R"(C:\Program Files\AMD\ROCm\6.2\bin)"));
        QVERIFY(!cli(*pc, plan).finding("rewire-held-back").isEmpty());
    }

    void aLaterSdkLeavesTheLayout_data() {
        QTest::addColumn<bool>("isNoted");
        QTest::newRow("settings that name it") << true;
        QTest::newRow("settings that do not") << false;
    }
    void aLaterSdkLeavesTheLayout() {
        QFETCH(bool, isNoted);
        const auto pc = quickPc("split", {{"sdks", Json::array()}});
        QCOMPARE(cli(*pc, {"setup", "--yes"}).verdict(), "0");
        Json settings = parseJson(pc->read("data/settings.json"));
        if (!isNoted)
            settings.erase("layoutAtSetUp");
        pc->write("data/settings.json", dumpJson(settings));
        installSdk(*pc);
        const Ran ran = cli(*pc, {"setup", "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ofGpus("stack"), "0 venv venv");
        QVERIFY(ran.json().value("plan")["actions"].toArray().isEmpty() && !ran.finding("layout-kept").isEmpty());

        QCOMPARE(cli(*pc, {"uninstall", "--yes"}).verdict(), "0");
        QCOMPARE(cli(*pc, {"install", "--yes"}).verdict(), "0");
        QCOMPARE(layoutOf(*pc), "split");
        QCOMPARE(layoutOf(*pc, {"--layout", "unified"}), "unified");
    }

    void aSplitWhoseSdkIsRemovedBecomesUnifiedAndStaysSo() {
        const auto pc = quickPc("split");
        QCOMPARE(cli(*pc, {"setup", "--yes"}).verdict(), "0");
        QVERIFY(QDir(pc->folder() + "/drive_c/Program Files/AMD/ROCm").removeRecursively());
        const Ran ran = cli(*pc, {"setup", "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ofGpus("stack"), "0 venv venv");
        installSdk(*pc);
        QCOMPARE(layoutOf(*pc), "unified");
    }

    void aSplitThatWasSetUpGivesWayOnlyWithoutItsCard() {
        const auto pc = quickPc("split");
        QCOMPARE(cli(*pc, {"setup", "--yes"}).verdict(), "0");
        pc->set("runtimes", QJsonArray{QJsonObject{{"path", sdkRuntime}, {"fault", "runtime-not-loaded"}}});
        const Ran ran = cli(*pc, {"setup", "--yes"});
        QCOMPARE(ran.verdict() + u' ' + ran.ofGpus("stack"), "1 runtime-not-loaded venv sdk");
        QCOMPARE(ran.ids(Status::Pass).count("kernel-correct"), 1);
        QCOMPARE(cli(*pc, {"validate", "--gpus", "c5:00.0"}).verdict(), "0");
    }
};

TANDEM_TEST(FirstRunTest)
#include "first_run_test.moc"
