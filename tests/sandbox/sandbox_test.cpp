#include "core/host/health.h"
#include "tests/runner/runner.h"
#include "tests/support/pc.h"

#include <QDir>

using namespace tandem;

class SandboxTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void cleanup() { m_pc.reset(); }

    void anEditShowsAtOnceEvenIfTheSizeStays() {
        for (const int value : {2, 3, 2}) {
            m_pc.set("testMiB", value);
            m_pc.set("tdrDelay", value);
            QCOMPARE(m_pc.host().testMebibytes(), value);
            QCOMPARE(m_pc.host().health().tdrDelay, value);
            for (const Scope scope : {Scope::User, Scope::Machine}) {
                const QString text = scopeId(scope) + QString::number(value);
                m_pc.store(scope, "A", plain(text));
                QCOMPARE(m_pc.stored().in(scope).text("A"), text);
            }
        }
    }

    void aSpoiledProfileIsReportedUntilItIsMended() {
        const QByteArray sound = m_pc.read("pc.json");
        m_pc.set("testMiB", 0);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(m_pc.host().readEnvironment().error().id, "file-invalid");
        m_pc.write("pc.json", sound);
        QVERIFY(m_pc.host().readEnvironment());
    }

    void aPathIsFoundInAnyCase_data() {
        QTest::addColumn<QString>("native");
        QTest::newRow("C:/") << "drive_c";
        QTest::newRow("C:/Windows/System32/") << "drive_c/Windows/System32";
        QTest::newRow("c:/WINDOWS/System32/CMD.exe") << "drive_c/Windows/System32/cmd.exe";
        QTest::newRow("C:/windows/New/system32") << "drive_c/Windows/New/system32";
        QTest::newRow("Q:/New/Folder") << "drive_q/New/Folder";
    }
    void aPathIsFoundInAnyCase() {
        QFETCH(QString, native);
        const QString folder = QFileInfo(m_pc.folder()).canonicalFilePath();
        const QString found = QDir::fromNativeSeparators(m_pc.host().nativePath(QTest::currentDataTag()));
        const bool ignoresCase = m_pc.has("PC.JSON");
        QVERIFY2(found.compare(folder + u'/' + native, ignoresCase ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0,
                 qPrintable(found));
    }
};

TANDEM_TEST(SandboxTest)
#include "sandbox_test.moc"
