#include "app/gui/doctor/doctor_panel.h"
#include "app/gui/look/look.h"
#include "app/gui/shell/options.h"
#include "app/gui/widgets/paste_box.h"
#include "core/base/advice.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"
#include "tests/support/faults.h"

#include <QApplication>
#include <QClipboard>
#include <QTabBar>

using namespace tandem;

class GuiDoctorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        look::apply();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void opensWithTheOptionAndMendsAfterShowingThePlan() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("a mask of -1"));
        Driver ui(*pc, {.diagnose = Options::parse({"tandem", "--diagnose"}).diagnose});
        QCOMPARE(ui.findings(Status::Fail), QStringList{"gpu-hidden-by-env"});
        QVERIFY(!ui.button("askDoctor"));
        ui.inspect("doctor-failure");

        const QByteArray before = pc->environment();
        QVERIFY(ui.press("offer") && ui.text().contains("HIP_VISIBLE_DEVICES"));
        ui.inspect("doctor-fix");
        QVERIFY(ui.press("close"));
        QCOMPARE(pc->environment(), before);

        QVERIFY(ui.press("mendCause") && ui.press("applyFix"));
        QCOMPARE(ui.findings(Status::Pass), QStringList{"fix-done"});
        ui.inspect("doctor-fixed");
        QVERIFY(!pc->stored().user.value("HIP_VISIBLE_DEVICES"));
        QVERIFY(ui.press("close") && ui.text().contains("This PC is ready for ROCm."));
        ui.inspect("doctor-ready");
        QVERIFY(ui.press("close"));
        QCOMPARE(ui.state(Step::Preflight), StepState::Done);
    }

    void opensFromAFailedCheckAndLeadsToInstall() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("ROCm lacks the kernels"));
        Driver ui(*pc, {Step::Validate});
        ui.inspect("doctor-link");
        QVERIFY(ui.press("askDoctor") && ui.top()->findChild<DoctorPanel *>());
        QVERIFY(ui.press("showChecks"));
        QVERIFY(ui.findings(Status::Pass).contains("gpu-attached"));
        ui.inspect("doctor-kernels");
        QVERIFY(ui.press("mendCause"));
        QCOMPARE(ui.top(), &ui.window());
        QCOMPARE(ui.step(), Step::Install);
    }

    void adviceNamesTheSandboxAndTheReportDoesNot() {
        aimAdviceAt("my-pc");
        const auto restore = qScopeGuard([] { aimAdviceAt({}); });
        const std::unique_ptr<Pc> pc = pcOf(profileWith("a CPU-only torch"));
        Driver ui(*pc, {.diagnose = true});
        QCOMPARE(ui.text().count("tandem-cli --sandbox my-pc install --torch"), 2);
        QVERIFY(ui.press("copyReport"));
        const QString report = QGuiApplication::clipboard()->text();
        QVERIFY(report.contains("tandem-cli install --torch") && !report.contains("my-pc"));
    }

    void opensFromTheSidebarAndSharesItsReport() {
        const std::unique_ptr<Pc> pc = pcOf(profileWith("an installed PC is healthy"));
        Driver ui(*pc);
        QVERIFY(ui.press("doctor") && ui.text().contains("This PC is healthy."));
        ui.inspect("doctor-healthy");
        QVERIFY(ui.press("copyReport"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("| PyTorch | 2.14.0+rocm10.1.0 |"));
        QVERIFY(ui.press("saveReport") && ui.saveAs(pc->folder() + "/mine") && ui.text().contains("Saved as"));
        QVERIFY(Json::parse(pc->read("mine.json").toStdString()).contains("machine"));

        pc->set("vcRuntime", "");
        QVERIFY(ui.press("checkAgain"));
        QCOMPARE(ui.findings(Status::Fail), QStringList{"vc-runtime-missing"});

        shown<QTabBar>(ui.top()).first()->setCurrentIndex(1);
        shown<PasteBox>(ui.top()).first()->setPlainText("AssertionError: Torch not compiled with CUDA enabled");
        QVERIFY(eventually([&] { return ui.findings(Status::Fail) == QStringList{"torch-not-rocm"}; }));
        ui.inspect("doctor-explain");
    }
};

TANDEM_GUI_TEST(GuiDoctorTest)
#include "gui_doctor_test.moc"
