#include "core/host/native.h"

#include "core/host/findings.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace tandem::native {
namespace {

class Descriptor : public Guard {
public:
    explicit Descriptor(int descriptor) : m_descriptor(descriptor) {}
    ~Descriptor() override { ::close(m_descriptor); }
    Q_DISABLE_COPY_MOVE(Descriptor)

private:
    int m_descriptor;
};

class ProcessGroup : public ProcessTree {
public:
    explicit ProcessGroup(pid_t leader) : m_leader(leader) {}
    ~ProcessGroup() override {
        if (m_leader > 0)
            ::kill(-m_leader, SIGKILL);
    }
    Q_DISABLE_COPY_MOVE(ProcessGroup)
    void spare() override { m_leader = 0; }

private:
    pid_t m_leader;
};

} // namespace

const Platform &platform() {
    static const Platform here{"", "linux_" + QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64"), "bin"};
    return here;
}

QString sitePackages(const QString &nativeVenv) {
    const QStringList versions = QDir(nativeVenv + "/lib").entryList({"python3*"}, QDir::Dirs, QDir::Time);
    return "lib\\" + versions.value(0, "python3") + "\\site-packages";
}

bool flushToDisk(QFile &file) {
    return file.flush() && ::fsync(file.handle()) == 0;
}

std::optional<RenameFailure> renamePath(const QString &nativeFrom, const QString &nativeTo) {
    if (std::rename(QFile::encodeName(nativeFrom).constData(), QFile::encodeName(nativeTo).constData()) == 0)
        return std::nullopt;
    return RenameFailure{qt_error_string(errno)};
}

qint64 freeMemory() {
    static const QRegularExpression available(R"(MemAvailable:\s*(\d+) kB)");
    QFile file("/proc/meminfo");
    return file.open(QIODevice::ReadOnly)
               ? available.match(QString::fromLatin1(file.readAll())).captured(1).toLongLong() * 1024
               : 0;
}

bool foundDiskFull() {
    return errno == ENOSPC || errno == EDQUOT;
}

// Only a sandbox is ever installed to here.
std::unique_ptr<Guard> stayAwake() {
    return nullptr;
}

Result<std::shared_ptr<Guard>> lockFile(const QString &nativePath) {
    const int descriptor = ::open(QFile::encodeName(nativePath).constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return Finding::fail(kinds::writeFailed, {nativePath, qt_error_string(errno)});
    std::shared_ptr<Guard> held = std::make_shared<Descriptor>(descriptor);
    return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? held : nullptr;
}

std::unique_ptr<ProcessTree> startProcessTree(QProcess &process) {
    process.setChildProcessModifier([] {
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
    process.start();
    return std::make_unique<ProcessGroup>(static_cast<pid_t>(process.processId()));
}

Result<> startInWindow(const Command &command, const QProcessEnvironment &environment) {
    QProcess process;
    process.setProgram(command.program);
    process.setArguments(command.arguments);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(command.folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    if (!process.startDetached())
        return Finding::fail(kinds::programNotDetached, {command.program}, process.errorString());
    return {};
}

Result<> openTerminal(const QProcessEnvironment &environment) {
    QProcess terminal;
    terminal.setProgram(QStandardPaths::findExecutable("x-terminal-emulator"));
    terminal.setProcessEnvironment(environment);
    if (terminal.program().isEmpty() || !terminal.startDetached())
        return Finding::fail(kinds::terminalNotOpened, {}, "x-terminal-emulator could not be started");
    return {};
}

} // namespace tandem::native
