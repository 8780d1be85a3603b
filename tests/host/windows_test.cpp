#include "core/host/native.h"
#include "core/host/processes.h"
#include "core/host/windows/registry.h"
#include "core/host/windows/security.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QProcess>
#include <QScopeGuard>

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

    void aTerminalHoldsNoFileOfTandems() {
        const QTemporaryDir folder;
        const QString log = folder.filePath("tandem.log");
        // The C library's files, such as the log, can be inherited.
        FILE *file = _wfopen(win32::wide(log), L"ab");
        QVERIFY(file);
        QVERIFY(native::openTerminal(QProcessEnvironment::systemEnvironment()));
        std::fclose(file);
        const bool isRemoved = QFile::remove(log);
        int terminals = 0;
        for (const native::RunningProcess &one : native::listProcesses()) {
            if (one.parent == GetCurrentProcessId() && one.program.endsWith("cmd.exe", Qt::CaseInsensitive)) {
                ++terminals;
                native::endProcess(one.process);
            }
        }
        QCOMPARE(terminals, 1);
        QVERIFY(isRemoved);
    }

    void aDetachedProgramsVariablesAreInWindowsOrder() {
        const QTemporaryDir folder;
        const QString script = folder.filePath("the list.py");
        QVERIFY(realHost({})->writeFile(script, "import nt\nprint(*(n for n in nt.environ if n[:2] == 'ZZ'))", false));
        const Result<native::ProcessId> started =
            native::startDetached({.program = realHost({})->pythonCandidates().value(0),
                                   .arguments = {script},
                                   .variables = {{"ZZ_A", "1"}, {"ZZb", "1"}, {"ZZC", "1"}}},
                                  QProcessEnvironment::systemEnvironment(), folder.filePath("output"));
        QVERIFY(started && eventually([&] { return !native::isAlive(*started); }));
        QCOMPARE(bytesOf(folder.filePath("output")).trimmed(), "ZZb ZZC ZZ_A");
    }

    void aLockIsFreeOnceItIsLetGo() {
        const QTemporaryDir folder;
        Result<std::shared_ptr<native::Guard>> first = native::lockFile(folder.filePath("lock"));
        const Result<std::shared_ptr<native::Guard>> second = native::lockFile(folder.filePath("lock"));
        QVERIFY(first && *first && second && !*second);
        first->reset();
        const Result<std::shared_ptr<native::Guard>> third = native::lockFile(folder.filePath("lock"));
        QVERIFY(third && *third);
    }

#ifdef __MINGW32__ // These write to the registry or need an administrator, so they are for a Wine prefix.
    void readsValuesAsDriversStoreThem() {
        QVERIFY2(win32::isWine(), "This test is for Wine only.");
        const wchar_t *path = L"Software\\TandemTest";
        const auto tidy = qScopeGuard([path] { RegDeleteKeyW(HKEY_CURRENT_USER, path); });
        const qint64 memory = qint64{24} << 30;
        const wchar_t buffer[] = L"25.9.1\0left over";
        RegSetKeyValueW(HKEY_CURRENT_USER, path, L"memory", REG_BINARY, &memory, sizeof memory);
        RegSetKeyValueW(HKEY_CURRENT_USER, path, L"version", REG_SZ, buffer, sizeof buffer);
        const win32::RegistryKey key(HKEY_CURRENT_USER, QString::fromWCharArray(path));
        QCOMPARE(key.number("memory"), memory);
        QCOMPARE(key.text("version"), "25.9.1");
    }

    void locksAFileInUseButNoFolderThatIsBeingMoved() {
        QVERIFY2(win32::isWine(), "This test is for Wine only.");
        const QTemporaryDir folder;
        const QString top = QDir::toNativeSeparators(folder.path());
        QVERIFY(realHost({})->writeFile(top + "\\bin\\a.dll", "a", false));
        const auto hold = [](const QString &path, DWORD access, DWORD sharing) {
            return win32::fileHandle(CreateFileW(win32::wide(path), access, sharing, nullptr, OPEN_EXISTING,
                                                 FILE_FLAG_BACKUP_SEMANTICS, nullptr));
        };
        const win32::Handle file = hold(top + "\\bin\\a.dll", GENERIC_READ, 0);
        win32::Handle mover = hold(top + "\\bin", DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
        QVERIFY(file && mover);
        QVERIFY(!win32::setFolderSecurity(top, lockedSecurity));
        mover.reset();
        QVERIFY(win32::setFolderSecurity(top, lockedSecurity));
    }
#endif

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

TANDEM_TEST(WindowsTest)
#include "windows_test.moc"
