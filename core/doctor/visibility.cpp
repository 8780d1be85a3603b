#include "core/doctor/visibility.h"

#include "core/gpu/catalogue.h"
#include "core/gpu/identify.h"

#include <algorithm>

namespace tandem {
namespace {

// A mask ends at its first entry that is no valid index. On Windows it filters, and never reorders.
void applyMask(Visibility &visibility, const QString &name, const PcState &state) {
    const QString mask = state.variable(name).value_or(QString());
    visibility.variables += name;
    if (mask.contains("GPU-")) {
        visibility.isKnown = false;
        return;
    }
    // On Windows the numbers also count the adapters that the runtime rejects.
    QList<std::optional<HipDevice>> numbered;
    for (const HipDevice &device : std::as_const(visibility.devices)) {
        if (state.isWindows())
            numbered.resize(std::max<qsizetype>(numbered.size(), device.mask()));
        numbered += device;
    }
    QList<int> indices;
    for (const QString &entry : mask.split(u',')) {
        const int index = entry.toInt();
        if (entry != QString::number(index) || index < 0 || index >= numbered.size())
            break;
        if (!indices.contains(index))
            indices += index;
    }
    if (state.isWindows())
        std::ranges::sort(indices);
    QList<HipDevice> left;
    for (const int index : std::as_const(indices)) {
        if (numbered[index])
            left += *numbered[index];
    }
    visibility.devices = left;
}

} // namespace

bool Visibility::shows(const Gpu &gpu) const {
    return std::ranges::any_of(devices, [&](const HipDevice &device) { return device.is(gpu); });
}

Visibility visibilityIn(const Stack &stack, const PcState &state) {
    Visibility visibility{.devices = stack.devices};
    if (!state.isWindows() && state.variable("ROCR_VISIBLE_DEVICES"))
        applyMask(visibility, "ROCR_VISIBLE_DEVICES", state);
    if (state.variable("HIP_VISIBLE_DEVICES"))
        applyMask(visibility, "HIP_VISIBLE_DEVICES", state);
    else if (state.variable("CUDA_VISIBLE_DEVICES"))
        applyMask(visibility, "CUDA_VISIBLE_DEVICES", state);
    return visibility;
}

bool isPalOff(const PcState &state) {
    return state.isWindows() && state.variable("GPU_ENABLE_PAL") == QStringLiteral("0");
}

QString builtArchOf(const Gpu &gpu) {
    const QStringList ids = gpu.hardwareId.split(u':');
    const Catalogue::Model *model = catalogue().byId(ids.value(1), ids.value(3));
    const QString arch = model ? model->arch : gpuOf(HipDevice{.name = gpu.name}).arch;
    return arch.isEmpty() ? gpu.arch : arch;
}

} // namespace tandem
