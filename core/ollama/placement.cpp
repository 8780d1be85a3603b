#include "core/ollama/placement.h"

#include <algorithm>
#include <cmath>

namespace tandem::ollama {
namespace {

// A runner keeps a little memory on every GPU that it has looked at.
constexpr double clearMajority = 0.9;

QStringList addressesIn(const ModelLoad *load, const ServerLog &log) {
    if (!load || load->onCpu)
        return {};
    // With one GPU, the scheduler does not log its choice.
    const bool isUnnamed = load->gpus.size() <= 1 && load->gpus.value(0).pci.isEmpty();
    QStringList addresses;
    for (const OllamaGpu &gpu : isUnnamed &&log.gpus.size() == 1 ? log.gpus : load->gpus)
        addresses += gpu.pci;
    return addresses.contains(QString()) ? QStringList() : addresses;
}

QString addressHolding(const QList<ProcessMemory> &runner, const QList<Gpu> &gpus) {
    double total = 0;
    for (const ProcessMemory &held : runner)
        total += static_cast<double>(held.bytes);
    for (const ProcessMemory &held : runner) {
        const auto gpu = std::ranges::find_if(
            gpus, [&](const Gpu &one) { return one.luid.compare(held.luid, Qt::CaseInsensitive) == 0; });
        if (gpu != gpus.end() && held.bytes > 0 && static_cast<double>(held.bytes) >= clearMajority * total)
            return gpu->pci;
    }
    return {};
}

} // namespace

QList<ProcessMemory> newRunner(const QList<ProcessMemory> &before, QList<ProcessMemory> after) {
    after.removeIf([&](const ProcessMemory &held) {
        return held.bytes == 0 || std::ranges::count(before, held.process, &ProcessMemory::process) > 0;
    });
    const bool isOne = std::ranges::count(after, after.value(0).process, &ProcessMemory::process) == after.size();
    return isOne ? after : QList<ProcessMemory>();
}

ModelPlacement findModelPlacement(const LoadedModel &model, const ServerLog &log, const QString &weights,
                                  const QList<ProcessMemory> &runner, const QList<Gpu> &gpus) {
    const ModelLoad *load = log.loadOf(weights);
    QStringList evidence{QStringLiteral("/api/ps: size=%1 size_vram=%2").arg(model.size).arg(model.onGpu)};
    evidence += load ? load->evidence : QStringList();
    for (const ProcessMemory &held : runner)
        evidence += QStringLiteral("GPU Process Memory: pid %1, luid %2, %3 bytes")
                        .arg(held.process)
                        .arg(held.luid)
                        .arg(held.bytes);
    ModelPlacement placement{.evidence = evidence.join(u'\n')};
    if (model.size <= 0)
        return placement;
    const double onCpu = static_cast<double>(std::max<qint64>(model.size - model.onGpu, 0));
    placement.cpuPercent = static_cast<int>(std::ceil(100 * onCpu / static_cast<double>(model.size)));
    if (model.onGpu == 0) {
        placement.place = ModelPlacement::Place::Cpu;
        return placement;
    }
    const QStringList logged = addressesIn(load, log);
    const QString counted = addressHolding(runner, gpus);
    if (logged.isEmpty() && !counted.isEmpty())
        placement.addresses = QStringList{counted};
    else if (counted.isEmpty() || logged.contains(counted))
        placement.addresses = logged;
    if (!placement.addresses.isEmpty())
        placement.place = ModelPlacement::Place::Gpu;
    return placement;
}

} // namespace tandem::ollama
