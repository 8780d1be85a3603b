#include "app/gui/apps/apps_panel.h"
#include "app/gui/look/look.h"
#include "tests/apps/support.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"

#include <QLineEdit>

using namespace tandem;

namespace {

bool awaitCards(Driver &ui) {
    return ui.settle() && eventually([&] { return !ui.window().findChild<AppsPanel *>()->isFilling(); }) && ui.settle();
}

} // namespace

class AppsPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { look::apply(); }

    void theDemosComfyUiRunsOnTheCardInFiveClicks() {
        const Pc pc;
        const QString portable = pc.host().nativePath("C:\\ComfyUI_windows_portable");
        const QStringList before = treeListing(portable);
        Driver ui(pc);
        QVERIFY(ui.press("apps") && awaitCards(ui));
        QCOMPARE(ui.findings(Status::Warn), QStringList{"app-on-cpu"});
        ui.inspect("apps-found");
        QVERIFY(ui.press("readyApp"));
        ui.inspect("apps-plan");
        QVERIFY(ui.press("act") && ui.findings(Status::Fail).isEmpty());
        ui.inspect("apps-done");
        QVERIFY(ui.press("close") && awaitCards(ui) && ui.press("startApp"));
        QVERIFY(eventually([&] { return ui.text().contains("ComfyUI is running on AMD Radeon RX 7900 XTX."); }));
        QVERIFY(ui.settle());
        ui.inspect("apps-running");

        QVERIFY(ui.press("close") && ui.press("history") && ui.press("goBack") && ui.press("act"));
        QCOMPARE(differences(before, treeListing(portable)), "");
    }

    void aChoiceIsAppliedBeforeStartIsOffered() {
        const Pc pc;
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        putFiles(pc, "D:\\x\\mine", comfyFiles);
        putVenv(pc, "D:\\x\\mine\\venv", {"torch 2.7.0+cu118"});
        putFile(pc, "D:\\x\\mine\\zluda\\zluda.exe");
        QVERIFY(QDir(pc.host().nativePath("C:\\ComfyUI_windows_portable")).removeRecursively());
        Driver ui(pc);
        QVERIFY(ui.press("apps") && awaitCards(ui) && ui.findings(Status::Skipped).contains("no-apps") &&
                ui.press("addApp"));
        shown<QLineEdit>(ui.top()).first()->setText("D:\\x\\mine");
        QVERIFY(ui.press("useFolder") && eventually([&] { return ui.canPress("readyApp"); }) && awaitCards(ui));
        QVERIFY(ui.press("readyApp") && !ui.text().contains("Install") && ui.press("act") && ui.press("close") &&
                awaitCards(ui));
        QVERIFY(ui.canPress("startApp") && ui.press("appOptions") && !ui.button("repairApp"));
        ui.inspect("home-apps-options");
        QVERIFY(ui.press("gpu-0000:c5:00.0") && !ui.button("startApp") && ui.canPress("readyApp"));
        QVERIFY(ui.press("unpinApp") && ui.press("act") && ui.press("close") && awaitCards(ui));
        QVERIFY(ui.press("appOptions") && ui.press("forgetApp") && awaitCards(ui));
        QVERIFY(shown<AppCard>(ui.top()).isEmpty());
    }
};

TANDEM_GUI_TEST(AppsPageTest)
#include "gui_apps_test.moc"
