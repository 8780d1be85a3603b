#include "core/models/devices.h"

#include "core/gpu/catalogue.h"
#include "core/models/findings.h"
#include "core/python/version.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem::models {
namespace {

// A desktop and a browser take less.
constexpr qint64 muchMemory = qint64{2} << 30;

// On Windows, llama.cpp calls memory free that other programs hold. Twins cannot be told apart, so the fuller counts.
void weighAgainstAdapters(Device &device, qint64 listedMemory, const Machine &machine, const QList<GpuUsage> &usage) {
    const auto gpu = std::ranges::find(machine.gpus, device.name, &Gpu::name);
    const QList<Adapter> &adapters = machine.devices.adapters;
    for (qsizetype i = 0; i < adapters.size(); ++i) {
        const Adapter &adapter = adapters[i];
        if (adapter.name != device.name && (gpu == machine.gpus.end() || gpu->pci != adapter.pci))
            continue;
        // An iGPU is listed with the memory that it may borrow from the system.
        device.isIntegrated =
            gpu == machine.gpus.end() ? adapter.memory < listedMemory / 2 : gpu->kind == GpuKind::Integrated;
        device.heldByOthers = std::max(device.heldByOthers, usage.value(i).dedicatedBytes.value_or(0));
        const qint64 left = std::max<qint64>(adapter.memory - device.heldByOthers, 0);
        if (device.isIntegrated)
            device.ownMemory = left;
        else if (adapter.memory > 0)
            device.free = std::min(device.free, left);
    }
}

} // namespace

QList<Device> devicesIn(const QStringList &lines, const Machine &machine, const QList<GpuUsage> &usage) {
    // Direct3D's own Vulkan driver lists each GPU a second time.
    static const QRegularExpression row(
        R"(^\s*((?:Vulkan|ROCm)\d+): (?!Microsoft)(.+) \(([1-9]\d*) MiB, (\d+) MiB free\))");
    QList<Device> devices;
    for (const QString &line : lines) {
        const QRegularExpressionMatch match = row.match(line);
        if (!match.hasMatch())
            continue;
        const qint64 memory = match.captured(3).toLongLong() << 20;
        devices += Device{match.captured(1), match.captured(2), std::min(match.captured(4).toLongLong() << 20, memory),
                          match.captured(2).endsWith(u"Graphics")};
        weighAgainstAdapters(devices.last(), memory, machine, usage);
    }
    return devices;
}

Findings crowdingOf(const QList<Device> &devices) {
    Findings findings;
    for (const Device &device : devices) {
        const Finding crowded = Finding::warn(kinds::gpuCrowded, {Bytes{device.heldByOthers}, device.name});
        if (!device.isIntegrated && device.heldByOthers > muchMemory && !findings.contains(crowded))
            findings += crowded;
    }
    return findings;
}

QString maskForRocm(const Machine &machine) {
    const Stack *stack = machine.venvStack();
    QList<HipDevice> shown = stack ? stack->devices : QList<HipDevice>();
    shown.removeIf([&machine](const HipDevice &one) { return !machine.venv.hasKernelsFor(one.arch); });
    if (!shown.isEmpty() && isOlderVersion(machine.venv.rocmVersion(), catalogue().mixedGpusFrom)) {
        const QString best = std::ranges::max(shown, {}, [](const HipDevice &one) {
                                 return std::pair(one.integrated != true, one.memory);
                             }).arch;
        shown.removeIf([&best](const HipDevice &one) { return one.arch != best; });
    }
    QStringList numbers;
    for (const HipDevice &device : std::as_const(shown))
        numbers += QString::number(device.mask());
    return stack && shown.size() < stack->devices.size() ? numbers.join(u',') : QString();
}

} // namespace tandem::models
