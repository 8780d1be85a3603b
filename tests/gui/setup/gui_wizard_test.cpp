#include "app/gui/dashboard/validate_page.h"
#include "app/gui/history/undo_dialogs.h"
#include "app/gui/look/look.h"
#include "app/gui/setup/detect_page.h"
#include "app/gui/shell/options.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

using namespace tandem;

namespace {

const QList<Status> bothWork{Status::Pass, Status::Pass};

Start startFrom(const QStringList &arguments) {
    const Options options = Options::parse(QStringList{"tandem"} + arguments);
    return {options.firstStep, options.rollBack};
}

} // namespace

class WizardTest : public QObject {
    Q_OBJECT

    /// Installing is slow, so the tests that need ROCm share one PC.
    const Pc &installedPc() {
        if (!m_installed) {
            m_installed.emplace();
            if (!m_installed->complete({Step::Install}))
                qFatal("The shared sandbox could not be set up.");
        }
        m_installed->reset();
        return *m_installed;
    }

    std::optional<Pc> m_installed;

private slots:
    void initTestCase() { look::apply(); }

    void setsUpTwoGpusAndRollsBack() {
        const Pc &pc = m_installed.emplace();
        const QByteArray first = pc.environment();
        Driver ui(pc);
        ui.inspect("1-preflight");
        QCOMPARE(ui.state(Step::Install), StepState::Locked);
        QVERIFY(ui.press("next"));

        QCOMPARE(ui.step(), Step::Detect);
        ui.inspect("2-detect");
        QCOMPARE(shown<GpuChoice>(ui.top()).size(), 2);
        QVERIFY(ui.press("advanced") && ui.button("split")->isChecked());
        QVERIFY(!ui.text().contains("gcnArchName"));
        QVERIFY(ui.press("toggleOutput") && ui.text().contains("gcnArchName"));
        QVERIFY(ui.press("next"));

        ui.inspect("3-install-plan");
        QVERIFY(!ui.canPress("next"));
        QVERIFY(ui.press("act"));
        ui.inspect("3-install-done");
        QVERIFY(!ui.button("act"));
        QVERIFY(ui.press("next"));

        ui.inspect("4-rewire-plan");
        QVERIFY(ui.button("onlyMe")->isChecked());
        QVERIFY(!ui.button("adoptKit"));
        QVERIFY(!ui.text().contains("HIP_PATH") && ui.press("moreDetails"));
        QCOMPARE(shown<VariableView>(ui.top(), "HIP_PATH").size(), 1);
        QVERIFY(ui.text().contains("hipconfig"));
        QCOMPARE(pc.environment(), first);
        QVERIFY(!ui.canPress("next"));
        QVERIFY(ui.press("act"));
        ui.inspect("4-rewire-done");
        QVERIFY(pc.environment() != first);
        QVERIFY(ui.press("next"));

        ui.inspect("5-helper-plan");
        QVERIFY(shown<QWidget>(ui.top(), "usage").isEmpty());
        QVERIFY(ui.press("act"));
        ui.inspect("5-helper-done");
        QCOMPARE(shown<QWidget>(ui.top(), "usage").size(), 1);
        const QString script =
            pc.host().nativePath(ui.window().wizard().report(Step::Helper)->helperFolder + "\\activate-dgpu.ps1");
        QVERIFY(QFile::exists(script));
        QVERIFY(ui.text().contains("Set-ExecutionPolicy -Scope Process Bypass -Force; & 'C:"));
        QVERIFY(ui.press("next"));

        ui.inspect("6-validate");
        QCOMPARE(ui.verdicts(), bothWork);
        QCOMPARE(shown<QWidget>(ui.top(), "summary").size(), 1);
        for (const Step step : setupSteps)
            QCOMPARE(ui.state(step), StepState::Done);
        QVERIFY(ui.press("next"));
        QCOMPARE(ui.step(), Step::Ollama);
        QCOMPARE(ui.button("next")->text(), "&Finish");
        QVERIFY(ui.press("next"));
        QVERIFY(ui.unfold());
        for (const char *words :
             {"Set-up is complete", "is installed in C:\\rocm-sdk", "run --gpu 0000:05:00.0", "How to undo"})
            QVERIFY2(ui.text().contains(words), words);

        QVERIFY(ui.press("rollBack"));
        ui.inspect("rollback-preview");
        QVERIFY(ui.unfold());
        QCOMPARE(shown<VariableView>(ui.top(), "Path").size(), 1);
        QVERIFY(pc.environment() != first);
        QVERIFY(ui.press("restore"));
        ui.inspect("rollback-done");
        QCOMPARE(pc.environment(), first);
        QVERIFY(!QFile::exists(script));
        QVERIFY(ui.press("close"));
        QCOMPARE(ui.state(Step::Install), StepState::Done);
        QCOMPARE(ui.state(Step::Rewire), StepState::Open);
        QCOMPARE(ui.state(Step::Helper), StepState::Locked);
    }

    void staysOnPreflightWithoutAnAmdGpu() {
        const Pc pc("no-amd");
        Driver ui(pc);
        ui.inspect("1-preflight-no-amd");
        QCOMPARE(ui.state(Step::Preflight), StepState::Failed);
        QCOMPARE(shown<FindingRow>(ui.top()).first()->finding().status, Status::Fail);
        QVERIFY(!ui.canPress("next"));
        QVERIFY(!ui.canPress("detect"));
        QVERIFY(ui.press("retry"));
        QCOMPARE(ui.step(), Step::Preflight);
        QVERIFY(!ui.canPress("next"));

        QVERIFY(ui.press("rollBack"));
        ui.inspect("rollback-nothing");
        QVERIFY(!ui.button("restore"));
    }

    void rechecksAMendedFailureByItself() {
        const Pc pc;
        pc.set("freeGiB", 1);
        Driver ui(pc);
        ui.inspect("1-preflight-disk-full");
        QVERIFY(!ui.canPress("next"));
        QVERIFY(ui.canPress("changeFolder"));

        QVERIFY(ui.unfold());
        bool flickered = false;
        connect(&ui.window().wizard(), &Wizard::changed, &ui.window(),
                [&] { flickered = flickered || ui.button("cancel") || shown<FindingRow>(ui.top()).isEmpty(); });
        pc.set("freeGiB", 500);
        QVERIFY(eventually([&] { return ui.canPress("next"); }));
        QCOMPARE(ui.findings(Status::Fail), QStringList());
        QVERIFY(!flickered);
    }

    void ticksAndLayoutAreJudgedAndRemembered() {
        const Pc pc;
        Driver ui(pc, {Step::Detect});
        const QList<QCheckBox *> ticks = shown<QCheckBox>(ui.top(), "tick");
        QCOMPARE(ticks.size(), 2);
        QVERIFY(ui.unfold() && ui.press(ticks[0]));
        QVERIFY(ui.button("unified")->isChecked());
        QVERIFY(!ui.canPress("split"));
        QVERIFY(ui.press(ticks[1]));
        ui.inspect("2-detect-none-ticked");
        QVERIFY(!ui.canPress("next"));

        QVERIFY(ui.press(ticks[0]));
        QVERIFY(ui.press(ticks[1]));
        QVERIFY(ui.press("unified"));
        QVERIFY(ui.press("next"));
        QCOMPARE(loadSettings(pc.host())->layout, std::optional(Layout::Unified));
    }

    void explainsAGpuThatIsLeftUnticked() {
        const Pc pc("desktop-igpu-9070xt");
        Driver ui(pc, {Step::Detect});
        ui.inspect("2-detect-display-igpu");
        const QList<QCheckBox *> ticks = shown<QCheckBox>(ui.top(), "tick");
        QCOMPARE(std::ranges::count_if(ticks, &QCheckBox::isChecked), 1);
        QVERIFY(ui.unfold() && !ui.canPress("split"));
        QVERIFY(ui.text().contains(ui.window().wizard().report(Step::Detect)->arrangement->splitBlocked->message()));
    }

    void takesPastedHipInfoText() {
        const Pc pc;
        Driver ui(pc, {Step::Detect});
        QVERIFY(ui.press("paste"));
        QVERIFY(!ui.canPress("useText"));
        shown<QPlainTextEdit>(ui.top()).first()->setPlainText("Shopping list: milk");
        QVERIFY(ui.press("useText"));
        ui.inspect("2-detect-bad-paste");
        QVERIFY(!ui.canPress("next"));

        QVERIFY(ui.press("paste"));
        shown<QPlainTextEdit>(ui.top()).first()->setPlainText("device#        0\n"
                                                              "Name:          <b>Radeon & Co\n"
                                                              "pciBusID:      7\n"
                                                              "pciDeviceID:   0\n"
                                                              "pciDomainID:   0\n"
                                                              "totalGlobalMem: 15.92 GB\n"
                                                              "isIntegrated:  0\n"
                                                              "gcnArchName:   gfx1201\n");
        ui.inspect("paste-dialog");
        QVERIFY(ui.press("useText"));
        ui.inspect("2-detect-pasted");
        QCOMPARE(shown<GpuChoice>(ui.top()).size(), 1);
        QCOMPARE(ui.button("tick")->text(), "<b>Radeon && Co");
        QVERIFY(ui.press("details") && ui.text().contains("gfx1201"));
        QVERIFY(!ui.text().contains("gfx1100"));

        QVERIFY(ui.press("useRealDetection"));
        QCOMPARE(shown<GpuChoice>(ui.top()).size(), 2);
        QVERIFY(!ui.button("useRealDetection"));
    }

    void refusesABadFolderAndPlansForAGoodOne() {
        const Pc pc;
        Driver ui(pc, {Step::Install});
        QVERIFY(ui.press("changeFolder"));
        QLineEdit *edit = shown<QLineEdit>(ui.top()).first();
        edit->setText("C:\\one;two");
        QVERIFY(ui.press("useFolder"));
        ui.inspect("folder-refused");
        QCOMPARE(ui.findings(Status::Fail).size(), 1);

        edit->setText("C:\\AMD tools");
        QVERIFY(ui.press("useFolder"));
        QCOMPARE(ui.top(), &ui.window());
        QVERIFY(shownText(shown<PreviewView>(ui.top()).first()).contains("C:\\AMD tools"));
    }

    void cancelsThenFailsThenClosesDuringAnInstall() {
        const Pc pc;
        pc.set("faults", QJsonArray{"pip-hangs"});
        Driver ui(pc, {Step::Install});
        const auto startInstalling = [&] {
            return ui.click(ui.button("act")) && eventually([&] {
                       const QPlainTextEdit *output = shown<QPlainTextEdit>(ui.top(), "output").value(0);
                       return output && output->toPlainText().contains("pip");
                   });
        };
        QVERIFY(startInstalling());
        ui.inspect("3-install-working");
        QCOMPARE(ui.state(Step::Install), StepState::Working);
        for (const char *id : {"act", "next", "back", "rollBack", "history", "changeFolder", "detect"})
            QVERIFY2(!ui.canPress(id), id);
        QVERIFY(ui.press("cancel"));
        ui.inspect("3-install-cancelled");
        QCOMPARE(ui.state(Step::Install), StepState::Stopped);
        QVERIFY(!ui.canPress("next"));

        pc.set("faults", QJsonArray{"pip-fails"});
        QVERIFY(ui.press("retry"));
        QVERIFY(ui.press("act"));
        ui.inspect("3-install-failed");
        QCOMPARE(ui.state(Step::Install), StepState::Failed);
        QVERIFY(!ui.canPress("next"));

        pc.set("faults", QJsonArray{"pip-hangs"});
        QVERIFY(ui.press("retry"));
        QVERIFY(startInstalling());
        QVERIFY(!ui.window().close());
        ui.inspect("close-question");
        QVERIFY(ui.click(ui.button("close")));
        QVERIFY(ui.canPress("cancel"));
        QVERIFY(!ui.window().close());
        QVERIFY(ui.click(ui.button("stopAndClose")));
        QVERIFY(eventually([&] { return !ui.window().isVisible(); }));
        QVERIFY(ui.window().wizard().worker().isIdle());
    }

    void skipsToAStep() {
        Driver ui(installedPc(), startFrom({"--skip-to-step", "4"}));
        QCOMPARE(ui.step(), Step::Rewire);
        QCOMPARE(ui.state(Step::Install), StepState::Skipped);
        QCOMPARE(ui.state(Step::Helper), StepState::Locked);
        QVERIFY(ui.canPress("act"));
        QVERIFY(ui.press("preflight"));
        QCOMPARE(ui.state(Step::Preflight), StepState::Done);
        QVERIFY(ui.press("rewire"));
        QVERIFY(ui.press("back"));
        QCOMPARE(ui.step(), Step::Install);
    }

    void validatesOnly() {
        const Pc &pc = installedPc();
        const QByteArray first = pc.environment();
        Driver ui(pc, startFrom({"--validate-only"}));
        ui.inspect("6-validate-only");
        QCOMPARE(ui.verdicts(), bothWork);
        QCOMPARE(ui.state(Step::Rewire), StepState::Skipped);
        QVERIFY(!ui.text().contains("default ROCm"));
        QCOMPARE(pc.environment(), first);
        QVERIFY(ui.press("next"));
        QVERIFY(!ui.window().isVisible());
    }

    void neverShowsAWrongResultAsDone() {
        const Pc &pc = installedPc();
        pc.setOnGpu(1, "faults", QJsonArray{"wrong-result"});
        Driver ui(pc, {Step::Validate});
        ui.inspect("6-validate-wrong-result");
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Fail}));
        QCOMPARE(ui.state(Step::Validate), StepState::Failed);
        QVERIFY(!ui.canPress("next"));
        QVERIFY(shown<QWidget>(ui.top(), "summary").isEmpty());

        pc.set("faults", QJsonArray{"probe-crash"});
        QVERIFY(ui.press("retry"));
        ui.inspect("6-validate-crash");
        QVERIFY(!ui.verdicts().contains(Status::Pass));
        QCOMPARE(ui.state(Step::Validate), StepState::Failed);

        pc.reset();
        QVERIFY(ui.press("retry"));
        QCOMPARE(ui.verdicts(), bothWork);
    }

    void saysWhyNoTerminalOpens() {
        const Pc &pc = installedPc();
        Driver ui(pc, {Step::Validate});
        const GpuCard *card = shown<GpuCard>(ui.top()).last();
        pc.setOnGpu(1, "faults", QJsonArray{"hidden-from-hip"});
        QVERIFY(ui.press(card->findChild<QPushButton *>("openTerminal")));
        QVERIFY(eventually([&] { return !ui.findings(Status::Fail).isEmpty(); }));
        ui.inspect("6-validate-no-terminal");
        QCOMPARE(ui.findings(Status::Fail).size(), 1);
        QCOMPARE(shown<FindingRow>(card).first()->finding().status, Status::Fail);
    }

    void historyUndoesOneStepAndThenAll() {
        const Pc &pc = installedPc();
        const QByteArray first = pc.environment();
        QVERIFY(pc.complete({Step::Rewire, Step::Helper}));
        Driver ui(pc, {Step::Helper});
        QCOMPARE(ui.state(Step::Helper), StepState::Done);
        QVERIFY(ui.press("history"));
        ui.inspect("history");
        QVERIFY(ui.press(shown<Card>(ui.top(), "helper").first()->findChild<QPushButton *>("undoEntry")));
        ui.inspect("history-undo-one");
        QVERIFY(ui.press("restore"));
        QVERIFY(ui.press("close"));
        ui.inspect("history-after-undo");
        const QList<JournalEntry> entries = *readHistory(pc.host());
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries[0].state, JournalEntry::State::Applied);
        QCOMPARE(entries[1].state, JournalEntry::State::Undone);
        QCOMPARE(shown<QPushButton>(ui.top(), "undoEntry").size(), 1);
        QVERIFY(pc.environment() != first);

        QVERIFY(ui.press("undoAll"));
        QVERIFY(ui.press("restore"));
        QVERIFY(ui.press("close"));
        QCOMPARE(pc.environment(), first);
        QVERIFY(!ui.canPress("undoAll"));
        QVERIFY(ui.press("close"));
        QCOMPARE(ui.state(Step::Helper), StepState::Open);
    }

    void rollbackOptionWaitsForTheUsersWord() {
        const Pc &pc = installedPc();
        QVERIFY(pc.complete({Step::Rewire}));
        const QByteArray rewired = pc.environment();
        Driver ui(pc, startFrom({"--rollback"}));
        QVERIFY(ui.canPress("restore"));
        // Enter must not be the key that changes the PC.
        QTest::keyClick(ui.top(), Qt::Key_Return);
        QVERIFY(ui.settle());
        QCOMPARE(ui.top(), &ui.window());
        QCOMPARE(pc.environment(), rewired);
        QCOMPARE(ui.state(Step::Preflight), StepState::Done);
    }

    void offersToFinishOrUndoAnInterruptedRun_data() {
        QTest::addColumn<bool>("finish");
        QTest::newRow("finish") << true;
        QTest::newRow("undo") << false;
    }

    void offersToFinishOrUndoAnInterruptedRun() {
        QFETCH(bool, finish);
        const Pc &pc = installedPc();
        const QByteArray first = pc.environment();
        QVERIFY(pc.complete({Step::Rewire}));
        const QByteArray rewired = pc.environment();
        pc.cutLastJournalLine();

        Driver ui(pc);
        ui.inspect("interrupted");
        QVERIFY(ui.canPress("finish") && ui.canPress("undo"));
        QVERIFY(finish ? ui.press("finish") : ui.press("undo") && ui.press("restore"));
        ui.inspect(finish ? "interrupted-finished" : "interrupted-undone");
        QVERIFY(ui.press("close"));
        QCOMPARE(pc.environment(), finish ? rewired : first);
        QVERIFY(!checkJournal(pc.host()));
        QCOMPARE(ui.state(Step::Preflight), StepState::Done);
    }

    void showsADamagedJournalAndLeavesIt() {
        const Pc pc;
        const QByteArray damaged = "not a journal\nat all\n";
        pc.write("data/journal.jsonl", damaged);
        Driver ui(pc);
        ui.inspect("damaged-journal");
        QVERIFY(ui.text().contains(checkJournal(pc.host())->message()));
        QVERIFY(!ui.button("finish"));
        QVERIFY(ui.press("close"));
        QVERIFY(ui.press("rollBack"));
        QVERIFY(!ui.button("restore"));
        QCOMPARE(ui.findings(Status::Fail).size(), 1);
        QCOMPARE(pc.read("data/journal.jsonl"), damaged);
    }

    void recommendsAllUsersOnlyWhenTheMachinePathHidesTheVenv() {
        const Pc &pc = installedPc();
        Driver ui(pc, {Step::Rewire});
        QVERIFY(!ui.button("allUsers")->text().contains("recommended"));
        pc.store(Scope::Machine, "Path", expanding(R"(C:\Program Files\AMD\ROCm\7.1\bin)"));
        QVERIFY(ui.press("back") && ui.press("rewire"));
        ui.inspect("4-rewire-shadowed");
        QVERIFY(ui.button("allUsers")->text().contains("recommended"));
        QVERIFY(ui.button("onlyMe")->isChecked());
    }

    void cleansUpAfterTheKitOnlyWhileTicked() {
        const Pc &pc = installedPc();
        const QString kitFolder = R"(C:\rocm-sdk\.venv\Lib\site-packages\_rocm_sdk_core\bin)";
        pc.store(Scope::User, "Path", expanding(kitFolder));
        Driver ui(pc, {Step::Rewire});
        ui.inspect("4-rewire-kit");
        QVERIFY(ui.unfold() && ui.text().contains("Removed\t" + kitFolder));
        QVERIFY(ui.press("adoptKit"));
        QVERIFY(!ui.button("adoptKit")->isChecked());
        QVERIFY(!ui.text().contains("Removed\t" + kitFolder));
    }

    void aDeclinedPromptChangesNothing() {
        const Pc &pc = installedPc();
        const QByteArray first = pc.environment();
        pc.set("faults", QJsonArray{"elevation-declined"});
        Driver ui(pc, {Step::Rewire});
        QVERIFY(shown<QWidget>(ui.top(), "needsAdministrator").isEmpty());
        QVERIFY(ui.press("allUsers"));
        ui.inspect("4-rewire-all-users");
        QCOMPARE(shown<QWidget>(ui.top(), "needsAdministrator").size(), 1);
        QVERIFY(ui.press("act"));
        ui.inspect("4-rewire-declined");
        QCOMPARE(ui.state(Step::Rewire), StepState::Stopped);
        QVERIFY(!ui.canPress("next"));
        QVERIFY(ui.canPress("retry"));
        QCOMPARE(pc.environment(), first);

        QVERIFY(ui.press("onlyMe"));
        QVERIFY(ui.press("act"));
        QCOMPARE(ui.state(Step::Rewire), StepState::Done);
    }
};

TANDEM_GUI_TEST(WizardTest)
#include "gui_wizard_test.moc"
