#include "app/gui/look/look.h"
#include "app/gui/topology/topology_views.h"
#include "app/gui/widgets/table_view.h"
#include "tests/gui/driver.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

using namespace tandem;

class OllamaPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { look::apply(); }

    void pinsProvesAndTurnsOff() {
        const Pc pc;
        const QByteArray first = pc.environment();
        Driver ui(pc);
        QVERIFY(ui.press("ollama"));
        ui.inspect("7-ollama");
        QVERIFY(ui.text().contains("Ollama 0.30.11 is running") && ui.text().contains("much more slowly"));
        QVERIFY(!ui.canPress("pin"));
        QVERIFY(ui.press("suggest"));
        QVERIFY(ui.button("gemma4:12b@" + dgpu)->isChecked() && ui.button("llama3.3:70b@" + igpu)->isChecked());

        QVERIFY(ui.press("pin"));
        ui.inspect("7-ollama-plan");
        QCOMPARE(pc.environment(), first);
        QVERIFY(ui.press("apply"));
        ui.inspect("7-ollama-applied");
        QVERIFY(ui.press("close"));
        QCOMPARE(ui.state(Step::Ollama), StepState::Done);
        QVERIFY(ui.text().contains("choose the model gemma4:12b-dgpu"));

        QVERIFY(ui.press("prove"));
        ui.inspect("7-ollama-proof");
        QVERIFY(ui.text().contains("really run (simulated PC)") &&
                ui.findings(Status::Pass).contains("ollama-together"));
        const TableView *table = shown<TableView>(ui.top(), "ollamaProof").value(0);
        QVERIFY(table && table->item(0, 0)->text().contains("7900 XTX") && table->item(1, 0)->text().contains("8060S"));
        QVERIFY(table->item(1, 2)->text().contains("tokens/s"));

        QVERIFY(ui.press("ollamaToggle"));
        ui.inspect("7-ollama-off");
        QVERIFY(ui.press("apply") && ui.press("close"));
        QCOMPARE(ui.state(Step::Ollama), StepState::Optional);
        QCOMPARE(pc.environment(), first);
        QVERIFY(ui.press("back"));
        QCOMPARE(ui.step(), Step::Detect);
    }

    void leavingNeverDropsTheChoices() {
        const Pc pc;
        pc.installQuickly();
        Driver ui(pc, {Step::Helper});
        QVERIFY(ui.press("act") && ui.press("next") && ui.press("next") && ui.press("suggest"));
        const auto isChosen = [&] { return ui.button("gemma4:12b@" + dgpu)->isChecked(); };
        QVERIFY(ui.press("retry") && isChosen());
        QVERIFY(ui.press("back") && ui.press("ollama") && isChosen());
        QVERIFY(ui.choose("ja-JP") && ui.choose("en") && isChosen());
        ui.inspect("7-ollama-chosen");
        QVERIFY(!ui.window().close() && ui.settle() && ui.press("close") && isChosen());

        QVERIFY(ui.press("next"));
        ui.inspect("7-ollama-leaving");
        QVERIFY(ui.press("applyPins") && ui.press("apply") && ui.press("close"));
        QCOMPARE(statusOf(pc).ollama->pins.size(), 2);
        QVERIFY(ui.press("gemma4:12b@") && ui.press("next") && ui.press("discardPins"));
        QVERIFY(ui.text().contains("Set-up is complete"));
        QCOMPARE(statusOf(pc).ollama->pins.size(), 2);
    }

    void theDashboardHasTheToggle() {
        const Pc pc;
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        Driver ui(pc);
        QVERIFY(ui.press("ollamaToggle") && ui.press("apply") && ui.press("close"));
        QCOMPARE(ui.step(), Step::Validate);
        QVERIFY(ui.text().contains("The Ollama toggle is on"));
        QCOMPARE(stateOf(pc).settings.value("OLLAMA_IGPU_ENABLE"), "1");
        ui.inspect("dashboard-ollama");
        QVERIFY(ui.press("ollamaPage") && ui.press("rollBack") && ui.press("restore") && ui.press("close"));
        QVERIFY(ui.text().contains("The Ollama toggle is off"));
        QCOMPARE(stateOf(pc).settings.value("OLLAMA_IGPU_ENABLE"), "");
    }

    void offersTheNextStepAndSurvivesFaults() {
        const Pc pc;
        const QJsonValue installed = pc.get("ollama");
        pc.set("ollama", false);
        Driver ui(pc, {Step::Ollama});
        ui.inspect("7-ollama-missing");
        QCOMPARE(ui.findings(Status::Skipped), QStringList{"ollama-not-installed"});
        QVERIFY(ui.canPress("next") && !ui.button("ollamaToggle"));

        pc.set("ollama", installed);
        setOllama(pc, "'running': false, 'faults': ['load-stalls']");
        QVERIFY(ui.press("retry"));
        ui.inspect("7-ollama-stopped");
        QVERIFY(ui.press("startOllama"));

        // The window goes on working while the load hangs, and Cancel ends the wait.
        QVERIFY(ui.click(ui.button("prove")));
        QVERIFY(eventually([&] { return ui.text().contains("Loading gemma4:12b"); }));
        QVERIFY(ui.press("cancel"));
        QVERIFY(ui.findings(Status::Skipped).contains("cancelled") && ui.canPress("prove"));

        const QByteArray first = pc.environment();
        setOllama(pc, "'faults': ['stream-error']");
        QVERIFY(ui.press("suggest") && ui.press("pin") && ui.press("apply"));
        ui.inspect("7-ollama-failed");
        QCOMPARE(ui.findings(Status::Fail), QStringList{"ollama-error"});
        QCOMPARE(pc.environment(), first);
        QVERIFY(ui.press("close"));
        QCOMPARE(ui.state(Step::Ollama), StepState::Optional);
    }
};

TANDEM_GUI_TEST(OllamaPageTest)
#include "gui_ollama_test.moc"
