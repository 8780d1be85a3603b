#include "app/gui/look/look.h"
#include "tests/gui/driver.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

using namespace tandem;

class GuiInstallTest : public QObject {
    Q_OBJECT

    static bool pick(Driver &ui, const QString &id, int place) {
        QComboBox *chooser = shown<QComboBox>(ui.top(), id).first();
        chooser->setCurrentIndex(place);
        emit chooser->activated(place);
        return ui.settle();
    }

    static bool answer(Driver &ui, const QString &text) {
        shown<QLineEdit>(ui.top()).first()->setText(text);
        return ui.press("useFolder");
    }

private slots:
    void initTestCase() { look::apply(); }

    void preflightInstallsWhatIsMissing() {
        const Pc pc;
        pc.set("vcRuntime", "");
        pc.set("msvc", "");
        pc.set("python", false);
        Driver ui(pc);
        ui.inspect("preflight-missing");
        QVERIFY(!ui.canPress("next") && ui.canPress("get-build-tools"));
        QVERIFY(ui.press("get-vc-runtime"));
        ui.inspect("preflight-winget");
        QCOMPARE(pc.get("vcRuntime"), "");
        QVERIFY(ui.press("act"));
        QVERIFY(ui.press("close"));
        QVERIFY(ui.canPress("next") && !ui.button("get-vc-runtime"));
    }

    void offersOllamaAndTheHipSdk() {
        const Pc pc("no-hip-sdk");
        {
            Driver detecting(pc, {Step::Detect});
            QVERIFY(detecting.unfold() && detecting.canPress("get-hip-sdk"));
        }
        Driver ui(pc, {Step::Ollama});
        ui.inspect("ollama-not-installed");
        QVERIFY(ui.press("get-ollama") && ui.press("act") && ui.press("close"));
        QVERIFY(!ui.button("get-ollama") && ui.findings(Status::Fail).isEmpty());
    }

    void theChoicesShapeThePlan() {
        const Pc pc;
        Driver ui(pc, {Step::Install});
        QVERIFY(ui.button("torch")->isChecked() && ui.unfold());
        QCOMPARE(shown<QComboBox>(ui.top(), "version").first()->currentText(), "10.2.0");
        QVERIFY(ui.press("copyPipLine"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("torchaudio==2.11.1+rocm10.2.0"));
        QVERIFY(ui.press("triton"));
        QVERIFY(ui.text().contains("triton-windows=="));
        QVERIFY(ui.press("torch"));
        QVERIFY(!ui.text().contains("torch[") && !ui.canPress("triton") && !ui.button("copyPipLine"));

        QVERIFY(pick(ui, "source", 2));
        ui.inspect("install-wrong-index");
        QCOMPARE(ui.findings(Status::Fail), QStringList{"wrong-package-index"});
        QVERIFY(pick(ui, "source", 4));
        QVERIFY(answer(ui, "nowhere"));
        ui.inspect("install-mirror");
        QCOMPARE(ui.findings(Status::Fail), QStringList{"usage"});
        QVERIFY(answer(ui, pc.folder() + "/index"));
        QVERIFY(ui.canPress("act"));
    }

    void uninstallsFromTheDashboard() {
        const Pc pc;
        const QByteArray first = pc.environment();
        pc.installQuickly({.settings = {.declinesTorch = true}});
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        QCOMPARE(idsOf(change(pc)), "");
        Driver ui(pc);
        QCOMPARE(ui.state(Step::Ollama), StepState::Done);
        QVERIFY(ui.press("steps") && ui.press("stepByStep") && ui.press("install"));
        QVERIFY(!ui.button("torch")->isChecked() && !ui.button("act"));
        QVERIFY(ui.press("settings"));
        ui.inspect("storage");
        QVERIFY(ui.canPress("clearCache"));
        QVERIFY(ui.press("uninstall"));
        ui.inspect("uninstall-plan");
        QVERIFY(ui.press("act"));
        ui.inspect("uninstall-done");
        QVERIFY(ui.press("close"));
        QCOMPARE(pc.environment(), first);
        QVERIFY(!pc.has("drive_c/rocm-sdk"));
        QVERIFY(ui.canPress("act"));
        QCOMPARE(ui.state(Step::Validate), StepState::Locked);
        QCOMPARE(ui.state(Step::Ollama), StepState::Optional);
    }
};

TANDEM_GUI_TEST(GuiInstallTest)
#include "gui_install_test.moc"
