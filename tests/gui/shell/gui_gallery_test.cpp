#include "app/gui/look/look.h"
#include "app/gui/widgets/paste_box.h"
#include "core/base/language.h"
#include "core/base/log.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"
#include "tests/support/faults.h"

#include <QFileDialog>
#include <QJsonArray>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>

using namespace tandem;

/// Every page and view in every language, so that each is audited and can be looked at. What they do is tested
/// elsewhere.
class GalleryTest : public QObject {
    Q_OBJECT

    static void addLanguages() {
        QTest::addColumn<QString>("language");
        for (const QString &code : languageCodes())
            QTest::newRow(qPrintable(code)) << code;
    }

    /// Opens a view, inspects it, and closes it again.
    static bool visit(Driver &ui, const QString &id, const QString &name) {
        if (!ui.press(id))
            return false;
        ui.inspect(name);
        return ui.press("close");
    }

    static void showInstalling(Driver &ui, const Pc &pc) {
        ui.inspect("3-install-plan");
        QVERIFY(ui.press("changeFolder"));
        shown<QLineEdit>(ui.top()).first()->setText("C:\\one;two");
        QVERIFY(visit(ui, "useFolder", "3-install-folder-refused"));

        pc.set("faults", QJsonArray{"pip-hangs"});
        QVERIFY(ui.click(ui.button("act")));
        QVERIFY(eventually([&] { return ui.text().contains("--no-input"); }));
        ui.inspect("3-install-working");
        QVERIFY(!ui.window().close());
        ui.inspect("close-question");
        QVERIFY(ui.click(ui.button("close")) && ui.press("cancel"));
        ui.inspect("3-install-stopped");
        pc.set("faults", QJsonArray{"pip-fails"});
        QVERIFY(ui.press("retry") && ui.press("act") && ui.press("details"));
        ui.inspect("3-install-failed");
        pc.set("faults", QJsonArray());
        pc.installQuickly({.torch = true});
        QVERIFY(ui.press("retry") && ui.press("advanced"));
        ui.inspect("3-install-done");
        QVERIFY(ui.press("settings"));
        ui.inspect("storage");
        QVERIFY(visit(ui, "uninstall", "uninstall-plan") && ui.press("close"));
    }

    static void showDashboard(Driver &ui) {
        ui.inspect("8-complete");
        QVERIFY(ui.press("retry") && ui.press("showChecks") && ui.press("moreDetails"));
        ui.inspect("dashboard-checks");
        QVERIFY(ui.press("topology"));
        QVERIFY(visit(ui, "measure", "topology"));
        for (const QString place : {"apps", "models", "ollama", "history", "help", "settings", "gpus"}) {
            QVERIFY(ui.press(place));
            ui.inspect("home-" + place);
        }

        QVERIFY(ui.press("settings") && visit(ui, "updates", "updates") && ui.press("gpus"));
        QVERIFY(ui.press("log") && eventually([&] { return ui.canPress("saveLog"); }));
        ui.inspect("log");
        QVERIFY(ui.press("saveLog"));
        QFileDialog *chooser = shown<QFileDialog>(ui.top()).first();
        screenshot(chooser, "save");
        chooser->close();
        QVERIFY(ui.press("close") && ui.press("preferences"));
        QMenu *menu = shown<QMenu>(ui.top()).first();
        screenshot(menu, "preferences");
        menu->close();

        QVERIFY(ui.press("doctor"));
        ui.inspect("doctor-healthy");
        shown<QTabBar>(ui.top()).first()->setCurrentIndex(1);
        shown<PasteBox>(ui.top()).first()->setPlainText("AssertionError: Torch not compiled with CUDA enabled");
        QVERIFY(eventually([&] { return !ui.findings(Status::Fail).isEmpty(); }));
        ui.inspect("doctor-explain");
        QVERIFY(ui.press("rollBack"));
        ui.inspect("rollback-plan");
        QVERIFY(visit(ui, "restore", "rollback-done"));
    }

private slots:
    void initTestCase() {
        look::apply();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void init() {
        QFETCH(QString, language);
        useLanguage(language);
        look::applyFont();
    }

    void setUp_data() { addLanguages(); }
    void setUp() {
        const Pc pc;
        pc.usePretendPython();
        openLog(pc.host().dataFolder());
        const auto logCloser = qScopeGuard(closeLog);
        Driver ui(pc);
        ui.inspect("1-preflight");
        QVERIFY(ui.press("next"));
        ui.inspect("2-detect");
        QVERIFY(ui.unfold());
        ui.inspect("2-detect-advanced");
        QVERIFY(visit(ui, "paste", "2-detect-paste") && ui.press("next"));
        showInstalling(ui, pc);

        pc.set("faults", QJsonArray{"elevation-declined"});
        QVERIFY(ui.press("next") && ui.press("allUsers"));
        ui.inspect("4-rewire-all-users");
        QVERIFY(ui.press("act"));
        ui.inspect("4-rewire-declined");
        QVERIFY(ui.press("onlyMe") && ui.press("moreDetails"));
        ui.inspect("4-rewire-details");
        QVERIFY(ui.press("moreDetails"));
        for (const QString page : {"4-rewire", "5-helper"}) {
            ui.inspect(page + "-plan");
            QVERIFY(ui.press("act"));
            ui.inspect(page + "-done");
            QVERIFY(ui.press("next"));
        }
        ui.inspect("6-validate");
        QVERIFY(ui.press("next") && ui.press("suggest"));
        ui.inspect("7-ollama");
        QVERIFY(ui.press("pin"));
        ui.inspect("7-ollama-plan");
        QVERIFY(visit(ui, "apply", "7-ollama-applied") && ui.press("prove"));
        QTest::qWait(100); // The page scrolls to the proof a moment later.
        ui.inspect("7-ollama-proof");
        QVERIFY(ui.press("next"));
        showDashboard(ui);
    }

    void goals_data() { addLanguages(); }
    void goals() {
        const Pc pc;
        pc.usePretendPython();
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        ui.inspect("welcome");
        QVERIFY(ui.press("goal-chat") && ui.press("goal-images"));
        ui.inspect("welcome-chosen");
        QVERIFY(ui.press("setUp"));
        ui.inspect("goals-plan");
        pc.setOnGpu(1, "faults", QJsonArray{"probe-hang"});
        QVERIFY(ui.click(ui.button("setUp")) &&
                eventually([&] { return ui.state(Step::Install) == StepState::Working; }));
        ui.inspect("goals-working");
        QVERIFY(ui.press("cancel"));
        ui.inspect("goals-stopped");
        pc.setOnGpu(1, "faults", QJsonArray());
        QVERIFY(ui.press("setUp") && ui.press("setUp"));
        ui.inspect("goals-ready");
        QVERIFY(ui.press("tryModel") && ui.press("startApp"));
        ui.inspect("goals-tried");
        QVERIFY(ui.press("setUp") && eventually([&] { return ui.text().contains("ComfyUI"); }));
        ui.inspect("goals-home");
        QVERIFY(ui.press("rollBack"));
        ui.inspect("goals-rollback");
    }

    void troubles_data() { addLanguages(); }
    void troubles() {
        Driver(Pc("no-amd")).inspect("1-preflight-no-amd");
        Driver(Pc("no-amd"), {}, Driver::Opening::AtWelcome).inspect("welcome-no-amd");
        Driver(Pc("desktop-igpu-9070xt"), {Step::Detect}).inspect("2-detect-display-igpu");
        {
            const Pc pc("no-hip-sdk");
            Driver(pc, {Step::Detect}).inspect("2-detect-no-sdk");
            Driver(pc, {Step::Ollama}).inspect("7-ollama-missing");
            pc.set("vcRuntime", "");
            pc.set("msvc", "");
            pc.set("freeGiB", 1);
            Driver ui(pc);
            ui.inspect("1-preflight-missing");
            QVERIFY(visit(ui, "get-vc-runtime", "1-preflight-winget"));
        }
        {
            const std::unique_ptr<Pc> pc = pcOf(profileWith("a mask of -1"));
            Driver ui(*pc, {.diagnose = true});
            ui.inspect("doctor-failure");
            QVERIFY(visit(ui, "mendCause", "doctor-fix"));
        }

        const Pc pc;
        pc.installQuickly();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        Driver(pc).inspect("dashboard");
        pc.setOnGpu(1, "faults", QJsonArray{"wrong-result"});
        Driver(pc).inspect("dashboard-wrong-result");
        pc.set("faults", QJsonArray{"probe-crash"});
        Driver(pc, {Step::Validate}).inspect("6-validate-crash");
        pc.cutLastJournalLine();
        Driver(pc).inspect("interrupted");
        pc.write("data/journal.jsonl", "not a journal\nat all\n");
        Driver(pc).inspect("damaged-journal");
    }
};

TANDEM_GUI_TEST(GalleryTest)
#include "gui_gallery_test.moc"
