#include "app/gui/dashboard/gpu_monitor.h"

#include "core/gpu/attachment.h"

namespace tandem {

GpuMonitor::GpuMonitor(const Host &host) : m_host(host) {
    m_timer.setInterval(std::chrono::seconds(2));
    connect(&m_timer, &QTimer::timeout, this, &GpuMonitor::sample);
    m_occupantTimer.setInterval(std::chrono::seconds(10));
    connect(&m_occupantTimer, &QTimer::timeout, this, &GpuMonitor::findOccupants);
}

void GpuMonitor::setWatching(bool watching) {
    if (watching) {
        m_timer.start();
        m_occupantTimer.start();
        sample();
        findOccupants();
    } else {
        m_occupantTimer.stop();
        m_occupantWorker.abandon();
        m_finder.reset();
        m_occupants.reset();
        m_timer.stop();
        m_worker.abandon();
    }
}

void GpuMonitor::setMachine(const Machine &machine) {
    if (m_machine && attachmentOf(m_machine->devices.adapters) == attachmentOf(machine.devices.adapters))
        return;
    m_machine = machine;
    m_occupantWorker.abandon();
    m_finder.reset();
    findOccupants();
}

void GpuMonitor::findOccupants() {
    if (!m_machine || !m_machine->isWindowsPc || !m_occupantTimer.isActive())
        return;
    m_occupantWorker.run(
        Worker::Kind::Background, this, {},
        [&host = m_host, machine = *m_machine, earlier = m_finder](const Task &task) {
            const auto finder = earlier ? earlier : std::make_shared<const OccupantFinder>(host, machine, task);
            return std::pair(finder, finder->find(task));
        },
        [this](const auto &found) {
            std::tie(m_finder, m_occupants) = found;
            emit occupantsFound();
        });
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
