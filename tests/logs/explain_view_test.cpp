#include "app/gui/doctor/explain_view.h"
#include "app/gui/look/look.h"
#include "app/gui/setup/detect_page.h"
#include "app/gui/widgets/paste_box.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>

using namespace tandem;

namespace {

const QString noKernel = "RuntimeError: HIP error: invalid device function\n";

void paste(const QWidget *parent, const QString &text) {
    QGuiApplication::clipboard()->setText(text);
    shown<PasteBox>(parent).first()->paste();
}

void drop(const QWidget *parent, const QString &file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QWidget *target = shown<PasteBox>(parent).first()->viewport();
    QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &enter);
    QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &event);
}

QString outcome(const ExplainView &view) {
    QStringList ids;
    if (eventually([&] { return !view.isBusy(); })) {
        for (const FindingRow *row : shown<FindingRow>(&view))
            ids += row->finding().id;
    }
    return ids.join(u' ');
}

} // namespace

class ExplainViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { look::apply(); }

    void explainsPastesAndFiles() {
        const Pc pc;
        Wizard wizard(pc.host(), Step::Preflight);
        ExplainView view(wizard);
        view.resize(760, 520);
        view.show();
        screenshot(&view, "explain-empty");

        paste(&view, "<b>Loading\n" + noKernel);
        QCOMPARE(outcome(view), "arch-not-in-build");
        QCOMPARE(shown<TextBlock>(&view).first()->toPlainText(), noKernel.trimmed());
        QVERIFY(shownText(&view).contains("gfx1151"));
        screenshot(&view, "explain-pasted");

        pc.write("pip.log", "OSError: [Errno 28] No space left on device");
        drop(&view, pc.folder() + "/pip.log");
        QCOMPARE(outcome(view), "disk-full");
        QVERIFY(shownText(&view).contains("pip.log"));
        drop(&view, pc.folder());
        QCOMPARE(outcome(view), "file-is-folder");

        paste(&view, QString("A line of other output\n").repeated(100'000) + noKernel);
        QVERIFY(view.isBusy() && shown<PasteBox>(&view).first()->document()->isEmpty());
        QCOMPARE(outcome(view), "arch-not-in-build");
        screenshot(&view, "explain-large");

        shown<QPushButton>(&view, "clearLog").first()->click();
        QCOMPARE(outcome(view), "");
    }

    void theDetectPageTakesAListingInsideALongPaste() {
        const Pc pc;
        Driver ui(pc, {Step::Detect});
        QVERIFY(ui.press("paste"));
        paste(ui.top(), QString("A line of other output\n").repeated(20'000) + "deviceName = AMD Radeon RX 7800 XT");
        QVERIFY(eventually([&] { return ui.canPress("useText"); }));
        ui.inspect("paste-dialog-sifted");
        QVERIFY(ui.press("useText"));
        QCOMPARE(shown<GpuChoice>(ui.top()).size(), 1);
        QVERIFY(ui.press("details") && ui.text().contains("gfx1101"));
    }
};

TANDEM_GUI_TEST(ExplainViewTest)
#include "explain_view_test.moc"
