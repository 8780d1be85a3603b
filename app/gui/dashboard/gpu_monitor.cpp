#include "app/gui/dashboard/gpu_monitor.h"

#include "core/gpu/attachment.h"

namespace tandem {

GpuMonitor::GpuMonitor(const Host &host) : m_host(host) {
    m_timer.setInterval(std::chrono::seconds(2));
    connect(&m_timer, &QTimer::timeout, this, &GpuMonitor::sample);
}

void GpuMonitor::setWatching(bool watching) {
    if (watching) {
        m_timer.start();
        sample();
    } else {
        m_timer.stop();
        m_worker.abandon();
    }
}

void GpuMonitor::sample() {
    m_worker.run(
        Worker::Kind::Background, this, {},
        [&host = m_host](const Task &task) {
            QList<Adapter> adapters = host.devices().adapters;
            adapters.removeIf([](const Adapter &adapter) { return !adapter.isAmd(); });
            const QList<GpuUsage> usage = host.usage(adapters, task);
            Sample found;
            for (qsizetype i = 0; i < adapters.size(); ++i)
                found.insert(adapters[i].pci, usage.value(i));
            return std::pair(found, attachmentOf(adapters));
        },
        [this](const std::pair<Sample, QStringList> &found) {
            m_isSteady = m_state == found.second;
            std::tie(m_latest, m_state) = found;
            emit sampled();
        });
}

} // namespace tandem
