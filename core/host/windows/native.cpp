#include "core/host/native.h"

#include "core/host/findings.h"
#include "core/host/windows/win32.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <io.h>

namespace tandem::native {
namespace {

class Job : public ProcessTree {
public:
    Job() { limit(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE); }
    void add(HANDLE process) const { AssignProcessToJobObject(m_job.get(), process); }
    void spare() override { limit(0); }

private:
    void limit(DWORD flags) const {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = flags;
        SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    }

    win32::Handle m_job{CreateJobObjectW(nullptr, nullptr)};
};

// Closing the file alone may leave the lock in place for a while.
class HeldLock : public Guard {
public:
    explicit HeldLock(win32::Handle file) : m_file(std::move(file)) {}
    ~HeldLock() override { UnlockFile(m_file.get(), 0, 0, 1, 0); }
    Q_DISABLE_COPY_MOVE(HeldLock)

private:
    win32::Handle m_file;
};

class Awake : public Guard {
public:
    Awake() { SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED); }
    ~Awake() override { SetThreadExecutionState(ES_CONTINUOUS); }
    Q_DISABLE_COPY_MOVE(Awake)
};

#ifdef __MINGW32__
// MinGW frees a thread's thread_local objects before it runs their destructors (GCC bug 80816). Qt keeps the stack of
// its regular expressions' JIT in one, so a worker thread would crash as it ends. Qt reads this switch once.
const bool jitIsOff = [] {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    QRegularExpression(QStringLiteral(".")).optimize();
    return qunsetenv("QT_ENABLE_REGEXP_JIT");
}();
#endif

} // namespace

const Platform &platform() {
    static const Platform here{".exe", "win_amd64", "Scripts"};
    return here;
}

QString sitePackages(const QString &) {
    return QStringLiteral("Lib\\site-packages");
}

bool flushToDisk(QFile &file) {
    return file.flush() && FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))) != FALSE;
}

std::optional<RenameFailure> renamePath(const QString &nativeFrom, const QString &nativeTo) {
    if (MoveFileExW(win32::wide(win32::longForm(nativeFrom)), win32::wide(win32::longForm(nativeTo)), 0))
        return std::nullopt;
    const DWORD error = GetLastError();
    return RenameFailure{win32::errorText(error), error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION};
}

qint64 freeMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? static_cast<qint64>(status.ullAvailPhys) : 0;
}

bool foundDiskFull() {
    const DWORD error = GetLastError();
    return error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL;
}

std::unique_ptr<Guard> stayAwake() {
    return std::make_unique<Awake>();
}

Result<std::shared_ptr<Guard>> lockFile(const QString &nativePath) {
    const QString path = QDir::toNativeSeparators(nativePath);
    win32::Handle file = win32::fileHandle(CreateFileW(win32::wide(path), GENERIC_READ | GENERIC_WRITE,
                                                       FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS,
                                                       FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!file)
        return Finding::fail(kinds::writeFailed, {path, win32::errorText(GetLastError())});
    // A byte lock, not a sharing mode: a virus scanner that has the file open must not look like a second Tandem.
    OVERLAPPED start{};
    if (LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start))
        return std::shared_ptr<Guard>(std::make_shared<HeldLock>(std::move(file)));
    if (const DWORD error = GetLastError(); error != ERROR_LOCK_VIOLATION)
        return Finding::fail(kinds::writeFailed, {path, win32::errorText(error)});
    return std::shared_ptr<Guard>();
}

std::unique_ptr<ProcessTree> startProcessTree(QProcess &process) {
    // Children inherit this. Without it, a damaged DLL raises a dialog that nobody sees, and the child hangs.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);

    auto job = std::make_unique<Job>();
    // It starts suspended so that it is in the job before it can start a child.
    const PROCESS_INFORMATION *started = nullptr;
    process.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments *arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process.start();
    process.setCreateProcessArgumentsModifier({});
    if (started && process.state() == QProcess::Running) {
        job->add(started->hProcess);
        ResumeThread(started->hThread);
    }
    return job;
}

Result<> startInWindow(const Command &command, const QProcessEnvironment &environment) {
    QProcess process;
    process.setProgram(command.program);
    process.setArguments(command.arguments);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(command.folder);
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments *arguments) {
        // It takes neither Tandem's silence about a missing DLL, nor its log and pipes, which it would hold open.
        arguments->flags &= ~static_cast<DWORD>(CREATE_NO_WINDOW);
        arguments->flags |= CREATE_NEW_CONSOLE | CREATE_DEFAULT_ERROR_MODE;
        arguments->inheritHandles = false;
        arguments->startupInfo->dwFlags &= ~static_cast<DWORD>(STARTF_USESTDHANDLES);
    });
    if (!process.startDetached())
        return Finding::fail(kinds::programNotDetached, {command.program}, process.errorString());
    return {};
}

Result<> openTerminal(const QProcessEnvironment &environment) {
    wchar_t system[MAX_PATH] = {};
    GetSystemDirectoryW(system, MAX_PATH);
    const Result<> started = startInWindow(
        {.program = QString::fromWCharArray(system) + "\\cmd.exe", .folder = QDir::homePath()}, environment);
    return started ? started : Finding::fail(kinds::terminalNotOpened, {}, started.error().evidence);
}

} // namespace tandem::native
