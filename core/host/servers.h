#pragma once

#include "core/env/environment.h"
#include "core/host/processes.h"

#include <QIODevice>

#include <chrono>

/// Programs that Tandem starts on a port of loopback, and that run on after it has ended. Any feature can own some.
namespace tandem {

class Host;

/// What the owner must store to find a server again, in a later run too.
struct OwnedServer {
    int port = 0;
    native::ProcessId process;
    QString variables; ///< What it was started with, as one text.
};

struct ServerCommand {
    QString program; ///< A native path.
    QStringList arguments;
    int port = 0;
    ShellEnvironment variables; ///< Laid over the stored environment. An empty one is unset.
    QString folder;             ///< The native one in which it starts, where that matters.
};

/// The way to one feature's servers. This class is the real PC's; the sandbox overrides it.
/// The const functions may be called from several threads at once.
class ServerHost {
public:
    /// `owner` begins the names of the servers' logs. `host` must outlive this.
    ServerHost(const Host &host, QString owner) : m_host(host), m_owner(std::move(owner)) {}
    virtual ~ServerHost() = default;
    Q_DISABLE_COPY_MOVE(ServerHost)

    /// False while whatever Tandem starts would have administrator rights.
    [[nodiscard]] virtual bool mayStartPrograms() const;
    [[nodiscard]] virtual bool isPortFree(int port) const;
    virtual Result<native::ProcessId> startServer(const ServerCommand &command);
    [[nodiscard]] virtual bool isAlive(const native::ProcessId &server) const;
    /// Ends it and what it started, by their ids. False if one of them stays.
    [[nodiscard]] virtual bool stopServer(const native::ProcessId &server);
    /// What the server on this port has printed. Null where there is no such log.
    [[nodiscard]] virtual std::unique_ptr<QIODevice> openServerLog(int port) const;

    /// Starts a server, and has `store` note it at once. One that cannot be noted is stopped again.
    Result<OwnedServer> startOwned(const ServerCommand &command,
                                   const std::function<Result<>(const OwnedServer &)> &store);

protected:
    [[nodiscard]] const Host &host() const { return m_host; }
    /// A native path.
    [[nodiscard]] QString serverLogFile(int port) const;
    /// Null if it cannot be opened.
    [[nodiscard]] static std::unique_ptr<QIODevice> openLog(const QString &nativePath);

private:
    const Host &m_host;
    QString m_owner;
};

[[nodiscard]] QString asOneText(const ShellEnvironment &variables);

/// Watches a server that is starting, until `look` gives how that ended. It gives `stalled` after `limit`.
Result<> watchStart(const std::function<std::optional<Result<>>()> &look, std::chrono::seconds limit,
                    const Finding &stalled, const Task &task);

} // namespace tandem
