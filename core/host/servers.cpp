#include "core/host/servers.h"

#include "core/host/desktop.h"
#include "core/host/host.h"
#include "core/host/process_family.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace tandem {

bool ServerHost::mayStartPrograms() const {
    return !native::isRunAsAdministrator();
}

bool ServerHost::isPortFree(int port) const {
    return native::isPortFree(port);
}

Result<native::ProcessId> ServerHost::startServer(const ServerCommand &command) {
    const Result<QProcessEnvironment> environment = native::freshEnvironment();
    if (!environment)
        return environment.error();
    Command started{.program = command.program, .arguments = command.arguments, .folder = command.folder};
    for (auto one = command.variables.cbegin(); one != command.variables.cend(); ++one)
        started.variables.emplaceBack(one.key(), one->isEmpty() ? std::nullopt : std::optional(*one));
    QDir().mkpath(m_host.dataFolder());
    return native::startDetached(started, *environment, serverLogFile(command.port));
}

bool ServerHost::isAlive(const native::ProcessId &server) const {
    return native::isAlive(server);
}

bool ServerHost::stopServer(const native::ProcessId &server) {
    return endAll(withDescendants({server}, {}));
}

std::unique_ptr<QIODevice> ServerHost::openServerLog(int port) const {
    return openLog(serverLogFile(port));
}

Result<OwnedServer> ServerHost::startOwned(const ServerCommand &command,
                                           const std::function<Result<>(const OwnedServer &)> &store) {
    const Result<native::ProcessId> process = startServer(command);
    if (!process)
        return process.error();
    OwnedServer server{command.port, *process, asOneText(command.variables)};
    if (const Result<> stored = store(server); !stored) {
        std::ignore = stopServer(*process);
        return stored.error();
    }
    return server;
}

QString ServerHost::serverLogFile(int port) const {
    return m_host.dataFolder() + u'/' + m_owner + u'-' + QString::number(port) + ".log";
}

std::unique_ptr<QIODevice> ServerHost::openLog(const QString &nativePath) {
    auto file = std::make_unique<QFile>(nativePath);
    return file->open(QIODevice::ReadOnly) ? std::move(file) : nullptr;
}

QString asOneText(const ShellEnvironment &variables) {
    QStringList entries;
    for (auto one = variables.cbegin(); one != variables.cend(); ++one)
        entries += one.key() + u'=' + *one;
    return entries.join(u' ');
}

Result<> watchStart(const std::function<std::optional<Result<>>()> &look, std::chrono::seconds limit,
                    const Finding &stalled, const Task &task) {
    constexpr unsigned long betweenLooks = 100;
    const QDeadlineTimer deadline(limit);
    while (!task.isCancelled()) {
        if (const std::optional<Result<>> end = look())
            return *end;
        if (deadline.hasExpired())
            return stalled;
        QThread::msleep(betweenLooks);
    }
    return Finding::cancelled();
}

} // namespace tandem
