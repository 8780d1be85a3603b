#include "core/apps/judge.h"
#include "core/apps/remedies.h"
#include "core/gpu/catalogue.h"

#include "core/apps/findings.h"
#include "core/apps/kinds.h"
#include "core/gpu/mask.h"

#include <algorithm>

namespace tandem::apps {
namespace {

const QStringList maskNames{"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"};

QStringList deviceFlagsIn(const QStringList &flags, const Kind &kind) {
    QStringList found;
    for (const QString &flag : flags) {
        if (kind.gpuFlags.contains(flag.section(u'=', 0, 0)))
            found += flag.section(u'=', 0, 0);
    }
    return found;
}

Finding judgeTorch(const App &app, const Machine &machine) {
    if (app.usesZluda || usesDirectMl(app))
        return Finding::pass(kinds::appUsesLayer, {app.name, app.usesZluda ? "ZLUDA" : "DirectML"});
    if (app.torchBuild == TorchBuild::Absent)
        return Finding::warn(kinds::appWithoutTorch, {app.name});
    // Only a repair leaves a note of its index.
    if (app.torchBuild == TorchBuild::Other)
        return Finding::warn(app.python.index.isEmpty() ? kinds::appOnCpu : kinds::appOnCpuAgain,
                             {app.name, app.torch});
    const Gpu *gpu = gpuTakenBy(app, machine);
    if (!gpu)
        return Finding::skipped(kinds::appGpuUnknown, {app.name, app.torch});
    const TypedArguments<QString, QString, QString> facts{app.name, app.torch, gpu->name};
    const std::optional<bool> hasKernels = hasKernelsFor(app, *gpu);
    const bool missesCard = !app.pin && gpu->kind == GpuKind::Integrated &&
                            std::ranges::count(machine.gpus, GpuKind::Discrete, &Gpu::kind) > 0;
    const Finding finding = !hasKernels.value_or(true) ? Finding::warn(kinds::appLacksKernels, facts)
                            : missesCard               ? Finding::warn(kinds::appWouldUseIgpu, facts)
                            : hasKernels               ? Finding::pass(kinds::appWouldUse, facts)
                                                       : Finding::skipped(kinds::appWouldUseUntried, facts);
    return finding.onGpu(gpu->pci);
}

} // namespace

bool usesDirectMl(const App &app) {
    return app.torchBuild == TorchBuild::Other && app.python.packages.contains("torch-directml");
}

bool canBeChecked(const App &app) {
    return app.hasPython() && !app.isGone && !app.usesZluda && !usesDirectMl(app) &&
           app.torchBuild != TorchBuild::Absent;
}

Finding refusalWithoutPython(const App &app) {
    return app.isGone ? Finding::fail(kinds::appGone, {app.name, app.path})
                      : Finding::fail(kinds::appHasOwnEngine, {app.name});
}

const Gpu *pinnedGpu(const AppPin &pin, const QList<Gpu> &gpus) {
    const qsizetype place = matchGpus(QList<GpuIdentity>{pin.gpu} + pin.others, gpus).first();
    return place < 0 ? nullptr : &gpus[place];
}

const Gpu *gpuTakenBy(const App &app, const Machine &machine) {
    if (app.pin)
        return judgeOverrides(app, app.pin->arguments).isEmpty() ? pinnedGpu(*app.pin, machine.gpus) : nullptr;
    const Kind &kind = kindTable().byId(app.kind);
    const Stack *stack = widestStack(machine, machine.gpus, false);
    if (!stack || !deviceFlagsIn(app.flags, kind).isEmpty())
        return nullptr;
    ShellEnvironment variables = machine.environment.newShell();
    variables.insert(app.variables);
    QList<HipDevice> visible = stack->devices;
    const QString mask = variables.value(maskNames[variables.value(maskNames[0]).isEmpty() ? 1 : 0]);
    if (!mask.isEmpty()) {
        const std::optional<QList<int>> shown = parseMask(mask, visible.last().mask() + 1);
        visible.removeIf([&](const HipDevice &device) { return !shown || !shown->contains(device.mask()); });
    }
    QList<const Gpu *> inOrder;
    for (const HipDevice &device : std::as_const(visible)) {
        const auto gpu = std::ranges::find_if(machine.gpus, [&](const Gpu &one) { return device.is(one); });
        if (gpu != machine.gpus.end())
            inOrder += &*gpu;
    }
    if (kind.prefersCard && mask.isEmpty())
        std::ranges::stable_partition(inOrder, [](const Gpu *gpu) { return gpu->kind == GpuKind::Discrete; });
    return inOrder.value(0);
}

const Gpu *strongestGpu(const QList<Gpu> &gpus) {
    const auto best = std::ranges::max_element(
        gpus, {}, [](const Gpu &gpu) { return std::pair(gpu.kind == GpuKind::Discrete, gpu.memory); });
    return best == gpus.end() ? nullptr : &*best;
}

std::optional<bool> hasKernelsFor(const App &app, const Gpu &gpu) {
    if (app.torchBuild != TorchBuild::Rocm)
        return false;
    // Only the packages of AMD's indexes name their GPUs.
    const QStringList names = app.python.packages.keys();
    const bool namesGpus = names.contains("rocm-sdk-libraries") || (!names.filter("rocm-sdk-libraries-gfx").isEmpty() &&
                                                                    catalogue().byArch(gpu.arch) != nullptr);
    return namesGpus && !gpu.arch.isEmpty() ? std::optional(torchHasKernelsFor(app.python, gpu.arch)) : std::nullopt;
}

bool needsRepairFor(const App &app, const Gpu &gpu) {
    return app.hasPython() && !app.usesZluda && !usesDirectMl(app) && !hasKernelsFor(app, gpu).value_or(true);
}

QStringList overridingMasks(const App &app) {
    QStringList names = needsOwnStart(keptRemedies(app), app) ? QStringList() : maskNames;
    names.removeIf([&app](const QString &name) { return !app.variables.contains(name); });
    return names;
}

std::optional<int> maskByFlag(const App &app) {
    const QStringList words = (app.flags + app.pin.value_or(AppPin()).arguments).join(u'=').split(u'=');
    for (const QString &flag : kindTable().byId(app.kind).maskFlags) {
        bool isNumber = false;
        const int mask = words.value(words.lastIndexOf(flag) + 1).toInt(&isNumber);
        if (isNumber && words.contains(flag))
            return mask;
    }
    return std::nullopt;
}

Findings judgeOverrides(const App &app, const QStringList &arguments) {
    QStringList overrides = deviceFlagsIn(app.flags + arguments, kindTable().byId(app.kind));
    for (const QString &name : overridingMasks(app))
        overrides += name + u'=' + app.variables.value(name);
    overrides.removeDuplicates();
    return overrides.isEmpty() ? Findings()
                               : Findings{Finding::warn(kinds::appOverridesPin, {app.name, overrides.join(", ")})};
}

Findings judgeApp(const App &app, const Machine &machine) {
    if (app.isGone)
        return {Finding::warn(kinds::appGone, {app.name, app.path})};
    if (!app.hasPython())
        return {Finding::skipped(app.kind == u"lemonade" ? kinds::appHasOwnEngineLemonade : kinds::appHasOwnEngine,
                                 {app.name})};
    if (!app.pin)
        return {judgeTorch(app, machine)};
    Findings findings{judgeTorch(app, machine)};
    if (!pinnedGpu(*app.pin, machine.gpus)) {
        findings.removeIf([](const Finding &finding) { return finding.is(kinds::appGpuUnknown); });
        findings += Finding::warn(kinds::appGpuUnplugged, {app.name, app.pin->gpuName});
    }
    if (!app.missingShortcuts.isEmpty())
        findings += Finding::warn(kinds::appShortcutMissing, {app.name}, app.missingShortcuts.join(u'\n'));
    for (const Remedy &remedy : keptRemedies(app))
        findings += Finding::pass(kinds::appKeepsRemedy, {remedy.phrase()});
    return findings + judgeOverrides(app, app.pin->arguments);
}

} // namespace tandem::apps
