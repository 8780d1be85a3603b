#include "app/gui/dashboard/gpu_card.h"
#include "app/gui/look/look.h"
#include "tests/gui/driver.h"
#include "tests/ollama/support.h"
#include "tests/runner/runner.h"
#include "tests/support/tree.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>

using namespace tandem;

namespace {

const QString portable = QStringLiteral(R"(C:\ComfyUI_windows_portable)");

bool hasShortcut(const Pc &pc) {
    return QDirIterator(pc.folder() + "/drive_c/Users", {"*.lnk"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
}

/// Reads all the text on show whenever it may have changed, and keeps each line that has jargon in it.
class JargonWatch : public QObject {
public:
    explicit JargonWatch(Driver &ui) : m_ui(ui) {
        connect(&ui.window().guide(), &Guide::changed, this, &JargonWatch::look);
        connect(&ui.window().wizard(), &Wizard::changed, this, &JargonWatch::look);
        connect(&ui.window().wizard().worker(), &Worker::progressed, this, &JargonWatch::look);
    }

    void look() {
        static const QRegularExpression jargon(R"(venv|gfx|HIP_PATH|\bpip\b|\.dll|[0-9a-f]{2}:[0-9a-f]{2}\.\d)",
                                               QRegularExpression::CaseInsensitiveOption);
        found += shownText(&m_ui.window()).split(u'\n').filter(jargon);
        found.removeDuplicates();
    }

    QStringList found;

private:
    Driver &m_ui;
};

bool setUpFor(Driver &ui, const QStringList &goals) {
    return std::ranges::all_of(goals, [&ui](const QString &goal) { return ui.press("goal-" + goal); }) &&
           ui.press("setUp") && ui.press("setUp");
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        look::apply();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void sixClicksReachBothGoalsInPlainWordsAndOneUndoesThem() {
        const Pc pc;
        const QByteArray first = pc.environment();
        const QStringList packages = treeListing(pc.host().nativePath(portable));
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        JargonWatch watch(ui);
        QVERIFY(ui.text().contains("AMD Radeon RX 7900 XTX") && !ui.canPress("setUp"));
        for (const char *id : {"goal-chat", "goal-images", "setUp", "setUp", "tryModel", "startApp"}) {
            watch.look();
            QVERIFY2(ui.press(id), id);
        }
        QVERIFY(eventually([&] { return ui.text().count("This answer is simulated") == 2; }));
        for (const char *words : {"You are ready", "gemma4:12b-dgpu answers on AMD Radeon RX 7900 XTX.",
                                  "answers on AMD Radeon(TM) 8060S Graphics."})
            QVERIFY2(ui.text().contains(words), words);
        QCOMPARE(ui.findings(Status::Fail) + ui.findings(Status::Warn), QStringList());
        QCOMPARE(ui.state(Step::Rewire), StepState::NotNeeded);
        QCOMPARE(ui.state(Step::Ollama), StepState::Done);
        QVERIFY(pc.environment() != first && hasShortcut(pc) && !pc.has("drive_c/rocm-sdk"));
        watch.look();

        QVERIFY(ui.press("setUp"));
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Pass}));
        QVERIFY(eventually(
            [&] { return shownText(shown<GpuCard>(ui.top()).last()).contains("Running on it: ComfyUI, Ollama"); }));
        QVERIFY(ui.press("rollBack") && ui.button("undoRepair")->isChecked());
        watch.look();
        QVERIFY(ui.press("restore"));
        watch.look();
        QCOMPARE(ui.findings(Status::Fail), QStringList());
        QCOMPARE(pc.environment(), first);
        QCOMPARE(differences(packages, treeListing(pc.host().nativePath(portable))), "");
        QVERIFY(!hasShortcut(pc) && ui.press("close") && ui.text().contains("Welcome to Tandem"));
        QCOMPARE(watch.found.join(u'\n'), "");

        // The watch would have seen it.
        QVERIFY(ui.press("setUp") && ui.unfold());
        watch.look();
        QVERIFY(!watch.found.isEmpty());
    }

    void anUntickedRepairStays() {
        const Pc pc;
        const QStringList packages = treeListing(pc.host().nativePath(portable));
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"images"}) && ui.press("rollBack") && ui.press("undoRepair") && ui.press("restore") &&
                ui.press("close"));
        QVERIFY(!hasShortcut(pc) && treeListing(pc.host().nativePath(portable)) != packages);
        QVERIFY(ui.press("rollBack") && ui.press("restore"));
        QCOMPARE(differences(packages, treeListing(pc.host().nativePath(portable))), "");
    }

    void chattingFetchesOllamaAndAModelAndIsRemembered() {
        const Pc pc("no-hip-sdk");
        {
            Driver ui(pc, {}, Driver::Opening::AtWelcome);
            QVERIFY(ui.press("goal-chat") && ui.press("setUp"));
            ui.inspect("goals-plan-ollama");
            QVERIFY(ui.text().contains("install Ollama") && ui.text().contains("The download is up to 4.7 GiB"));
            QVERIFY(ui.press("setUp") && ui.press("tryModel"));
            QVERIFY(eventually([&] { return ui.text().contains("This answer is simulated"); }));
        }
        Driver ui(pc);
        QVERIFY(ui.window().wizard().isAtHome() && ui.text().contains("The Ollama toggle is on"));
        QCOMPARE(ui.verdicts(), (QList{Status::Pass, Status::Pass}));
        QVERIFY(ui.press("steps") && ui.button("goal-chat")->isChecked() && ui.press("stepByStep"));
        QCOMPARE(ui.state(Step::Rewire), StepState::Locked);
    }

    void itStopsForWhatThePlanCouldNotShow() {
        const Pc pc;
        setOllama(pc, "'running': false");
        const QByteArray first = pc.environment();
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"chat"}));
        ui.inspect("goals-decision");
        QVERIFY(ui.text().contains("One more thing") && ui.text().contains("only the last 32,768 tokens"));
        QCOMPARE(pc.environment(), first);
        QVERIFY(ui.press("setUp") && ui.canPress("tryModel"));
    }

    void noModelIsPinnedThatThePlanDidNotName() {
        const Pc pc;
        setOllama(pc, "'running': false, 'models': [{'name': 'a:3b', 'bytes': 2e9}, {'name': 'b:7b', 'bytes': 4e9}]");
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"chat"}));
        QVERIFY(ui.text().contains("One more thing") && ui.text().contains("Keep the model b:7b"));
    }

    void aGoalThatFailedDoesNotBlockTheNext() {
        const Pc pc;
        pc.usePretendPython();
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"chat"}) && ui.press("setUp") && ui.press("steps"));
        pc.set("faults", QJsonArray{"pip-fails"});
        QVERIFY(setUpFor(ui, {"chat", "develop"}) && ui.text().contains("Set-up has stopped"));
        pc.set("faults", QJsonArray());
        QVERIFY(ui.press("backToGoals") && setUpFor(ui, {"develop", "images"}) && ui.canPress("startApp"));
    }

    void aRunningAppKeepsOnlyItsRepair() {
        const Pc pc;
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"images"}));
        const QFileInfo program(builtProgram("tandem-cli"));
        const QString copy = pc.host().nativePath(portable + "\\python_embeded\\" + program.fileName());
        QVERIFY(QFile::copy(program.filePath(), copy));
        QProcess app;
        app.setWorkingDirectory(program.path());
        app.start(copy, {"--sandbox", pc.folder(), "explain", "-"});
        QVERIFY(app.waitForStarted());
        QVERIFY(ui.press("rollBack") && ui.text().contains("The repair of ComfyUI cannot be taken back now"));
        QVERIFY(ui.press("restore") && !hasShortcut(pc));
        app.closeWriteChannel();
        QVERIFY(app.waitForFinished());
    }

    void itGoesOnWhenComfyUiAppears() {
        const Pc pc;
        QVERIFY(QDir().rename(pc.host().nativePath(portable), pc.folder() + "/away"));
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"images"}) && ui.canPress("getComfyUi") && !hasShortcut(pc));
        ui.inspect("goals-waiting");
        QVERIFY(QDir().rename(pc.folder() + "/away", pc.host().nativePath(portable)));
        QVERIFY(eventually([&] { return ui.canPress("startApp"); }) && hasShortcut(pc));
    }

    void developingEndsInATerminal() {
        const Pc pc;
        pc.usePretendPython();
        pc.set("vcRuntime", "");
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"develop"}));
        ui.inspect("goals-develop");
        QCOMPARE(shown<QPushButton>(ui.top(), "openTerminal").size(), 2);
        QVERIFY(pc.stored().user.value("HIP_PATH") && pc.has("drive_c/rocm-sdk/activate-dgpu.ps1"));
        QCOMPARE(ui.state(Step::Ollama), StepState::NotNeeded);
    }

    void aWrongGpuIsNeverCalledReady() {
        const Pc pc;
        pc.usePretendPython();
        pc.setOnGpu(1, "faults", QJsonArray{"wrong-result"});
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(setUpFor(ui, {"develop"}));
        ui.inspect("goals-failed");
        QCOMPARE(ui.state(Step::Validate), StepState::Failed);
        QVERIFY(ui.text().contains("Set-up has stopped") && !ui.button("openTerminal"));
    }

    void oneButtonChecksThePcAndSavesOneFile() {
        const Pc pc;
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(ui.press("help") && ui.press("checkPc") && ui.saveAs(pc.folder() + "/check") &&
                ui.text().contains("Saved as"));
        QCOMPARE(QJsonDocument::fromJson(pc.read("check.json"))["hardware"]["runtimes"].toArray().size(), 2);
    }

    void aFolderThatIsChosenMeanwhileEntersThePlan() {
        const Pc pc;
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        QVERIFY(ui.press("goal-develop") && ui.press("setUp") && ui.press("settings") && ui.press("changeFolder"));
        shown<QLineEdit>(ui.top()).first()->setText("C:\\other");
        QVERIFY(ui.press("useFolder") && ui.settle() && ui.press("close"));
        QCOMPARE(loadSettings(pc.host())->root, "C:\\other");
        QVERIFY(eventually([&] { return ui.text().contains("C:\\other"); }));
    }
};

TANDEM_GUI_TEST(GuideTest)
#include "gui_guide_test.moc"
