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

QString settingOf(const QString &name, const PcState &state) {
    const Scope scope = state.machine.environment.user.text(name).isEmpty() ? Scope::Machine : Scope::User;
    return name + u'=' + state.variable(name).value_or(QString()) +
           (state.isWindows() ? " (" + scopeId(scope) + u')' : QString());
}

Findings judgeMasks(const PcState &state) {
    if (isPalOff(state))
        return {Finding::fail("gpu-hidden-by-env/state-all", {QStringLiteral("GPU_ENABLE_PAL")},
                              settingOf("GPU_ENABLE_PAL", state))};
    Findings findings;
    bool someShow = false;
    for (const Placement &placement : state.arrangement.chosen()) {
        const Stack *stack = state.stackFor(placement);
        if (!stack || !stack->deviceFor(placement.gpu))
            continue;
        const Visibility visibility = visibilityIn(*stack, state);
        QStringList evidence;
        for (const QString &name : visibility.variables)
            evidence += settingOf(name, state);
        const QString names = visibility.variables.join(", ");
        if (!visibility.isKnown)
            return {Finding::skipped("mask-not-judged", {names}, evidence.join(u'\n'))};
        someShow |= visibility.shows(placement.gpu);
        if (!visibility.shows(placement.gpu)) {
            findings += Finding::warn("gpu-hidden-by-env/state", {placement.gpu.name, names}, evidence.join(u'\n'))
                            .about(placement.gpu.pci);
        }
    }
    for (Finding &finding : findings)
        finding.status = someShow ? Status::Warn : Status::Fail;
    return findings.isEmpty() && someShow ? Findings{Finding::pass("gpus-visible")} : findings;
}

QString builtArchOf(const Gpu &gpu) {
    const QStringList ids = gpu.hardwareId.split(u':');
    const Catalogue::Model *model = catalogue().byId(ids.value(1), ids.value(3));
    const QString arch = model ? model->arch : gpuOf(HipDevice{.name = gpu.name}).arch;
    return arch.isEmpty() ? gpu.arch : arch;
}

} // namespace tandem
