#include "core/doctor/bug_report.h"
#include "core/host/windows/health.h"
#include "tests/runner/runner.h"
#include "tests/support/faults.h"
#include "tests/support/folders.h"

using namespace tandem;

class WindowsHealthTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSystem() {
        const Health health = win32::readHealth();
        QVERIFY(health.codePage > 0 && health.memory > 0);
        QVERIFY(!health.userNames.first().isEmpty() && !health.hostNames.first().isEmpty());
    }

    void onlyAResetOfAmdsDriverCounts() {
        const QString event =
            "<Event xmlns='http://schemas.microsoft.com/win/2004/08/events/event'><System>"
            "<Provider Name='Display'/><EventID Qualifiers='0'>4101</EventID>"
            "<TimeCreated SystemTime='2026-10-05T18:02:11.1234567Z'/><Computer>BOX</Computer></System>"
            "<EventData><Data>%1</Data><Data></Data></EventData></Event>";
        QCOMPARE(win32::resetsIn({event.arg("amdwddmg"), event.arg("nvlddmkm")}, {}),
                 QStringList{"2026-10-05T18:02:11 UTC, Display event 4101, amdwddmg"});
    }

    void countsEachEngineResetOnce() {
        const auto report = [](const char *code, const char *dump, const char *bucket = "") {
            return QString("<Event><System><Provider Name='Windows Error Reporting'/><EventID>1001</EventID>"
                           "<TimeCreated SystemTime='2026-10-09T08:00:00.0Z'/></System><EventData><Data>%3</Data>"
                           "<Data>0</Data><Data>LiveKernelEvent</Data><Data>Not available</Data><Data>0</Data>"
                           "<Data>%1</Data><Data>C:\\WINDOWS\\LiveKernelReports\\WATCHDOG\\WATCHDOG-%2.dmp</Data>"
                           "</EventData></Event>")
                .arg(code, dump, bucket);
        };
        const QStringList events{report("141", "20261005-1802"),
                                 report("141", "20261005-1802"),
                                 report("141", "20260301-0900"),
                                 report("193", "20261006-1000"),
                                 report("117", "20261007-1100"),
                                 report("141", "20261008-1200"),
                                 report("141", "20261008-1200", "LKD_0x141_Tdr:C_IMAGE_nvlddmkm.sys")};
        QCOMPARE(win32::resetsIn(events, QDate(2026, 10, 1)),
                 (QStringList{"2026-10-07T11:00:00, LiveKernelEvent 117, of any display driver",
                              "2026-10-05T18:02:00, LiveKernelEvent 141, of any display driver"}));
    }

    void readsALibraryWithoutLoadingIt() {
        const QString file = binFolder() + "/Qt6Core.dll";
        const LibraryFacts facts = win32::readLibrary(file);
        QVERIFY2(facts.version.startsWith(qVersion()), qPrintable(facts.version));
        QVERIFY2(facts.imports.contains("kernel32.dll", Qt::CaseInsensitive), qPrintable(facts.imports.join(u' ')));

        const Pc pc;
        for (const int size : {0, 1, 64, 300, 1024}) {
            pc.write("cut.dll", bytesOf(file).left(size));
            QVERIFY(win32::readLibrary(pc.folder() + "/cut.dll").imports.isEmpty());
        }
    }

    void thisPcsReportReplays() {
        // An index of its own keeps the test off the network.
        const Result<Diagnosis> real = diagnose(*realHost(binFolder()), {.index = "file:///C:/no-index/"}, {});
        QVERIFY(real);
        const Json report = toJson(bugReportOf(*real));
        QVERIFY(!dumpJson(report).toLower().contains(qEnvironmentVariable("COMPUTERNAME").toLower().toUtf8()));
        const std::unique_ptr<Pc> pc = pcOf(report);
        const Result<Diagnosis> replayed = diagnose(pc->host(), {*loadSettings(pc->host())}, {});
        for (const Status status : {Status::Pass, Status::Warn, Status::Fail, Status::Skipped})
            QCOMPARE(idsOf(replayed->findings(), status), idsOf(real->findings(), status));
    }
};

TANDEM_TEST(WindowsHealthTest)
#include "windows_health_test.moc"
