#pragma once

#include "app/gui/shell/worker.h"
#include "core/host/host.h"

#include <QMap>

namespace tandem {

/// Watches which AMD GPUs are attached and what they are doing, on a thread of its own. It loads no runtime.
class GpuMonitor : public QObject {
    Q_OBJECT
public:
    /// By PCI address.
    using Sample = QMap<QString, GpuUsage>;

    /// `host` must outlive the monitor.
    explicit GpuMonitor(const Host &host);
    void setWatching(bool watching);
    [[nodiscard]] const Sample &latest() const { return m_latest; }
    /// The attachmentOf() the last sample.
    [[nodiscard]] const QStringList &state() const { return m_state; }
    /// Whether the last two samples agree on that. Windows lists a GPU some time before its driver is up.
    [[nodiscard]] bool isSteady() const { return m_isSteady; }

signals:
    void sampled();

private:
    void sample();

    const Host &m_host;
    Sample m_latest;
    QStringList m_state;
    bool m_isSteady = false;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace tandem
