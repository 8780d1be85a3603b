#include "tests/runner/runner.h"
#include "tests/support/cli.h"

using namespace tandem;

class PreflightTest : public QObject {
    Q_OBJECT

    Pc m_pc;

private slots:
    void init() { m_pc.reset(); }

    void judgesEachPrerequisite_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *field, const QJsonValue &value, const char *failures, const char *warnings) {
            QTest::addRow("%s %s%s", field, failures, warnings)
                << field << value << QString(failures) + u'|' + warnings;
        };
        row("windowsBuild", 22631, "", "");
        row("windowsBuild", 19045, "", "windows-10");
        row("windowsBuild", 17763, "", "windows-too-old");
        row("driver", QJsonObject(), "driver-missing driver-missing", "");
        row("python", false, "", "python-missing");
        row("vcRuntime", "", "vc-runtime-missing", "");
        row("vcRuntime", "14.9.1", "", "vc-runtime-missing");
        row("msvc", "", "", "msvc-missing");
        row("windowsSdk", "", "", "windows-sdk-missing");
        row("freeGiB", 3, "disk-full", "");
        row("freeGiB", 9, "", "disk-tight");
        row("longPaths", false, "", "long-paths-disabled");
        row("smartAppControl", "on", "", "app-control-block");
    }
    void judgesEachPrerequisite() {
        QFETCH(QString, field);
        QFETCH(QJsonValue, value);
        m_pc.set(field, value);
        const Findings findings = runStep(Step::Preflight, m_pc.host()).findings;
        QTEST(idsOf(findings) + u'|' + idsOf(findings, Status::Warn), "verdict");
        for (const Finding &finding : findings)
            QVERIFY2(finding.status == Status::Pass || !finding.fix().isEmpty(), qPrintable(finding.id));
    }

    void findsEveryHipSdk() {
        m_pc.write("drive_d/HIP/bin/amdhip64_6.dll", "stand-in");
        m_pc.write("drive_d/HIP/bin/.hipVersion", "HIP_VERSION_MAJOR=6\r\nHIP_VERSION_MINOR=4\r\n");
        m_pc.store(Scope::Machine, "HIP_PATH_64", plain(R"(D:\HIP\)"));
        m_pc.store(Scope::Machine, "HIP_PATH_57", plain(R"(C:\Uninstalled\)"));
        QStringList found;
        for (const Finding &finding : runStep(Step::Preflight, m_pc.host()).findings) {
            if (finding.id == u"hip-sdk-found")
                found += finding.message();
        }
        QCOMPARE(found, (QStringList{"HIP SDK 7.1 is installed.", "HIP SDK 6.4 is installed."}));
    }

    void passesOverAPythonWithAnOldRuntimeOfItsOwn() {
        const auto python = [](const char *path) { return QJsonObject{{"path", path}, {"version", "3.12.4"}}; };
        const QJsonObject anaconda = python(R"(C:\Anaconda3\python.exe)");
        const auto ownRuntime = [](const char *version) {
            return QJsonArray{QJsonObject{{"path", R"(C:\Anaconda3\msvcp140.dll)"}, {"version", version}}};
        };
        m_pc.set("libraries", ownRuntime("14.29.30153.0"));
        m_pc.set("pythons", QJsonArray{anaconda, python(R"(C:\Python312\python.exe)")});
        QCOMPARE(cli(m_pc, {"preflight"}).finding("python-found").value("evidence"), R"(C:\Python312\python.exe)");
        m_pc.set("pythons", QJsonArray{anaconda});
        const Ran alone = cli(m_pc, {"install", "--dry-run"});
        QVERIFY2(alone.errors.contains("Download Python"), alone.errors);
        QCOMPARE(cli(m_pc, {"preflight"}).ids(Status::Warn), "python-version-unsupported");
        m_pc.set("libraries", ownRuntime("14.44.35211.0"));
        QCOMPARE(cli(m_pc, {"preflight"}).ids(Status::Warn), "");
    }

    void warnsOfAVenvThatRestsOnAnOldRuntime() {
        const Pc pc;
        pc.installQuickly();
        const QString base = R"(C:\Anaconda3)";
        pc.write("drive_c/rocm-sdk/.venv/pyvenv.cfg", "home = " + pc.host().nativePath(base).toUtf8() + '\n');
        QCOMPARE(cli(pc, {"preflight"}).ids(Status::Warn), "");
        pc.set("libraries", QJsonArray{QJsonObject{{"path", base + "\\msvcp140.dll"}, {"version", "14.29.30153.0"}}});
        QCOMPARE(cli(pc, {"preflight"}).ids(Status::Warn), "python-version-unsupported");
    }

    void triesANamedPythonThatIsNewerThanTheCatalogue() {
        const QString path = R"(C:\Python320\python.exe)";
        m_pc.set("pythons", QJsonArray{QJsonObject{{"path", path}, {"version", "3.20.0"}}});
        const Ran ran = cli(m_pc, {"setup", "--dry-run", "--python", path});
        QCOMPARE(ran.verdict() + u' ' + ran.ids(Status::Warn), "0 python-version-unsupported");
        QVERIFY2(ran.errors.contains("using " + path.toUtf8()), ran.errors);
    }

    void namesAPythonThatDoesNotRun() {
        const StepReport report = runStep(Step::Preflight, m_pc.host(), {.python = R"(C:\Windows\System32\cmd.exe)"});
        QCOMPARE(idsOf(report.findings), "python-not-working");
    }

    void detectsBeforeAnyRocmIsInstalled() {
        const Pc pc("no-hip-sdk");
        QVERIFY(QFile::remove(pc.folder() + "/drive_c/Windows/System32/amdhip64_7.dll"));
        const StepReport report = runStep(Step::Detect, pc.host());
        QCOMPARE(idsOf(report.findings) + idsOf(report.findings, Status::Skipped), "no-runtime-yet");
        QCOMPARE(report.arrangement->archs(), (QStringList{"gfx1102", "gfx1150"}));
    }
};

TANDEM_TEST(PreflightTest)
#include "preflight_test.moc"
