#include "app/gui/doctor/explain_view.h"
#include "app/gui/look/look.h"
#include "tests/doctor/sick_app.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"

#include <QTabBar>

using namespace tandem;

class CurePageTest : public QObject {
    Q_OBJECT

    Pc m_pc;
    SickApp m_app{m_pc};

private slots:
    void initTestCase() {
        look::apply();
        QVERIFY(QDir(m_pc.host().nativePath("C:\\ComfyUI_windows_portable")).removeRecursively());
        m_app.install();
        m_pc.installQuickly();
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
    }

    void withNoCureItLeadsToTheRepair() {
        m_app.plant({"product / always / crash"});
        Driver ui(m_pc);
        QVERIFY(ui.press("apps") && eventually([&] { return ui.canPress("cureApp"); }));
        ui.inspect("apps-sick");
        QVERIFY(ui.press("cureApp") && ui.findings(Status::Fail).contains("no-cure") && !ui.button("keepCure"));
        ui.inspect("cure-none");
        QVERIFY(ui.press("offer") && ui.text().contains("Repair Stable Diffusion web UI"));
    }

    void aLogLeadsToItsAppAndOneClickKeepsTheCure() {
        m_app.plant({"product / Lt in PyTorch / no heuristic"});
        Driver ui(m_pc);
        QVERIFY(ui.press("doctor"));
        shown<QTabBar>(ui.top()).first()->setCurrentIndex(1);
        ExplainView *view = shown<ExplainView>(ui.top()).first();
        view->explainText("Device: cuda:0 AMD Radeon(TM) 8060S Graphics\ntorch 2.15.0+rocm10.2.0\n  File \x22" +
                          SickApp::folder +
                          "\\modules\\launch_utils.py\x22, line 9\nRuntimeError: no heuristic\nError code: 1\n");
        QVERIFY(eventually([&] { return ui.text().contains("Deciding line"); }));
        ui.inspect("explain-unknown");
        QVERIFY(ui.press("offer") && ui.text().contains("hipBLASLt is turned off"));
        ui.inspect("cure-found");
        QVERIFY(ui.press("keepCure") && ui.findings(Status::Pass).contains("cure-kept") && ui.press("close"));

        QVERIFY(ui.press("apps") && eventually([&] { return ui.canPress("appOptions"); }) && ui.press("appOptions"));
        QVERIFY(ui.findings(Status::Pass).contains("app-keeps-remedy"));
        ui.inspect("apps-cured");
        QVERIFY(ui.press("removeRemedies") && ui.press("act") && ui.press("close"));
        QVERIFY(eventually([&] { return ui.canPress("startApp"); }) &&
                !ui.findings(Status::Pass).contains("app-keeps-remedy"));
    }
};

TANDEM_GUI_TEST(CurePageTest)
#include "gui_cure_test.moc"
