#pragma once

#include "core/base/task.h"

#include <QByteArray>
#include <QList>
#include <QMap>

#include <chrono>
#include <memory>

/// HTTP and HTTPS through libcurl. Certificates are always checked, and loopback never goes through a proxy.
namespace tandem::http {

struct Response {
    enum class End {
        Answered, ///< With any status, and the whole body.
        Stopped,  ///< By a cancel, or because `onData` said so.
        NotConnected,
        Stalled,
        Broken, ///< The connection ended before the answer did.
        TooLarge,
        BadCertificate,
        BadProxy,
    };
    End end = End::Stopped;
    int status = 0;
    QMap<QByteArray, QByteArray> headers; ///< By lower-case name.
    QByteArray body;                      ///< Empty if `onData` took it.
    QString url;                          ///< After redirects.
    QString reason;                       ///< libcurl's words, without credentials.

    /// The reason, or else the status.
    [[nodiscard]] QString evidence() const;
};

struct Request {
    QString url;
    QByteArray method = "GET";
    QList<QByteArray> headers; ///< Each like "Name: value".
    QByteArray body;
    /// Empty leaves it to the proxy variables.
    QString proxy;
    /// How long it may take to connect, or go without a byte.
    std::chrono::seconds patience{30};
    /// The largest body that is collected.
    qint64 limit = qint64{64} << 20;
    /// Takes the body piece by piece, with the status and headers. Giving false stops the transfer.
    std::function<bool(const Response &, QByteArrayView)> onData;
};

/// Transfers that run side by side on the caller's thread, each on a connection of its own.
class Transfers {
public:
    Transfers();
    ~Transfers();
    Q_DISABLE_COPY_MOVE(Transfers)

    /// `onEnd` is called from advance(), and may start others.
    void start(Request request, std::function<void(const Response &)> onEnd);
    /// Moves whatever data there is, waiting a tenth of a second at most.
    void advance();
    [[nodiscard]] qsizetype count() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Blocks until the transfer has ended or the task is cancelled.
[[nodiscard]] Response send(Request request, const Task &task);
[[nodiscard]] bool isLoopback(const QString &host);
/// Whether a variable such as HTTPS_PROXY names the proxy for this scheme.
[[nodiscard]] bool hasProxyVariable(const QString &scheme);

} // namespace tandem::http
