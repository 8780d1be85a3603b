#include "tests/hipbackend/fixture.h"
#include "tests/runner/runner.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

using namespace tandem::hip::test;

/// The driver keeps a runtime in System32 under the same name as every stack's. Writing there needs an
/// administrator on Windows itself.
class HipSystem32Test : public QObject {
    Q_OBJECT

private slots:
    void loadsTheNamedFileAndNotItsNamesake() {
        const Stack stack;
        stack.setVersion(7, 16, 1);
        // Not a real runtime's name, so that the test cannot harm a real driver.
        const QString name = QString("amdhip64_tandem_test_%1.dll").arg(QCoreApplication::applicationPid());
        const QString namesake = qEnvironmentVariable("SystemRoot") + "\\System32\\" + name;
        QVERIFY(QFile::copy(stack.runtime(), namesake));
        const auto removeNamesake = qScopeGuard([&] { QFile::remove(namesake); });

        // Neither the probe's folder nor its working folder, which a search by name would try.
        const QString folder = stack.root() + "\\venv\\";
        QVERIFY(QDir().mkpath(folder));
        QVERIFY(QFile::copy(stack.runtime(), folder + name));
        QVERIFY(QFile::copy(stack.file(".hipVersion"), folder + ".hipVersion"));

        const QJsonObject driver = stack.probe({"--runtime", namesake}).event("runtime");
        QCOMPARE(driver["path"].toString().toLower(), namesake.toLower());
        QCOMPARE(driver["version"].toInt(), 70151803);

        const QJsonObject venv = stack.probe({"--runtime", QDir::fromNativeSeparators(folder + name)}).event("runtime");
        QCOMPARE(venv["path"].toString(), folder + name);
        QCOMPARE(venv["version"].toInt(), 71600001);

        QVERIFY(QFile::remove(folder + name));
        const Run missing = stack.probe({"--runtime", folder + name});
        QCOMPARE(missing.outline(), "load error done");
        QCOMPARE(missing.event("error")["code"].toInt(), 126);
    }
};

TANDEM_TEST(HipSystem32Test)
#include "hip_system32_test.moc"
