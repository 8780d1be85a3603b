#include "app/gui/look/look.h"
#include "app/gui/look/theme.h"
#include "app/gui/shell/options.h"
#include "app/gui/widgets/findings_view.h"
#include "app/gui/widgets/preview_view.h"
#include "core/base/language.h"
#include "tests/gui/audit.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"

#include <QApplication>
#include <QProcess>
#include <QSemaphore>
#include <QTest>

using namespace tandem;

namespace {

MaybeValue stored(const QString &text) {
    return StoredValue{StoredValue::Type::Expand, text};
}

/// Work that ends only when it is asked to.
int waitForStop(const Task &task) {
    QSemaphore stopped;
    const std::stop_callback wake(task.stop, [&] { stopped.release(); });
    stopped.acquire();
    return 1;
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { look::apply(); }

    void aClickTakesThePlaceOfARecheck() {
        Worker worker;
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        worker.run(Worker::Kind::Background, this, {}, &waitForStop, keep);
        QVERIFY(!worker.isBusy());
        worker.run(Worker::Kind::Looking, this, {}, [](const Task &) { return 2; }, keep);
        QVERIFY(worker.isBusy());
        QVERIFY(eventually([&] { return worker.isIdle(); }));
        QCOMPARE(results, QList{2});
    }

    void nothingTakesThePlaceOfAChange() {
        Worker worker;
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        worker.run(Worker::Kind::Changing, this, {}, &waitForStop, keep);
        worker.run(Worker::Kind::Looking, this, {}, [](const Task &) { return 2; }, keep);
        QVERIFY(worker.isChanging() && !worker.isStopping());
        worker.cancel();
        QVERIFY(eventually([&] { return worker.isIdle(); }));
        QCOMPARE(results, QList{1});
    }

    void aFloodOfOutputIsBoundedAndKeepsItsEnd() {
        Worker worker;
        QStringList lines;
        connect(&worker, &Worker::printed, this, [&](const QObject *, const QStringList &batch) { lines << batch; });
        QSemaphore printedAll;
        const auto flood = [&](const Task &task) {
            for (int i = 1; i <= 100'000; ++i)
                task.print(QString::number(i));
            printedAll.release();
            return 0;
        };
        worker.run(Worker::Kind::Looking, this, {}, flood, [](int) {});
        printedAll.acquire();
        QVERIFY(eventually([&] { return worker.isIdle(); }));
        QCOMPARE(lines.size(), Worker::maxLines);
        QCOMPARE(lines.last(), "100000");
    }

    void showsAVariable_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<MaybeValue>("before");
        QTest::addColumn<MaybeValue>("after");
        QTest::addColumn<QString>("lines");
        QTest::newRow("tells absent from empty")
            << "HIP_PATH" << MaybeValue() << stored("") << "Before\tNot set\nAfter\tSet, but empty";
        QTest::newRow("keeps markup and references as text")
            << "HIP_PATH" << stored("<b>a") << stored("%B%") << "Before\t<b>a\nAfter\t%B%";
        QTest::newRow("marks Path entries")
            << "Path" << stored("a;b;c") << stored("x;a;c") << "+ Added\tx\n\ta\n− Removed\tb\n\tc";
        QTest::newRow("shows a move") << "Path" << stored("a;b;c") << stored("c;a;b")
                                      << "+ Added\tc\n\ta\n\tb\n− Removed\tc";
        QTest::newRow("says that Path is new")
            << "Path" << MaybeValue() << stored("a") << "Before\tNot set\n+ Added\ta";
        QTest::newRow("says that Path goes") << "Path" << stored("a") << MaybeValue() << "− Removed\ta\nAfter\tNot set";
        QTest::newRow("folds a long run")
            << "Path" << stored("a;b;c;d;e") << stored("a;b;c;d;e;x") << "\t5 entries stay as they are.\n+ Added\tx";
    }

    void showsAVariable() {
        QFETCH(QString, name);
        QFETCH(MaybeValue, before);
        QFETCH(MaybeValue, after);
        const VariableView view({Scope::User, name, before, after});
        QTEST(view.findChild<TextBlock *>()->toPlainText(), "lines");
    }

    void unfoldsALongPath() {
        VariableView view({Scope::User, "Path", stored("a;b;c;d;e"), stored("x;a;b;c;d;e")});
        view.show();
        QTest::mouseClick(shown<QPushButton>(&view, "showAll").first(), Qt::LeftButton);
        QCOMPARE(view.findChild<TextBlock *>()->toPlainText(), "+ Added\tx\n\ta\n\tb\n\tc\n\td\n\te");
    }

    void evidenceStaysOpenThroughARecheck() {
        FindingsView view;
        Finding finding = Finding::cancelled();
        finding.evidence = "first look";
        view.setFindings({finding});
        QVERIFY(!shownText(&view).contains("first look"));
        QTest::mouseClick(shown<QPushButton>(&view, "details").first(), Qt::LeftButton);
        finding.evidence = "second look";
        view.setFindings({finding});
        QVERIFY(shownText(&view).contains("second look"));
    }

    void theAuditFindsEachKindOfFault() {
        QWidget window;
        QVBoxLayout *column = makeColumn(0, &window);
        auto *label = new Label("a sentence that is left in English");
        QPushButton *narrow = makeButton("narrow", "&A button");
        for (QWidget *widget : QList<QWidget *>{label, narrow})
            column->addWidget(widget);
        window.show();
        QCOMPARE(faultsOf(window), QStringList());

        label->setFixedSize(20, 10);
        narrow->setFixedWidth(10);
        column->addWidget(makeButton("twin", "&Another"));
        column->addWidget(makeButton("nameless"));
        makeButton("stray", "Stray")->setParent(&window);
        window.hide();
        window.setMinimumHeight(2000);
        for (QWidget *child : window.findChildren<QWidget *>())
            child->show();
        window.show();
        useLanguage("ja-JP");
        const QString faults = faultsOf(window).join(u'\n');
        useLanguage("en");
        for (const char *fault :
             {"clipped: tandem::Label", "clipped: QPushButton 'narrow'", "no name: QPushButton 'nameless'",
              "shortcut: QPushButton 'twin'", "reach: QPushButton 'stray'", "untranslated: tandem::Label", "too large"})
            QVERIFY2(faults.contains(fault), fault);
    }

    void everyTextHasContrastEnough() {
        QCOMPARE(contrastOf(Qt::black, Qt::white), 21.0);
        QCOMPARE(qRound(contrastOf(QColor(0x767676), Qt::white) * 100), 454);
        for (const QPalette &palette : {look::lightPalette(), look::darkPalette()}) {
            const QColor base = palette.color(QPalette::Base);
            const QColor accent = palette.color(QPalette::Highlight);
            QList<QColor> texts{palette.color(QPalette::Text), palette.color(QPalette::WindowText),
                                palette.color(QPalette::Link), palette.color(look::quietText),
                                palette.color(QPalette::Disabled, QPalette::WindowText)};
            // The page, a card, the sidebar's present step, and the strongest tint of a card or a line.
            QList<QColor> grounds{palette.color(QPalette::Window), base, look::blend(base, accent, 0.11F)};
            for (const Status status : {Status::Pass, Status::Warn, Status::Fail, Status::Skipped}) {
                texts << look::statusColor(status, palette);
                grounds << look::blend(base, texts.last(), 0.07F);
            }
            for (const QColor &text : std::as_const(texts)) {
                for (const QColor &ground : std::as_const(grounds))
                    QVERIFY2(contrastOf(text, ground) >= 4.5, qPrintable(text.name() + " on " + ground.name()));
            }
            QVERIFY(contrastOf(palette.color(QPalette::HighlightedText), accent) >= 4.5);
            const QPalette previous = QApplication::palette();
            QApplication::setPalette(palette);
            const QColor banner = SimulatedBanner().grab().toImage().pixelColor(0, 0);
            QApplication::setPalette(previous);
            QVERIFY(contrastOf(texts.first(), banner) >= 4.5);
        }
    }

    void readsOptions() {
        QCOMPARE(Options::parse({"tandem"}).demoProfile, std::nullopt);
        QCOMPARE(Options::parse({"tandem", "--demo"}).demoProfile, std::optional(defaultProfile));
        const Options options = Options::parse({"tandem", "--demo", "no-amd", "--lang", "ja-JP", "--skip-to-step=2"});
        QCOMPARE(options.error, QString());
        QCOMPARE(*options.demoProfile, "no-amd");
        QCOMPARE(options.language, "ja-JP");
        QCOMPARE(options.firstStep, Step::Detect);
    }

    void answersWithoutAWindow_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("help") << "--help" << 0 << "--demo [PROFILE]";
        QTest::newRow("version") << "--version" << 0 << TANDEM_VERSION;
        QTest::newRow("unknown option") << "--nonsense" << 2 << "nonsense";
        QTest::newRow("stray word") << "no-amd" << 2 << "no-amd";
        QTest::newRow("step out of range") << "--demo --skip-to-step 8" << 2 << "1 to 7";
        QTest::newRow("unknown language") << "--demo --lang tlh" << 2 << "zh-CN";
        QTest::newRow("help in Japanese") << "--help --lang ja-JP" << 0 << "使";
        QTest::newRow("an error in Korean") << "--lang=ko-KR --skip-to-step 8" << 2 << "니다";
        QTest::newRow("two PCs") << "--demo --sandbox x" << 2 << "together";
        QTest::newRow("unknown profile") << "--demo no-such-pc" << 2 << "no-such-pc";
        QTest::newRow("missing sandbox") << "--sandbox no-such-folder" << 2 << "no-such-folder";
    }

    void answersWithoutAWindow() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        QProcess tandem;
        tandem.start(binFolder() + "/tandem", arguments.split(u' '));
        QVERIFY(eventually([&] { return tandem.state() == QProcess::NotRunning; }));
        QCOMPARE(tandem.exitStatus(), QProcess::NormalExit);
        QCOMPARE(tandem.exitCode(), status);
        const QByteArray said = status == 0 ? tandem.readAllStandardOutput() : tandem.readAllStandardError();
        QVERIFY2(said.contains(words.toUtf8()), said.constData());
    }
};

TANDEM_GUI_TEST(PartsTest)
#include "gui_parts_test.moc"
