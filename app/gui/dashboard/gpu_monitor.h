#pragma once

#include "app/gui/shell/worker.h"
#include "core/goals/occupants.h"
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
    /// Has it also look for what runs on the GPUs of this PC, whose runtimes were surveyed.
    void setMachine(const Machine &machine);
    [[nodiscard]] const std::optional<QMap<QString, QStringList>> &occupants() const { return m_occupants; }
    [[nodiscard]] const Sample &latest() const { return m_latest; }
    /// The attachmentOf() the last sample.
    [[nodiscard]] const QStringList &state() const { return m_state; }
    /// Whether the last two samples agree on that. Windows lists a GPU some time before its driver is up.
    [[nodiscard]] bool isSteady() const { return m_isSteady; }

signals:
    void sampled();
    void occupantsFound();

private:
    void sample();
    void findOccupants();

    const Host &m_host;
    Sample m_latest;
    QStringList m_state;
    bool m_isSteady = false;
    QTimer m_timer;
    Worker m_worker;
    std::optional<Machine> m_machine;
    std::shared_ptr<const OccupantFinder> m_finder;
    std::optional<QMap<QString, QStringList>> m_occupants;
    QTimer m_occupantTimer;
    Worker m_occupantWorker; ///< Its own, since an app may be slow to answer.
};

} // namespace tandem
