#include "core/host/processes.h"

#include "core/host/findings.h"
#include "core/host/windows/win32.h"

#include <QScopeGuard>

#include <tlhelp32.h>
#include <userenv.h>
#include <winsock2.h>
// It needs the sockets' header first.
#include <iphlpapi.h>

#include <algorithm>
#include <span>
#include <vector>

namespace tandem::native {
namespace {

using win32::Handle;

constexpr DWORD longestPath = 32768;
constexpr int snapshotAttempts = 5;

qint64 startTimeOf(HANDLE process) {
    FILETIME created{};
    FILETIME unused{};
    GetProcessTimes(process, &created, &unused, &unused, &unused);
    return (qint64{created.dwHighDateTime} << 32) | created.dwLowDateTime;
}

Handle openIfSame(const ProcessId &process, DWORD access) {
    Handle handle(OpenProcess(access | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(process.id)));
    if (handle && startTimeOf(handle.get()) != process.started)
        handle.reset();
    return handle;
}

QString blockOf(const QProcessEnvironment &environment) {
    QStringList names = environment.keys();
    // Windows compares them in upper case, which puts an underscore after the letters.
    std::ranges::sort(names, {}, [](const QString &name) { return name.toUpper(); });
    QString block;
    for (const QString &name : std::as_const(names))
        block += name + u'=' + environment.value(name) + QChar();
    return block + QChar();
}

// It does not listen, so nothing can connect, and the firewall asks nothing.
bool canBind(u_long host, int port) {
    // A child that another thread starts meanwhile would inherit a plain socket, and keep the port.
    const SOCKET probe = WSASocketW(AF_INET, SOCK_STREAM, IPPROTO_TCP, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<u_short>(port));
    address.sin_addr.s_addr = htonl(host);
    const bool isBound = bind(probe, reinterpret_cast<const sockaddr *>(&address), sizeof(address)) == 0;
    closesocket(probe);
    return isBound;
}

} // namespace

QList<RunningProcess> listProcesses() {
    QList<RunningProcess> found;
    const Handle snapshot = win32::fileHandle(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    std::vector<wchar_t> path(longestPath);
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof(entry);
    for (BOOL more = Process32FirstW(snapshot.get(), &entry); more; more = Process32NextW(snapshot.get(), &entry)) {
        const Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, entry.th32ProcessID));
        DWORD size = longestPath;
        if (process && QueryFullProcessImageNameW(process.get(), 0, path.data(), &size)) {
            found += RunningProcess{{entry.th32ProcessID, startTimeOf(process.get())},
                                    entry.th32ParentProcessID,
                                    QString::fromWCharArray(path.data(), size)};
        }
    }
    return found;
}

QStringList loadedFiles(const ProcessId &process) {
    // Windows asks for another try while the process is loading or unloading a library.
    Handle snapshot;
    for (int attempt = 0; !snapshot && attempt < snapshotAttempts; ++attempt) {
        snapshot = win32::fileHandle(CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, static_cast<DWORD>(process.id)));
        if (!snapshot && GetLastError() != ERROR_BAD_LENGTH)
            break;
    }
    QStringList files;
    MODULEENTRY32W entry{};
    entry.dwSize = sizeof(entry);
    for (bool more = snapshot && Module32FirstW(snapshot.get(), &entry); more;
         more = Module32NextW(snapshot.get(), &entry) != FALSE)
        files += QString::fromWCharArray(entry.szExePath);
    return files;
}

bool isAlive(const ProcessId &process) {
    const Handle handle = openIfSame(process, SYNCHRONIZE);
    return handle && WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT;
}

void endProcess(const ProcessId &process) {
    // Not status 1: a tray program whose server ends with that may end every other server of its kind too.
    if (const Handle handle = openIfSame(process, PROCESS_TERMINATE))
        TerminateProcess(handle.get(), 0);
}

Result<QProcessEnvironment> freshEnvironment() {
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY | TOKEN_DUPLICATE | TOKEN_IMPERSONATE, &opened);
    const Handle token(opened);
    void *block = nullptr;
    if (!token || !CreateEnvironmentBlock(&block, token.get(), FALSE))
        return Finding::fail(kinds::registryUnreadable, {QStringLiteral("HKCU")}, win32::errorText(GetLastError()));
    QProcessEnvironment environment;
    for (const auto *entry = static_cast<const wchar_t *>(block); *entry != 0; entry += wcslen(entry) + 1) {
        const QString text = QString::fromWCharArray(entry);
        if (const qsizetype sign = text.indexOf(u'=', 1); sign > 0)
            environment.insert(text.left(sign), text.mid(sign + 1));
    }
    DestroyEnvironmentBlock(block);
    return environment;
}

// QProcess would hand on every inheritable handle, and a script that reads Tandem's output would then never see its
// end.
Result<ProcessId> startDetached(const Command &command, const QProcessEnvironment &inherited,
                                const QString &nativeLog) {
    const QString program = QDir::toNativeSeparators(command.program);
    const auto failure = [&] {
        return Finding::fail(kinds::programNotDetached, {program}, win32::errorText(GetLastError()));
    };
    SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    const QString logPath = nativeLog.isEmpty() ? QStringLiteral("NUL") : QDir::toNativeSeparators(nativeLog);
    const Handle log = win32::fileHandle(
        CreateFileW(win32::wide(logPath), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    &inheritable, nativeLog.isEmpty() ? OPEN_EXISTING : CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!log)
        return failure();

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof(startup);
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdOutput = startup.StartupInfo.hStdError = log.get();
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size))
        return failure();
    HANDLE handed = log.get();
    const auto tidy = qScopeGuard([&startup] { DeleteProcThreadAttributeList(startup.lpAttributeList); });
    if (!UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                   static_cast<void *>(&handed), sizeof(handed), nullptr, nullptr))
        return failure();

    // A path cannot hold a quote.
    std::wstring line = (u'"' + program + u'"').toStdWString();
    for (const QString &argument : command.arguments)
        line += L' ' + win32::quotedArgument(argument).toStdWString();
    std::wstring block = blockOf(command.environmentOver(inherited)).toStdWString();
    const QString folder =
        QDir::toNativeSeparators(command.folder.isEmpty() ? QFileInfo(program).absolutePath() : command.folder);
    PROCESS_INFORMATION started{};
    const auto start = [&](DWORD more) {
        const DWORD flags = CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | more;
        return CreateProcessW(win32::wide(program), line.data(), nullptr, nullptr, TRUE, flags, block.data(),
                              win32::wide(folder), &startup.StartupInfo, &started) != FALSE;
    };
    // A terminal's job may end all that is in it. Not every job lets a process leave.
    if (!start(CREATE_BREAKAWAY_FROM_JOB) && !start(0))
        return failure();
    const Handle process(started.hProcess);
    const Handle thread(started.hThread);
    return ProcessId{started.dwProcessId, startTimeOf(process.get())};
}

QList<int> loopbackPorts(const ProcessId &process) {
    // The table may grow between asking for its size and reading it.
    std::vector<DWORD> buffer;
    DWORD status = ERROR_INSUFFICIENT_BUFFER;
    for (DWORD size = 0, attempt = 0; status == ERROR_INSUFFICIENT_BUFFER && attempt < snapshotAttempts; ++attempt) {
        buffer.resize(size / sizeof(DWORD) + 1);
        status = GetExtendedTcpTable(buffer.data(), &size, FALSE, AF_INET, TCP_TABLE_OWNER_PID_LISTENER, 0);
    }
    const auto *table = reinterpret_cast<const MIB_TCPTABLE_OWNER_PID *>(buffer.data());
    QList<int> ports;
    for (const MIB_TCPROW_OWNER_PID &row : std::span(&table->table[0], status == NO_ERROR ? table->dwNumEntries : 0)) {
        if (row.dwOwningPid == process.id &&
            (row.dwLocalAddr == INADDR_ANY || row.dwLocalAddr == htonl(INADDR_LOOPBACK)))
            ports += ntohs(static_cast<u_short>(row.dwLocalPort));
    }
    return ports;
}

bool isPortFree(int port) {
    WSADATA data{};
    if (WSAStartup(MAKEWORD(2, 2), &data) != 0)
        return false;
    // Windows lets a socket take loopback from a program that has the port on every interface, so both are tried.
    const bool isFree = canBind(INADDR_LOOPBACK, port) && canBind(INADDR_ANY, port);
    WSACleanup();
    return isFree;
}

} // namespace tandem::native
