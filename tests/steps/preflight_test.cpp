#include "tests/runner/runner.h"
#include "tests/support/pc.h"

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
        row("windowsBuild", 17763, "windows-too-old", "");
        row("driver", QJsonObject(), "driver-missing driver-missing", "");
        row("python", false, "", "python-missing");
        row("vcRuntime", "14.9.1", "vc-runtime-missing", "");
        row("msvc", "", "", "msvc-missing");
        row("windowsSdk", "", "", "windows-sdk-missing");
        row("freeGiB", 3, "disk-full", "");
        row("freeGiB", 15, "", "disk-tight");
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

    void namesAPythonThatDoesNotRun() {
        const Report report = runStep(Step::Preflight, m_pc.host(), {.python = R"(C:\Windows\System32\cmd.exe)"});
        QCOMPARE(idsOf(report.findings), "python-not-working");
    }

    void detectsBeforeAnyRocmIsInstalled() {
        const Pc pc("no-hip-sdk");
        QVERIFY(QFile::remove(pc.folder() + "/drive_c/Windows/System32/amdhip64_7.dll"));
        const Report report = runStep(Step::Detect, pc.host());
        QCOMPARE(idsOf(report.findings) + idsOf(report.findings, Status::Skipped), "no-runtime-yet");
        QCOMPARE(report.arrangement->archs(), (QStringList{"gfx1102", "gfx1150"}));
    }
};

TANDEM_TEST(PreflightTest)
#include "preflight_test.moc"
