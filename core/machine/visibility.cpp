#include "core/machine/visibility.h"

#include "core/gpu/mask.h"
#include "core/machine/findings.h"

#include <algorithm>

namespace tandem {
namespace {

// On Windows a mask filters, and never reorders.
void applyMask(Visibility &visibility, const QString &name, const ProgramView &view) {
    visibility.variables += name;
    // On Windows the numbers also count the adapters that the runtime rejects.
    QList<std::optional<HipDevice>> numbered;
    for (const HipDevice &device : std::as_const(visibility.devices)) {
        if (view.isWindows)
            numbered.resize(std::max<qsizetype>(numbered.size(), device.mask()));
        numbered += device;
    }
    std::optional<QList<int>> indices = parseMask(view.variable(name).value_or(QString()), numbered.size());
    if (!indices) {
        visibility.isKnown = false;
        return;
    }
    if (view.isWindows)
        std::ranges::sort(*indices);
    QList<HipDevice> left;
    for (const int index : std::as_const(*indices)) {
        if (numbered[index])
            left += *numbered[index];
    }
    visibility.devices = left;
}

} // namespace

std::optional<QString> ProgramView::variable(const QString &name) const {
    // Windows hands on no empty variable; Linux does, and an empty mask hides every GPU.
    if (!isWindows) {
        for (const auto &[spelling, value] : machine.environment.user.entries()) {
            if (spelling == name)
                return value.text;
        }
        return std::nullopt;
    }
    const ShellEnvironment shell = machine.environment.newShell();
    return shell.contains(name.toUpper()) ? std::optional(shell.value(name.toUpper())) : std::nullopt;
}

const Stack *stackFor(const Placement &placement, const Arrangement &arrangement, const Machine &machine) {
    if (const Stack *own = arrangement.stackOf(placement, machine))
        return own;
    if (const Stack *listing = widestStack(machine, {placement.gpu}, false))
        return listing;
    const auto answering = std::ranges::find_if(machine.stacks, [](const Stack &stack) { return !stack.failure; });
    return answering == machine.stacks.end() ? nullptr : &*answering;
}

bool Visibility::shows(const Gpu &gpu) const {
    return std::ranges::any_of(devices, [&](const HipDevice &device) { return device.is(gpu); });
}

Visibility ProgramView::visibilityIn(const Stack &stack) const {
    Visibility visibility{.devices = stack.devices};
    if (!isWindows && variable("ROCR_VISIBLE_DEVICES"))
        applyMask(visibility, "ROCR_VISIBLE_DEVICES", *this);
    if (variable("HIP_VISIBLE_DEVICES"))
        applyMask(visibility, "HIP_VISIBLE_DEVICES", *this);
    else if (variable("CUDA_VISIBLE_DEVICES"))
        applyMask(visibility, "CUDA_VISIBLE_DEVICES", *this);
    return visibility;
}

bool ProgramView::isPalOff() const {
    return isWindows && variable("GPU_ENABLE_PAL") == QStringLiteral("0");
}

QString ProgramView::settingOf(const QString &name) const {
    const Scope scope = machine.environment.user.text(name).isEmpty() ? Scope::Machine : Scope::User;
    return name + u'=' + variable(name).value_or(QString()) + (isWindows ? " (" + scopeId(scope) + u')' : QString());
}

Findings judgeMasks(const ProgramView &view, const Arrangement &arrangement) {
    if (view.isPalOff())
        return {Finding::fail(kinds::gpuHiddenByEnvStateAll, {QStringLiteral("GPU_ENABLE_PAL")},
                              view.settingOf("GPU_ENABLE_PAL"))};
    Findings findings;
    bool someShow = false;
    for (const Placement &placement : arrangement.chosen()) {
        const Stack *stack = stackFor(placement, arrangement, view.machine);
        if (!stack || !stack->deviceFor(placement.gpu))
            continue;
        const Visibility visibility = view.visibilityIn(*stack);
        QStringList evidence;
        for (const QString &name : visibility.variables)
            evidence += view.settingOf(name);
        const QString names = visibility.variables.join(", ");
        if (!visibility.isKnown)
            return {Finding::skipped(kinds::maskNotJudged, {names}, evidence.join(u'\n'))};
        someShow |= visibility.shows(placement.gpu);
        if (!visibility.shows(placement.gpu)) {
            findings += Finding::warn(kinds::gpuHiddenByEnvState, {placement.gpu.name, names}, evidence.join(u'\n'))
                            .onGpu(placement.gpu.pci);
        }
    }
    for (Finding &finding : findings)
        finding.status = someShow ? Status::Warn : Status::Fail;
    return findings.isEmpty() && someShow ? Findings{Finding::pass(kinds::gpusVisible)} : findings;
}

} // namespace tandem
