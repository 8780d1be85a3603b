#include "core/gpu/identify.h"

#include "core/gpu/catalogue.h"

#include <algorithm>

namespace tandem {
namespace {

// The last resort, for a GPU newer than both the catalogue and the runtime's flag.
GpuKind kindByName(const QString &name) {
    const QList<Catalogue::Model> models = catalogue().byName(name);
    if (!models.isEmpty())
        return models.first().kind;
    return name.endsWith("Graphics") ? GpuKind::Integrated : GpuKind::Discrete;
}

QString archByName(const QString &name) {
    const QList<Catalogue::Model> models = catalogue().byName(name);
    const auto differs = [&](const Catalogue::Model &model) { return model.arch != models.first().arch; };
    return models.isEmpty() || std::ranges::any_of(models, differs) ? QString() : models.first().arch;
}

Gpu gpuOf(const Adapter &adapter) {
    const Catalogue::Model *model = catalogue().byId(adapter.device, adapter.revision);
    // Without AMD's driver, Windows calls every card a basic display adapter.
    const bool isNamed = !adapter.name.isEmpty() && !adapter.driverVersion.isEmpty();
    const QString modelName = model ? model->names.join(" / ") : QString();
    return {.name = isNamed ? adapter.name : "AMD " + (modelName.isEmpty() ? "GPU " + adapter.device : modelName),
            .arch = model ? model->arch : QString(),
            .kind = model ? model->kind : kindByName(adapter.name),
            .pci = adapter.pci,
            .hardwareId = QStringList{adapter.vendor, adapter.device, adapter.subsystem, adapter.revision}.join(u':'),
            .luid = adapter.luid,
            .memory = adapter.memory,
            .problemCode = adapter.problemCode,
            .driverVersion = adapter.driverVersion,
            .docked = adapter.docked,
            .link = adapter.link,
            .largestBar = adapter.largestBar};
}

} // namespace

Gpu gpuOf(const HipDevice &device) {
    Gpu gpu{.name = device.name,
            .arch = device.arch.isEmpty() ? archByName(device.name) : device.arch,
            .pci = device.pci,
            .luid = device.luid,
            .memory = device.memory,
            .listedByHip = true};
    // Only a set flag is proof: older runtimes leave it at zero for every GPU.
    const Catalogue::Model *model = catalogue().byArch(gpu.arch);
    if (device.integrated == true)
        gpu.kind = GpuKind::Integrated;
    else if (model)
        gpu.kind = model->kind;
    else
        gpu.kind = kindByName(device.name);
    return gpu;
}

QList<Gpu> joinGpus(const QList<Adapter> &adapters, const QList<Stack> &stacks) {
    QList<Gpu> gpus;
    for (const Adapter &adapter : adapters) {
        if (adapter.isAmd())
            gpus += gpuOf(adapter);
    }
    for (const Stack &stack : stacks) {
        for (const HipDevice &device : stack.devices) {
            const Gpu reported = gpuOf(device);
            const auto gpu = std::ranges::find_if(gpus, [&](const Gpu &known) { return device.is(known); });
            if (gpu == gpus.end()) {
                gpus += reported;
            } else if (!gpu->listedByHip) {
                gpu->listedByHip = true;
                gpu->name = reported.name;
                gpu->arch = reported.arch.isEmpty() ? gpu->arch : reported.arch;
                gpu->kind = reported.kind;
                gpu->pci = gpu->pci.isEmpty() ? reported.pci : gpu->pci;
                gpu->memory = reported.memory;
            }
        }
    }
    return gpus;
}

QString builtArchOf(const Gpu &gpu) {
    const QStringList ids = gpu.hardwareId.split(u':');
    const Catalogue::Model *model = catalogue().byId(ids.value(1), ids.value(3));
    const QString arch = model ? model->arch : gpuOf(HipDevice{.name = gpu.name}).arch;
    return arch.isEmpty() ? gpu.arch : arch;
}

} // namespace tandem
