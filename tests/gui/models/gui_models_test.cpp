#include "app/gui/look/look.h"
#include "core/models/serving.h"
#include "tests/gui/driver.h"
#include "tests/models/support.h"
#include "tests/runner/runner.h"

using namespace tandem;

class ModelsPageTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void initTestCase() const {
        look::apply();
        m_pc.installQuickly();
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
    }

    void cleanupTestCase() const { QCOMPARE(cli(m_pc, {"models", "stop", "--yes"}).verdict(), "0"); }

    void aModelIsTunedServedAndTried() const {
        Driver ui(m_pc);
        QVERIFY(ui.press("models") && eventually([&] { return ui.text().contains("Small-Q4_K_M"); }));
        QVERIFY(ui.text().contains("Fits all GPUs together"));
        ui.inspect("models");
        QVERIFY(ui.press("tuneModel") && ui.press("act") && eventually([&] { return ui.canPress("serveModel"); }));
        QVERIFY(ui.findings(Status::Pass).contains("tuned"));
        ui.inspect("models-tuned");
        QVERIFY(ui.press("allRuns") && ui.text().contains("simulated"));
        ui.inspect("models-runs");

        QVERIFY(ui.press("serveModel") && ui.press("act") && ui.press("close"));
        QVERIFY(eventually([&] { return ui.canPress("askModel"); }) && ui.press("askModel"));
        const QString answer = *models::askServedModel(m_pc.host(), "Hello", {});
        QVERIFY(eventually([&] { return ui.text().contains(answer); }));
        ui.inspect("models-served");

        native::endProcess(modelServerOf(m_pc));
        QVERIFY(eventually([&] { return ui.canPress("restartServer"); }));
        ui.inspect("models-ended");
        QVERIFY(ui.press("restartServer") && ui.press("act") && ui.press("close"));
        QVERIFY(eventually([&] { return ui.canPress("askModel"); }));
    }

    void aSuggestedModelIsDownloadedAndRemoved() const {
        Driver ui(m_pc);
        QVERIFY(ui.press("models") && ui.press("getModel"));
        ui.inspect("models-get");
        QVERIFY(ui.press("chooseModel") && ui.press("act") && ui.press("close"));
        QVERIFY(eventually([&] { return ui.canPress("removeModel"); }) && m_pc.has("drive_c/rocm-sdk/models"));
        QVERIFY(ui.press("removeModel") && ui.press("act") && ui.press("close"));
        QVERIFY(!m_pc.has("drive_c/rocm-sdk/models"));
    }
};

TANDEM_GUI_TEST(ModelsPageTest)
#include "gui_models_test.moc"
