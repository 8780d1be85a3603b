#include "app/gui/look/look.h"
#include "app/gui/topology/topology_views.h"
#include "app/gui/update/news_card.h"
#include "app/gui/widgets/table_view.h"
#include "core/update/notes.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"
#include "tests/support/tree.h"

#include <QJsonArray>

using namespace tandem;

namespace {

bool awaitNews(Driver &ui) {
    return ui.settle() && eventually([&] { return !ui.window().findChild<NewsCard *>()->isWorking(); }) && ui.settle();
}

} // namespace

class UpdatesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList listing() const { return treeListing(m_pc.folder() + "/drive_c/rocm-sdk/.venv"); }

    Pc m_pc{"7900xtx-r9700"};

private slots:
    void initTestCase() {
        look::apply();
        m_pc.set("testMiB", 1);
        m_pc.installQuickly({.rocmVersion = "10.1.0"});
        QVERIFY(m_pc.complete({Step::Rewire, Step::Helper}));
    }

    void homeOffersAnUpdateAndOneButtonGoesBack() {
        const QStringList before = listing();
        Driver ui(m_pc);
        QVERIFY(awaitNews(ui) && ui.text().contains("ROCm 10.2.0 is available for this PC"));
        ui.inspect("home-news");
        QVERIFY(ui.press("offer"));
        ui.inspect("update-plan");
        QVERIFY(ui.press("act") && ui.text().contains("ROCm 10.2.0 has replaced 10.1.0"));
        ui.inspect("update-done");
        QVERIFY(ui.press("close") && awaitNews(ui) && !ui.text().contains("is available"));
        QCOMPARE(ui.window().wizard().report(Step::Validate)->machine.venv.rocmVersion(), "10.2.0");

        QVERIFY(ui.press("history") && ui.canPress("goBack"));
        ui.inspect("history-update");
        QVERIFY(ui.press("settings") && ui.press("updates") && ui.text().contains("You can go back to: ROCm 10.1.0"));
        QCOMPARE(shown<DrawingView>(ui.top()).size(), 2);
        ui.inspect("home-updates-speeds");
        QVERIFY(ui.press("goBack"));
        ui.inspect("go-back-plan");
        QVERIFY(ui.press("act") && ui.press("close") && ui.settle());
        QVERIFY(ui.text().contains("Installed: ROCm 10.1.0") && !ui.canPress("goBack"));
        QCOMPARE(differences(before, listing()), "");
    }

    void settingsFreeWhatIsSetAside() {
        Driver ui(m_pc);
        QVERIFY(ui.press("settings") && ui.press("updates") && ui.press("update") && ui.press("act") &&
                ui.press("close"));
        QVERIFY(ui.press("close") && ui.settle());
        QCOMPARE(shown<TableView>(ui.top(), "storage")
                     .first()
                     ->findItems(R"(C:\rocm-sdk\.venv\.tandem)", Qt::MatchExactly)
                     .size(),
                 1);
        ui.inspect("home-settings-earlier");
        QVERIFY(ui.press("discardEarlier") && ui.press("act") && ui.press("close") && ui.settle());
        QVERIFY(!ui.button("discardEarlier") && ui.press("history") && !ui.button("goBack"));
        QVERIFY(ui.text().contains("can no longer be restored"));
    }

    void aNewDriverIsTestedWhileHomeIsOpen() {
        Driver ui(m_pc);
        QVERIFY(awaitNews(ui) && ui.press("settings") && ui.press("updates") && ui.press("asksDaily") &&
                ui.press("close") && ui.press("gpus"));
        QVERIFY(!readUpdateNotes(m_pc.host())->asksDaily);
        m_pc.set("driver", QJsonObject{{"version", "32.0.32029.2010"}, {"adrenalin", "26.11.2"}});
        QVERIFY(eventually([&] { return ui.findings(Status::Pass).count("driver-changed") == 2; }));
        QVERIFY(awaitNews(ui));
        ui.inspect("home-new-driver");
    }
};

TANDEM_GUI_TEST(UpdatesTest)
#include "gui_update_test.moc"
