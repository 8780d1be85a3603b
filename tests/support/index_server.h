#pragma once

#include "core/host/native.h"

#include <QProcess>

namespace tandem {

/// A web server on loopback: tests/support/index_server.py, which lists its faults.
class IndexServer {
public:
    explicit IndexServer(const QString &nativeFolder, const QStringList &certificateAndKey = {});
    ~IndexServer() { stop(); }
    Q_DISABLE_COPY_MOVE(IndexServer)

    /// Such as "127.0.0.1:5000".
    [[nodiscard]] const QString &address() const { return m_address; }
    /// `label` is a fault, or "plain", with a dot and any word after it. The URL ends in a slash.
    [[nodiscard]] QString url(const QString &label) const { return "http://" + m_address + u'/' + label + u'/'; }
    /// "requests", "bytes", "widest", "proxied" or "tokens".
    [[nodiscard]] qint64 count(const QString &label, const char *what) const;
    void stop();

private:
    QProcess m_process;
    std::unique_ptr<native::Guard> m_tree;
    QString m_address;
};

} // namespace tandem
