#include "app/gui/dashboard/gpu_card.h"
#include "app/gui/look/look.h"
#include "app/gui/topology/topology_views.h"
#include "app/gui/widgets/table_view.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"
#include "tests/support/faults.h"

#include <QJsonArray>
#include <QScrollBar>

using namespace tandem;

namespace {

const QList<Status> bothWork{Status::Pass, Status::Pass};

FindingRow *rowOf(const GpuCard *card, const QString &check) {
    const QList<FindingRow *> rows = shown<FindingRow>(card);
    const auto row = std::ranges::find(rows, check, [](const FindingRow *one) { return one->finding().check; });
    return row == rows.end() ? nullptr : *row;
}

} // namespace

class DashboardTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void initTestCase() {
        look::apply();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_pc.installQuickly();
    }
    void init() { m_pc.reset(); }

    void opensOnlyAfterSetUp() {
        QVERIFY(m_pc.complete({Step::Rewire}));
        QCOMPARE(Driver(m_pc).step(), Step::Preflight);
        QVERIFY(m_pc.complete({Step::Helper}));
        QCOMPARE(Driver(m_pc, {Step::Preflight}).step(), Step::Preflight);

        Driver ui(m_pc);
        QCOMPARE(ui.step(), Step::Validate);
        QCOMPARE(ui.state(Step::Rewire), StepState::DoneEarlier);
        QCOMPARE(ui.state(Step::Validate), StepState::Done);
        QCOMPARE(ui.verdicts(), bothWork);
        QVERIFY(eventually([&] { return ui.text().contains("310.0 MiB"); }));
        ui.inspect("dashboard");
        QVERIFY(!ui.text().contains("gfx") && ui.unfold());
        for (const char *words :
             {"gfx1100", "HIP SDK 7.1", "32.0.31041.5005", "amdhip64_7.dll", "700 GB/s", "12 of 12"})
            QVERIFY2(shownText(shown<GpuCard>(ui.top()).last()).contains(words), words);

        QVERIFY(ui.press("rollBack") && ui.press("restore") && ui.press("close"));
        QCOMPARE(ui.step(), Step::Rewire);
        QCOMPARE(Driver(m_pc).step(), Step::Preflight);
    }

    void opensAfterASetUpThatHeldTheRewireBack() {
        Json profile = faultTable().at("pcs").at("split");
        profile["sdks"][0]["version"] = "6.2.41512";
        const std::unique_ptr<Pc> pc = pcOf(profile);
        const QByteArray first = pc->environment();
        pc->installQuickly();
        {
            Driver ui(*pc, {Step::Rewire});
            ui.inspect("4-rewire-held-back");
            QCOMPARE(ui.findings(Status::Warn), QStringList{"rewire-held-back"});
            QVERIFY(!ui.button("act") && !ui.button("onlyMe") && ui.press("forceRewire"));
            ui.inspect("4-rewire-forced");
            QCOMPARE(ui.findings(Status::Warn), QStringList{"rewire-displaces-sdk"});
            QVERIFY(ui.canPress("act") && ui.press("forceRewire"));
            QVERIFY(ui.press("next") && ui.press("act") && ui.press("next"));
            ui.inspect("6-validate-held-back");
            QCOMPARE(ui.verdicts(), bothWork);
            QVERIFY(ui.text().contains("HIP SDK 6.2 is still the default"));
        }
        QCOMPARE(pc->environment(), first);
        QCOMPARE(Driver(*pc).step(), Step::Validate);
    }

    void checksStillToComeArePending() {
        Driver ui(m_pc, {Step::Validate});
        Wizard &wizard = ui.window().wizard();
        bool sawPending = false;
        // Checked as the window shows it, since the slow checks end a moment later.
        const QMetaObject::Connection watching = connect(&wizard, &Wizard::changed, this, [&] {
            const StepReport *report = wizard.report(Step::Validate);
            if (!report || pendingChecks(report->findings).isEmpty() || !wizard.isWorking() ||
                std::exchange(sawPending, true))
                return;
            QCOMPARE(ui.verdicts(), (QList{Status::Skipped, Status::Skipped}));
            QVERIFY(ui.text().contains("Being tested") && ui.text().contains("3 pending") &&
                    !ui.text().contains("skipped"));
            QVERIFY(shown<QPushButton>(ui.top(), "openTerminal").first()->isEnabled());
            screenshot(&ui.window(), "dashboard-pending");
        });
        QVERIFY(ui.press("retry"));
        disconnect(watching);
        QVERIFY(sawPending);
        QCOMPARE(ui.verdicts(), bothWork);
    }

    void showsWhatTheDoctorWouldAndForgetsAGpuOnRequest() {
        const Pc pc;
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        pc.store(Scope::User, "HIP_VISIBLE_DEVICES", plain("0"));
        Driver ui(pc);
        ui.inspect("dashboard-hidden");
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Warn}));

        pc.store(Scope::User, "HIP_VISIBLE_DEVICES", std::nullopt);
        const QString site = pc.host().nativePath(readVenv(pc.host(), "C:\\rocm-sdk\\.venv").sitePackages);
        QVERIFY(QFile::remove(site + "/_rocm_sdk_libraries/stand-in-gfx1151.kpack"));
        pc.set("gpus", QJsonArray{pc.get("gpus")[0]});
        QVERIFY(ui.press("retry"));
        ui.inspect("dashboard-damaged");
        QCOMPARE(ui.findings(Status::Fail), QStringList{"packages-damaged"});
        QCOMPARE(ui.verdicts(), QList{Status::Fail});
        QVERIFY(ui.findings(Status::Warn).contains("gpu-unplugged") && ui.press("offer"));
        QVERIFY(!ui.findings(Status::Warn).contains("gpu-unplugged"));
        QCOMPARE(loadSettings(pc.host())->knownGpus.size(), 1);
    }

    void theLoadIsLiveOrUnknown() {
        Driver ui(m_pc, {Step::Validate});
        const QLabel *load = shown<QLabel>(ui.top(), "load").last();
        m_pc.setOnGpu(1, "loadPercent", 87);
        QVERIFY(eventually([&] { return load->text() == u"87%"; }));
        m_pc.setOnGpu(1, "loadPercent", QJsonValue::Undefined);
        QVERIFY(eventually([&] { return load->text() == u"unknown"; }));
    }

    void runsOneCheckAgainAndKeepsTheRest() {
        Driver ui(m_pc, {Step::Validate});
        const GpuCard *card = shown<GpuCard>(ui.top()).last();
        QVERIFY(ui.press(card->findChild<QPushButton *>("showChecks")));
        QCOMPARE(shown<FindingRow>(card).size(), 12);
        ui.inspect("dashboard-checks");

        for (const int gpu : {0, 1})
            m_pc.setOnGpu(gpu, "faults", QJsonArray{"bad-memory", "wrong-result"});
        QVERIFY(ui.press(rowOf(card, "memory")->findChild<QPushButton *>("rerun")));
        ui.inspect("dashboard-bad-memory");
        QCOMPARE(ui.findings(Status::Fail), QStringList{"memory-wrong"});
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Fail}));
        QCOMPARE(shown<FindingRow>(card).size(), 12);

        m_pc.reset();
        QVERIFY(ui.press(rowOf(card, "memory")->findChild<QPushButton *>("rerun")));
        QCOMPARE(ui.verdicts(), bothWork);
        QCOMPARE(ui.state(Step::Validate), StepState::Done);
    }

    void aMendedCheckDoesNotVouchForThoseThatItStopped() {
        m_pc.setOnGpu(1, "faults", QJsonArray{"wrong-result"});
        Driver ui(m_pc, {Step::Validate});
        m_pc.reset();
        QVERIFY(ui.press("rerun"));
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Skipped}));
        QVERIFY(!ui.canPress("next"));
        QVERIFY(ui.press("retry"));
        QCOMPARE(ui.verdicts(), bothWork);
    }

    void aLostGpuFailsUntilItIsBack() {
        m_pc.setOnGpu(1, "faults", QJsonArray{"unplug"});
        Driver ui(m_pc, {Step::Validate});
        ui.inspect("dashboard-lost");
        QCOMPARE(ui.findings(Status::Fail), QStringList{"gpu-lost"});
        m_pc.reset();
        QVERIFY(eventually([&] { return ui.verdicts() == bothWork; }));
    }

    void testsAgainWhenADriverFailsOrStarts() {
        Driver ui(m_pc, {Step::Validate});
        m_pc.setOnGpu(1, "problemCode", 43);
        QVERIFY(eventually([&] { return ui.verdicts() == QList{Status::Pass, Status::Fail}; }) && ui.settle());
        m_pc.reset();
        QVERIFY(eventually([&] { return ui.verdicts() == bothWork; }));
    }

    void aGpuAttachedLaterAppearsWithAnOffer() {
        const Pc pc("7900xtx-r9700");
        const QJsonArray both = pc.get("gpus").toArray();
        pc.set("gpus", QJsonArray{both[0]});
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        Driver ui(pc);
        QCOMPARE(ui.verdicts(), QList{Status::Pass});
        QVERIFY(!ui.button("setUpGpu"));

        pc.set("gpus", both);
        QVERIFY(eventually([&] { return ui.button("setUpGpu") != nullptr; }) && ui.settle());
        ui.inspect("dashboard-new-gpu");
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Warn}));
        QVERIFY(ui.press("setUpGpu"));
        QCOMPARE(ui.step(), Step::Detect);
        QVERIFY(ui.press("next") && ui.press("act") && ui.press("next") && ui.press("next") && ui.press("next"));
        QCOMPARE(ui.verdicts(), bothWork);
        QVERIFY(!ui.button("setUpGpu"));
    }

    void showsAnyNumberOfGpus_data() {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<int>("count");
        QTest::newRow("one") << "single-gpu" << 1;
        QTest::newRow("dock") << defaultProfile << 2;
        QTest::newRow("peers") << "dual-r9700" << 2;
        QTest::newRow("eight") << "dual-r9700" << 8;
    }
    void showsAnyNumberOfGpus() {
        QFETCH(QString, profile);
        QFETCH(int, count);
        const Pc pc(profile);
        QJsonArray gpus = pc.get("gpus").toArray();
        while (gpus.size() < count) {
            QJsonObject twin = gpus[0].toObject();
            twin["pci"] = QStringLiteral("0000:%1:00.0").arg(10 + gpus.size());
            twin["luid"] = QStringLiteral("00000000000000%1").arg(10 + gpus.size());
            gpus += twin;
        }
        pc.set("gpus", gpus);
        if (count == 8) {
            pc.set("testMiB", 1);
            pc.setOnGpu(2, "name", "<b>=1+1");
        }
        pc.installQuickly();
        const QString name = QTest::currentDataTag();
        Driver ui(pc, {Step::Validate});
        ui.inspect("dashboard-" + name);
        QCOMPARE(ui.verdicts(), QList<Status>(count, Status::Pass));
        QCOMPARE(ui.text().contains("<b>=1+1"), count == 8);

        QVERIFY(ui.press("topology"));
        ui.inspect("topology-" + name);
        QVERIFY(!ui.top()->findChild<TableView *>("one-way"));
        QVERIFY(ui.press("measure"));
        ui.inspect("bandwidth-" + name);
        QCOMPARE(shown<TableView>(ui.top(), "overview").first()->rowCount(), count * (count + 1) / 2);
        QVERIFY(ui.unfold());
        ui.inspect("bandwidth-details-" + name);
        QCOMPARE(shown<TableView>(ui.top(), "one-way").first()->columnCount(), count + 1);
        QCOMPARE(shown<DrawingView>(ui.top()).size(), count == 1 ? 2 : 3);

        if (count == 8)
            QCOMPARE(shown<TableView>(ui.top(), "gpus").first()->item(2, 0)->text(), "<b>=1+1");
    }

    void exportsWhatIsOnShow() {
        Driver ui(m_pc, {Step::Validate});
        QVERIFY(ui.press("topology") && ui.press("export"));
        QVERIFY(ui.saveAs(m_pc.folder() + "/links"));
        QVERIFY(ui.text().contains("Saved as"));
        QVERIFY(m_pc.read("links.html").contains("AMD Radeon RX 7900 XTX"));
    }
};

TANDEM_GUI_TEST(DashboardTest)
#include "gui_dashboard_test.moc"
