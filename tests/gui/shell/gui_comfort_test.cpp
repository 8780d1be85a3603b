#include "app/gui/look/look.h"
#include "app/gui/look/theme.h"
#include "core/base/language.h"
#include "core/base/log.h"
#include "core/machine/preferences.h"
#include "core/setup/look_ahead.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"

#include <QApplication>
#include <QClipboard>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace tandem;

/// Languages, themes, the log, and carrying on where the user left off.
class ComfortTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_pc.installQuickly({.torch = true});
    }
    void init() {
        m_pc.reset();
        useLanguage("en");
        look::apply();
    }

    void followsTheSystemsLanguage_data() {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("code");
        QTest::newRow("a language alone") << "ja" << "ja-JP";
        QTest::newRow("another region") << "zh-Hans-SG" << "zh-CN";
        QTest::newRow("another script is another language") << "zh-Hant-TW" << "en";
        QTest::newRow("the first that Tandem speaks") << "de-DE ko-KR en-US" << "ko-KR";
        QTest::newRow("English before it") << "en-GB ja-JP" << "en";
        QTest::newRow("none") << "C" << "en";
    }
    void followsTheSystemsLanguage() {
        QFETCH(QString, wanted);
        QTEST(closestLanguage(wanted.split(u' ')), "code");
    }

    void theOptionOutranksWhatIsRemembered() {
        QCOMPARE(chooseLanguage("JA_jp", {.language = "ko-KR"}), "ja-JP");
        QCOMPARE(chooseLanguage("zh", {}), "zh-CN");
        QVERIFY(!languageCode("zh-TW") && !languageCode("j") && !languageCode(""));
        QCOMPARE(chooseLanguage({}, {.language = "ko-KR"}), "ko-KR");
        openLog(m_pc.host().dataFolder());
        const auto logCloser = qScopeGuard(closeLog);
        for (const char *damaged : {"", "[1]", "{\"language\": \"tlh\", \"step\": \"x\"}", "{\"language\": 5}"}) {
            m_pc.write("data/preferences.json", damaged);
            QCOMPARE(loadPreferences(m_pc.host()), Preferences());
        }
        QCOMPARE(m_pc.read("data/logs/tandem.log").count("preferences.json"), 4);
    }

    void translatesPluralsAndQtsOwnWords() {
        const auto lines = [](int count) {
            return QCoreApplication::translate("tandem::LogDialog", "%Ln line(s)", nullptr, count);
        };
        QCOMPARE(lines(1), "1 line");
        QCOMPARE(lines(2), "2 lines");
        for (const QString &code : languageCodes().mid(1)) {
            useLanguage(code);
            QVERIFY2(lines(1234).contains("1,234") && !lines(1234).contains("line"), qPrintable(lines(1234)));
            QVERIFY(QCoreApplication::translate("QPlatformTheme", "Cancel") != u"Cancel");
        }
    }

    void switchesLanguageLiveAndRemembers() {
        Driver ui(m_pc, {Step::Rewire});
        const QString english = ui.text();
        QVERIFY(ui.choose("ja-JP"));
        ui.inspect("switched");
        QVERIFY(ui.text().contains("日本語") && !ui.text().contains("Windows settings") &&
                english.contains("Change a few Windows settings"));
        QVERIFY(ui.canPress("act"));
        QCOMPARE(loadPreferences(m_pc.host()).language, "ja-JP");
        QVERIFY(ui.choose("en"));
        QCOMPARE(ui.text(), english);
    }

    void aFailureStaysToBeReadInAnotherLanguage() {
        m_pc.set("faults", QJsonArray{"elevation-declined"});
        Driver ui(m_pc, {Step::Rewire});
        QVERIFY(ui.press("allUsers") && ui.press("act") && ui.choose("zh-CN"));
        QCOMPARE(ui.state(Step::Rewire), StepState::Stopped);
        QVERIFY(ui.text().contains(ui.window().wizard().report(Step::Rewire)->findings.first().message()));
    }

    void switchesThemeLiveAndRemembers() {
        Driver ui(m_pc, {Step::Rewire});
        QVERIFY(ui.press("settings") && ui.press("choose-dark") && ui.press("close"));
        QCOMPARE(loadPreferences(m_pc.host()).theme, "dark");
        Driver bornDark(m_pc, {Step::Rewire});
        const auto pictureOf = [](Driver &one) {
            return shown<Frame>(one.top()).first()->scrollArea()->widget()->grab().toImage();
        };
        QVERIFY(pictureOf(ui).pixelColor(0, 0).lightness() < 64);
        QCOMPARE(pictureOf(ui), pictureOf(bornDark));
    }

    void searchesCopiesAndSavesTheLog() {
        openLog(m_pc.host().dataFolder());
        const auto logCloser = qScopeGuard(closeLog);
        m_pc.write("data/logs/tandem.1.log", "an older <b>Needle\n");
        for (int line = 0; line < 3000; ++line)
            logLine(line == 5 ? "a needle, 針" : "hay");
        Driver ui(m_pc);
        QVERIFY(ui.press("log") && eventually([&] { return ui.text().contains("The last 2,000 of"); }));
        QVERIFY(ui.text().contains("Step: preflight"));

        shown<QLineEdit>(ui.top()).first()->setText("NEEDLE");
        QVERIFY(eventually([&] { return ui.text().contains("\n2 lines"); }) && ui.press("copyLog"));
        const QString found = shown<QPlainTextEdit>(ui.top()).first()->toPlainText();
        QVERIFY(found.startsWith("an older <b>Needle\n") && found.endsWith("a needle, 針"));
        QCOMPARE(QGuiApplication::clipboard()->text(), found);
        QVERIFY(ui.press("saveLog") && ui.saveAs(m_pc.folder() + "/mine"));
        QVERIFY(eventually([&] { return ui.text().contains("Saved as"); }));
        QCOMPARE(m_pc.read("mine.txt"), found.toUtf8() + '\n');

        logLine("a later needle");
        shown<QLineEdit>(ui.top()).first()->setText("later needle");
        QVERIFY(eventually([&] { return ui.text().contains("No line holds these words."); }));
        QVERIFY(ui.press("readLog") && eventually([&] { return ui.text().contains("a later needle"); }));
    }

    void reopeningResumesAndChecksTheWayThere() {
        const QByteArray first = m_pc.environment();
        {
            Driver ui(m_pc);
            QVERIFY(ui.press("next") && ui.press("next") && ui.press("next") && ui.press("ollama"));
        }
        {
            Driver ui(m_pc);
            QCOMPARE(ui.step(), Step::Rewire);
            QCOMPARE(ui.state(Step::Install), StepState::Done);
            QVERIFY(ui.canPress("act"));
            QCOMPARE(m_pc.environment(), first);
        }
        QCOMPARE(Driver(m_pc, {Step::Detect}).step(), Step::Detect);
        m_pc.set("vcRuntime", "");
        QCOMPARE(Driver(m_pc).step(), Step::Preflight);
    }

    void reopeningKeepsARewireForAllUsersWhileItIsInForce() {
        {
            Driver ui(m_pc, {Step::Rewire});
            QVERIFY(ui.press("allUsers") && ui.press("act"));
        }
        {
            Driver ui(m_pc, {Step::Rewire});
            QVERIFY(ui.button("allUsers")->isChecked());
            QCOMPARE(ui.state(Step::Rewire), StepState::Done);
        }
        QCOMPARE(outcomeOf(rollBack(m_pc.host())), Outcome::Done);
        QVERIFY(!Driver(m_pc, {Step::Rewire}).button("allUsers")->isChecked());
    }

    void resumingStopsWhereAListingWasPasted() {
        {
            Driver ui(m_pc);
            QVERIFY(ui.press("next") && ui.press("paste"));
            shown<QPlainTextEdit>(ui.top()).first()->setPlainText(
                "device# 0\nName: Radeon\nisIntegrated: 0\ngcnArchName: gfx1201\n");
            QVERIFY(ui.press("useText") && ui.press("next"));
            QCOMPARE(ui.step(), Step::Install);
        }
        QCOMPARE(Driver(m_pc).step(), Step::Detect);
    }

    void detectsAheadButNeverShowsAStaleResult() {
        QThreadPool pool;
        LookAhead kept(pool, m_pc.host(), {});
        LookAhead outdated(pool, m_pc.host(), {});
        pool.waitForDone();
        m_pc.set("faults", QJsonArray{"probe-crash"});
        QCOMPARE(kept.finish({}).machine.stacks.last().devices.size(), 2);

        m_pc.reset();
        m_pc.set("gpus", QJsonArray{m_pc.get("gpus")[0]});
        QCOMPARE(outdated.finish({}).machine.gpus.size(), 1);
    }
};

TANDEM_GUI_TEST(ComfortTest)
#include "gui_comfort_test.moc"
