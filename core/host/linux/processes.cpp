#include "core/host/processes.h"

#include "core/host/findings.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace tandem::native {
namespace {

std::optional<RunningProcess> readProcess(qint64 id) {
    const QString folder = "/proc/" + QString::number(id);
    QFile file(folder + "/stat");
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    // The name, in brackets, may hold anything. After it come the state, the parent and, twentieth, the start time.
    const QByteArray line = file.readAll();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    if (fields.size() < 20 || fields[0] == "Z")
        return std::nullopt;
    return RunningProcess{{id, fields[19].toLongLong()}, fields[1].toLongLong(), QFile::symLinkTarget(folder + "/exe")};
}

} // namespace

QList<RunningProcess> listProcesses() {
    QList<RunningProcess> found;
    for (const QString &name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (const std::optional<RunningProcess> process = readProcess(name.toLongLong()))
            found += *process;
    }
    return found;
}

QStringList loadedFiles(const ProcessId &process) {
    const auto read = [&process](const QString &name) {
        QFile file("/proc/" + QString::number(process.id) + u'/' + name);
        return file.open(QIODevice::ReadOnly) ? QFile::decodeName(file.readAll().replace('\0', '\n')) : QString();
    };
    // A venv's python is a link, which only the name that it was started by shows.
    QStringList files{read("cmdline").section(u'\n', 0, 0)};
    for (const QString &line : read("maps").split(u'\n')) {
        if (const qsizetype start = line.indexOf(u'/'); start >= 0)
            files += line.mid(start);
    }
    return files;
}

bool isAlive(const ProcessId &process) {
    const std::optional<RunningProcess> found = readProcess(process.id);
    return found && found->process == process;
}

void endProcess(const ProcessId &process) {
    if (isAlive(process))
        ::kill(static_cast<pid_t>(process.id), SIGKILL);
}

Result<QProcessEnvironment> freshEnvironment() {
    return QProcessEnvironment::systemEnvironment();
}

Result<ProcessId> startDetached(const Command &command, const QProcessEnvironment &inherited,
                                const QString &nativeLog) {
    const QString log = nativeLog.isEmpty() ? QProcess::nullDevice() : nativeLog;
    if (!nativeLog.isEmpty())
        QFile::remove(nativeLog);
    QProcess process;
    process.setProgram(command.program);
    process.setArguments(command.arguments);
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(command.environmentOver(inherited));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(log, QIODevice::Append);
    process.setStandardErrorFile(log, QIODevice::Append);
    qint64 id = 0;
    if (!process.startDetached(&id))
        return Finding::fail(kinds::programNotDetached, {command.program}, process.errorString());
    const std::optional<RunningProcess> started = readProcess(id);
    return started ? started->process : ProcessId{};
}

QList<int> loopbackPorts(const ProcessId &process) {
    const QString folder = "/proc/" + QString::number(process.id);
    QStringList sockets;
    for (const QFileInfo &descriptor : QDir(folder + "/fd").entryInfoList(QDir::System | QDir::Files))
        sockets += QFileInfo(descriptor.symLinkTarget()).fileName();
    // The address and the port in hex, the state (0A is listening), and as the tenth field the socket's number.
    static const QRegularExpression listening(R"(: (?:0100007F|0{8}):([0-9A-F]{4}) \S+ 0A(?: +\S+){5} +(\d+))");
    QFile table(folder + "/net/tcp");
    QList<int> ports;
    const QString text = table.open(QIODevice::ReadOnly) ? QString::fromLatin1(table.readAll()) : QString();
    for (const QRegularExpressionMatch &row : listening.globalMatch(text)) {
        if (sockets.contains("socket:[" + row.captured(2) + u']'))
            ports += row.captured(1).toInt(nullptr, 16);
    }
    return ports;
}

bool isPortFree(int port) {
    const int descriptor = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    // As a server does, so that the closed connections of the last one do not count.
    const int reuse = 1;
    ::setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof(reuse));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<quint16>(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const bool isFree = ::bind(descriptor, reinterpret_cast<const sockaddr *>(&address), sizeof(address)) == 0;
    ::close(descriptor);
    return isFree;
}

} // namespace tandem::native
