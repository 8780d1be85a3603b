#include "app/gui/look/look.h"
#include "app/gui/look/theme.h"
#include "app/gui/shell/sidebar_buttons.h"
#include "app/gui/widgets/table_view.h"
#include "core/base/language.h"
#include "core/plan/executor.h"
#include "tests/gui/driver.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"

#include <QLineEdit>

using namespace tandem;

namespace {

/// The place that the sidebar marks; empty while it shows the steps.
QString placeOf(Driver &ui) {
    QStringList ids;
    for (const PlaceButton *button : shown<PlaceButton>(&ui.window()))
        ids += button->isChecked() ? QStringList{button->objectName()} : QStringList();
    return ids.join(u' ');
}

} // namespace

class HomeTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void initTestCase() {
        look::apply();
        m_pc.installQuickly();
    }
    void init() {
        m_pc.reset();
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
    }

    void eachPlaceIsInTheWindow() {
        Driver ui(m_pc);
        QCOMPARE(placeOf(ui), "gpus");
        QVERIFY(shown<StepButton>(ui.top()).isEmpty() && !ui.button("back") && !ui.button("next"));
        const std::pair<QString, QString> places[] = {
            {"models", "It needs about"}, {"ollama", "The Ollama toggle is off"}, {"doctor", "This PC is healthy."},
            {"history", "In effect"},     {"settings", "As in Windows"},          {"gpus", "Your GPUs"}};
        for (const auto &[id, words] : places) {
            QVERIFY(ui.press(id));
            QCOMPARE(ui.top(), &ui.window());
            QCOMPARE(placeOf(ui), id);
            QCOMPARE(shown<Frame>(ui.top()).size(), 1);
            QVERIFY2(ui.text().contains(words) && ui.canPress("rollBack"), qPrintable(id));
        }
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Pass}));
    }

    void theWizardIsReachedAndLeft() {
        Driver ui(m_pc);
        QVERIFY(ui.press("history") && ui.press("steps") && ui.press("stepByStep"));
        QCOMPARE(ui.step(), Step::Preflight);
        QCOMPARE(shown<StepButton>(ui.top()).size(), wizardSteps.size());
        QCOMPARE(placeOf(ui), "");
        ui.inspect("steps-after-set-up");
        QVERIFY(ui.press("home"));
        QCOMPARE(placeOf(ui), "gpus");
        QVERIFY(ui.press("steps") && ui.press("stepByStep") && ui.press("validate") && ui.press("next"));
        QCOMPARE(placeOf(ui), "gpus");
    }

    void homeGoesByWhatIsStored() {
        Driver ui(m_pc);
        ui.window().wizard().startAgainAt(Step::Detect);
        QVERIFY(ui.settle());
        ui.window().wizard().rearrange([](SetupRequest &request) { request.settings.layout = Layout::Unified; });
        QVERIFY(ui.press("home"));
        QCOMPARE(placeOf(ui), "gpus");
        QCOMPARE(ui.window().wizard().report(Step::Validate)->arrangement->layout, Layout::Split);
    }

    void anUninstallThatChangesNothingKeepsHome() {
        Driver ui(m_pc);
        QVERIFY(ui.press("settings") && ui.press("uninstall"));
        const Result<Executor> another = Executor::open(m_pc.host());
        QVERIFY(another && ui.press("act"));
        QCOMPARE(ui.findings(Status::Fail), QStringList{"another-tandem"});
        QVERIFY(ui.press("close"));
        QCOMPARE(placeOf(ui), "settings");
        QVERIFY(ui.canPress("clearCache"));
    }

    void diskSpaceIsMeasuredThoughADialogCameBetween() {
        Driver ui(m_pc);
        QVERIFY(ui.click(ui.button("settings")) && ui.press("rollBack") && ui.press("close"));
        QCOMPARE(shown<TableView>(ui.top(), "storage").size(), 1);
    }

    void anUndoLeavesHomeOnlyIfItUndoesTheSetUp() {
        m_pc.store(Scope::User, "HIP_VISIBLE_DEVICES", plain("-1"));
        Driver ui(m_pc, {.diagnose = true});
        QCOMPARE(placeOf(ui), "doctor");
        QVERIFY(!ui.button("askDoctor") && ui.press("mendCause") && ui.press("applyFix") && ui.press("close"));
        QVERIFY(ui.press("gpus"));
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Pass}));

        QVERIFY(ui.press("history"));
        QCOMPARE(shown<QPushButton>(ui.top(), "undoEntry").size(), 3);
        QVERIFY(ui.press("undoEntry") && ui.press("restore") && ui.press("close"));
        QCOMPARE(placeOf(ui), "history");
        QCOMPARE(shown<QPushButton>(ui.top(), "undoEntry").size(), 2);
        QVERIFY(ui.press("gpus") && ui.findings(Status::Fail).contains("gpu-hidden-by-env") && ui.press("askDoctor"));
        QCOMPARE(placeOf(ui), "doctor");

        QVERIFY(ui.press("rollBack") && ui.press("restore") && ui.press("close"));
        QCOMPARE(placeOf(ui), "");
        QCOMPARE(ui.step(), Step::Rewire);
        QVERIFY(ui.canPress("act") && !ui.button("home"));
    }

    void settingsHoldTheLanguageTheThemeAndTheDisk() {
        const auto restore = qScopeGuard([] {
            useLanguage("en");
            look::apply();
        });
        Driver ui(m_pc);
        QVERIFY(ui.press("settings") && ui.press("choose-dark"));
        QCOMPARE(look::theme(), "dark");
        QCOMPARE(shown<TableView>(ui.top(), "storage").first()->item(0, 1)->text(), R"(C:\rocm-sdk\.venv)");
        QVERIFY(ui.press("choose-ja-JP") && ui.settle());
        QCOMPARE(currentLanguage(), "ja-JP");
        QCOMPARE(placeOf(ui), "settings");
        QVERIFY(ui.canPress("clearCache") && ui.press("gpus"));
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Pass}));
    }

    void anotherInstallFolderLeadsToInstallingThere() {
        Driver ui(m_pc);
        QVERIFY(ui.press("settings") && ui.press("changeFolder"));
        shown<QLineEdit>(ui.top()).first()->setText("C:\\other");
        QVERIFY(ui.press("useFolder") && ui.settle());
        QCOMPARE(ui.step(), Step::Install);
        QVERIFY(ui.canPress("act") && ui.text().contains("C:\\other"));
        QCOMPARE(loadSettings(m_pc.host())->root, Settings().root);
    }

    void theServersStartAtSignInOnlyIfWanted() {
        setOllama(m_pc, "'version': '0.24.0'");
        QCOMPARE(idsOf(change(m_pc, {.pins = {{"gemma4:12b", "dgpu"}}})), "");
        Driver ui(m_pc);
        QVERIFY(ui.press("ollama") && ui.button("atSignIn")->isChecked());
        ui.inspect("home-models-servers");
        QVERIFY(ui.press("atSignIn") && ui.press("close") && ui.button("atSignIn")->isChecked());
        QVERIFY(ui.press("atSignIn") && ui.press("apply") && ui.press("close"));
        QVERIFY(!ui.button("atSignIn")->isChecked() && !statusOf(m_pc).ollama->startsAtSignIn);
    }
};

TANDEM_GUI_TEST(HomeTest)
#include "gui_home_test.moc"
