#include "app/gui/look/look.h"
#include "app/gui/widgets/tab_order.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"

#include <QApplication>
#include <QJsonArray>
#include <QTest>

using namespace tandem;

namespace {

/// Presses Tab until that button has the focus, and then the space bar.
bool pressByKeyboard(Driver &ui, const QString &id) {
    QWidget *window = ui.top();
    window->activateWindow();
    if (!eventually([&] { return window->isActiveWindow(); }))
        return false;
    for (qsizetype left = tabStopsOf(*window).size(); left >= 0; --left) {
        QWidget *focused = window->focusWidget() ? window->focusWidget() : window;
        const bool isThere = focused->objectName() == id;
        QTest::keyClick(focused, isThere ? Qt::Key_Space : Qt::Key_Tab);
        if (isThere)
            return ui.settle();
    }
    return false;
}

bool closeWindow(Driver &ui) {
    if (!ui.window().close() && ui.button("stopAndClose") && !ui.click(ui.button("stopAndClose")))
        return false;
    return eventually([&] { return !ui.window().isVisible(); }) && ui.window().wizard().worker().isIdle();
}

} // namespace

/// The window without a mouse, and in the hands of someone who never waits. It also runs under AddressSanitizer.
class RoughUseTest : public QObject {
    Q_OBJECT

    Pc m_pc;

    static void addRows(const QList<Step> &steps, const QStringList &acts) {
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("act");
        for (const Step step : steps) {
            for (const QString &act : acts)
                QTest::addRow("%s: %s", qPrintable(stepId(step)), qPrintable(act)) << static_cast<int>(step) << act;
        }
    }

private slots:
    void initTestCase() {
        look::apply();
        m_pc.installQuickly({.torch = true});
    }
    void init() { m_pc.reset(); }

    void completesTheWizardByKeyboardAlone() {
        const Pc pc;
        pc.usePretendPython();
        const QByteArray first = pc.environment();
        Driver ui(pc);
        for (const char *id : {"next", "next", "torch", "act", "next", "act", "next", "act", "next", "next",
                               "ollamaToggle", "apply", "close", "next"})
            QVERIFY2(pressByKeyboard(ui, id), id);
        QVERIFY(ui.text().contains("Set-up is complete"));
        for (const Step step : wizardSteps)
            QCOMPARE(ui.state(step), StepState::Done);

        for (const char *id : {"rollBack", "restore", "close"})
            QVERIFY2(pressByKeyboard(ui, id), id);
        QCOMPARE(pc.environment(), first);
    }

    void setsUpForAGoalByKeyboardAndIsClosedMidway() {
        const Pc pc;
        const QByteArray first = pc.environment();
        {
            Driver ui(pc, {}, Driver::Opening::AtWelcome);
            QVERIFY(pressByKeyboard(ui, "goal-chat") && pressByKeyboard(ui, "setUp") && ui.click(ui.button("setUp")));
            QVERIFY(closeWindow(ui));
        }
        QVERIFY(!checkJournal(pc.host()));
        Driver ui(pc, {}, Driver::Opening::AtWelcome);
        for (const char *id : {"setUp", "setUp", "tryModel", "rollBack", "restore", "close"})
            QVERIFY2(pressByKeyboard(ui, id), id);
        QCOMPARE(pc.environment(), first);
    }

    void tabFollowsTheOrderOfReading() {
        Driver ui(m_pc, {Step::Detect});
        QStringList ids;
        for (const QWidget *stop : tabStopsOf(ui.window()))
            ids << stop->objectName();
        ids.removeIf([](const QString &id) { return id.isEmpty() || id == u"details"; });
        QCOMPARE(ids.join(u' '), "preflight detect install ollama steps apps doctor history settings help log "
                                 "preferences rollBack tick tick detectAgain paste advanced toggleOutput back next");
        QVERIFY(pressByKeyboard(ui, "back"));
        QTest::keyClick(ui.window().focusWidget(), Qt::Key_Tab, Qt::ShiftModifier);
        QCOMPARE(ui.window().focusWidget(), tabStopsOf(ui.window()).last(2).first());
    }

    void aDoubleClickPressesNextOnce() {
        Driver ui(m_pc, {Step::Validate});
        QTest::mouseDClick(ui.button("next"), Qt::LeftButton);
        QTest::mouseRelease(ui.button("next"), Qt::LeftButton);
        QVERIFY(ui.window().isVisible());
        QTest::keyClick(ui.button("history"), Qt::Key_Return);
        QVERIFY(ui.top() != &ui.window());
    }

    void theQuestionGoesWhenTheWorkEnds() {
        Driver ui(m_pc, {Step::Helper});
        QVERIFY(ui.click(ui.button("act")) && !ui.window().close() && ui.button("stopAndClose"));
        QVERIFY(ui.settle());
        QCOMPARE(ui.top(), &ui.window());
    }

    void isStoppedWhileItLooks_data() { addRows(wizardSteps, {"cancel", "back", "close", "language"}); }
    void isStoppedWhileItLooks() {
        QFETCH(int, step);
        QFETCH(QString, act);
        const QByteArray first = m_pc.environment();
        // Every step that asks the driver now waits for ever.
        m_pc.set("faults", QJsonArray{"probe-hang"});
        Driver ui(m_pc, {static_cast<Step>(step)}, Driver::Opening::AtOnce);
        Wizard &wizard = ui.window().wizard();
        QVERIFY(eventually([&] { return ui.window().isEnabled(); }));
        QTest::qWait(150);
        if (!wizard.isWorking())
            wizard.prepare();
        QCOMPARE(ui.state(wizard.step()), StepState::Working);

        if (act == u"cancel") {
            QVERIFY(ui.press("cancel"));
        } else if (act == u"back") {
            // The first page has no Back, so it is left for the only other one that is open.
            QVERIFY(ui.click(ui.button(step == 1 ? "ollama" : "back")));
            QVERIFY(wizard.step() != static_cast<Step>(step));
        } else if (act == u"language") {
            const QPointer<QWidget> old = ui.button("cancel");
            m_pc.set("faults", QJsonArray());
            QVERIFY(ui.choose("en"));
            QVERIFY(!old && wizard.report(wizard.step()));
        }
        QVERIFY(closeWindow(ui));
        QCOMPARE(m_pc.environment(), first);
    }

    void isStoppedWhileItChanges_data() {
        addRows({Step::Install, Step::Rewire, Step::Helper, Step::Ollama}, {"cancel", "close"});
    }
    void isStoppedWhileItChanges() {
        QFETCH(int, step);
        QFETCH(QString, act);
        std::optional<Pc> bare;
        if (static_cast<Step>(step) == Step::Install)
            bare.emplace().set("faults", QJsonArray{"pip-hangs"});
        const Pc &pc = bare ? *bare : m_pc;
        const QByteArray first = pc.environment();
        {
            Driver ui(pc, {static_cast<Step>(step)});
            const bool isOllama = ui.step() == Step::Ollama;
            QVERIFY(isOllama ? ui.press("ollamaToggle") && ui.click(ui.button("apply")) : ui.click(ui.button("act")));
            QVERIFY(!bare || eventually([&] { return ui.text().contains("--no-input"); }));
            QVERIFY(ui.window().wizard().worker().isChanging());
            QVERIFY(!ui.canPress("back") && !ui.canPress("close"));
            QVERIFY(act == u"close" || ui.press("cancel"));
            QVERIFY(closeWindow(ui));
        }
        QVERIFY(!checkJournal(pc.host()));
        QCOMPARE(idsOf(rollBack(pc.host(), {UndoRequest::Kind::Everything})), "");
        QCOMPARE(pc.environment(), first);
    }

    void closesEachViewWhileItWorks_data() {
        QTest::addColumn<QString>("view");
        for (const char *view : {"doctor", "rollBack", "history", "settings", "log", "topology"})
            QTest::newRow(view) << view;
    }
    void closesEachViewWhileItWorks() {
        QFETCH(QString, view);
        Driver ui(m_pc, {Step::Validate});
        m_pc.set("faults", QJsonArray{"probe-hang"});
        QVERIFY(ui.click(ui.button(view)) && ui.top() != &ui.window());
        QVERIFY(ui.press("close") && ui.top() == &ui.window());
        QVERIFY(ui.click(ui.button(view)));
        QVERIFY(closeWindow(ui));
    }

    void leavesEachPlaceWhileItWorks() {
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
        Driver ui(m_pc);
        m_pc.set("faults", QJsonArray{"probe-hang"});
        for (const char *id : {"doctor", "history", "models", "ollama", "settings", "doctor", "gpus", "doctor", "steps",
                               "home", "doctor"}) {
            QVERIFY2(ui.click(ui.button(id)), id);
            QTest::qWait(20);
        }
        QVERIFY(closeWindow(ui));
    }
};

TANDEM_GUI_TEST(RoughUseTest)
#include "gui_rough_use_test.moc"
