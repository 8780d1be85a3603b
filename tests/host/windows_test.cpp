#include "core/host/windows/security.h"
#include "core/host/windows/win32.h"
#include "tests/support/cli.h"

#include <QProcess>

#include <atomic>
#include <thread>

using namespace tandem;

namespace {

HWND windowOf(const QProcess &process) {
    for (HWND window = nullptr; (window = FindWindowExW(nullptr, window, nullptr, nullptr)) != nullptr;) {
        DWORD owner = 0;
        GetWindowThreadProcessId(window, &owner);
        wchar_t title[100] = {};
        GetWindowTextW(window, title, 100);
        if (owner == process.processId() && IsWindowVisible(window) &&
            QString::fromWCharArray(title).contains("Tandem"))
            return window;
    }
    return nullptr;
}

} // namespace

class WindowsTest : public QObject {
    Q_OBJECT

private slots:
    void theWizardOpensAndClosesOutsideASandbox() {
        QProcess wizard;
        // Not the product's folder, in which Windows would also look for DLLs.
        wizard.setWorkingDirectory(QDir::tempPath());
        wizard.start(builtProgram("tandem"), QStringList());
        QVERIFY(eventually([&] { return windowOf(wizard) || wizard.state() == QProcess::NotRunning; }));
        QVERIFY(windowOf(wizard));
        // Its checks are at work by now, and it must leave all the same.
        PostMessageW(windowOf(wizard), WM_CLOSE, 0, 0);
        QVERIFY(eventually([&] { return wizard.state() == QProcess::NotRunning; }));
        QCOMPARE(wizard.exitStatus(), QProcess::NormalExit);
        QCOMPARE(wizard.exitCode(), 0);
    }

    void preflightReadsTheRealPc() {
        const Ran ran = cli({"preflight"});
        QCOMPARE(ran.json().value("simulated"), false);
        const QByteArray build = QSysInfo::kernelVersion().section(u'.', 2).toLatin1();
        QVERIFY2(!build.isEmpty() && ran.errors.contains(build), ran.errors);
        QVERIFY2(ran.ids(Status::Pass).contains("python-found"), ran.errors);
    }

    void aThreadThatMatchedAPatternEndsCleanly() {
        static std::atomic<int> faults = 0;
        // Wine swallows a crash in a thread's clean-up, so it has to be seen on its way.
        void *watcher = AddVectoredExceptionHandler(1, [](EXCEPTION_POINTERS *exception) -> LONG {
            faults += exception->ExceptionRecord->ExceptionCode == EXCEPTION_ACCESS_VIOLATION ? 1 : 0;
            return EXCEPTION_CONTINUE_SEARCH;
        });
        QCOMPARE(idsOf(runStep(Step::Detect, Pc().host()).findings), "");
        RemoveVectoredExceptionHandler(watcher);
        QCOMPARE(faults.load(), 0);
    }

    void replacesAFileOnceItsReaderHasGone() {
        const Pc pc;
        const QString path = pc.folder() + "/environment.json";
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QCOMPARE(pc.host().writeFile(path, "new", false).error().id, "write-failed");
        QCOMPARE(reader.readAll(), pc.environment());
        const std::jthread leaver([&reader] {
            Sleep(20);
            reader.close();
        });
        QVERIFY(pc.host().writeFile(path, "new", false));
    }

    void judgesWhoMayWriteAFolder_data() {
        QTest::addColumn<QString>("sddl");
        QTest::addColumn<bool>("isOpen");
        QTest::newRow("locked") << lockedSecurity << false;
        QTest::newRow("like Program Files")
            << "O:SYD:P(A;;FA;;;SY)(A;OICIIO;GA;;;CO)(A;;0x1200a9;;;BU)(A;OICIIO;GXGR;;;BU)" << false;
        QTest::newRow("made under a drive's root") << "O:BAD:(A;OICIID;FA;;;BA)(A;ID;0x1301bf;;;AU)" << true;
        QTest::newRow("users may add files") << "O:BAD:(A;;0x2;;;BU)" << true;
        QTest::newRow("users may change what is in it") << "O:BAD:(A;OICIIO;GW;;;BU)" << true;
        QTest::newRow("a user owns it") << "O:S-1-5-21-1-2-3-1001D:P(A;;FA;;;BA)" << true;
        QTest::newRow("no access list") << "O:BA" << true;
        QTest::newRow("unreadable") << "nonsense" << true;
    }
    void judgesWhoMayWriteAFolder() {
        QFETCH(QString, sddl);
        QTEST(win32::allowsUsers(sddl, win32::Threat::Planting), "isOpen");
    }

    void aDrivesRootIsASafeParent() {
        const QString root = "O:SYD:PAI(A;OICI;FA;;;BA)(A;OICI;0x1200a9;;;BU)(A;OICIIO;0xe0010000;;;AU)(A;;0x4;;;AU)";
        QVERIFY(!win32::allowsUsers(root, win32::Threat::ReplacingChild));
        QVERIFY(win32::allowsUsers(root, win32::Threat::Planting));
    }

    void refusesArgumentsThatCmdWouldActOn() {
        const Pc pc;
        pc.write("drive_c/tool.cmd", "@exit /b 5\r\n");
        const QStringList run{"run", "--gpu", "dgpu", "--", R"(C:\tool.cmd)"};
        QCOMPARE(cli(pc, run + QStringList{"plain words"}).status, 5);
        QCOMPARE(cli(pc, run + QStringList{"a&b"}).verdict(), "1 batch-argument-unsafe");
    }
};

QTEST_GUILESS_MAIN(WindowsTest)
#include "windows_test.moc"
