#include "core/machine/arrangement.h"

#include "core/gpu/catalogue.h"
#include "core/machine/machine.h"

#include <algorithm>

namespace tandem {
namespace {

constexpr int disabledByUser = 22;

Finding problemFinding(const Gpu &gpu) {
    const QString evidence = "Device Manager problem code " + QString::number(gpu.problemCode);
    switch (gpu.problemCode) {
    case 12:
        return Finding::fail("gpu-no-resources", {gpu.name}, evidence);
    case 14:
        return Finding::fail("gpu-needs-restart", {gpu.name}, evidence);
    case disabledByUser:
        return Finding::fail("gpu-disabled", {gpu.name}, evidence);
    default:
        return Finding::fail("gpu-problem-code", {gpu.name, gpu.problemCode}, evidence);
    }
}

Placement place(const Gpu &gpu, std::optional<bool> tick) {
    const bool isUnsupported = catalogue().unsupportedArchs.contains(gpu.arch);
    const bool isDisplayOnly = catalogue().displayOnlyArchs.contains(gpu.arch);
    // The driver outranks the table: a GPU that HIP lists may be tried.
    Placement placement{.gpu = gpu, .tickable = !gpu.arch.isEmpty() && (!isUnsupported || gpu.listedByHip)};
    placement.chosen =
        placement.tickable && tick.value_or(!isUnsupported && !isDisplayOnly && gpu.problemCode != disabledByUser);

    if (gpu.problemCode != 0) {
        placement.verdict = problemFinding(gpu);
        placement.verdict.status = placement.chosen ? Status::Fail : Status::Warn;
    } else if (gpu.arch.isEmpty()) {
        placement.verdict = Finding::warn("gpu-unknown", {gpu.name}, gpu.hardwareId);
    } else if (placement.chosen) {
        placement.verdict = Finding::pass("gpu-found", {gpu.name, gpu.arch}, gpu.pci);
    } else if (isUnsupported) {
        placement.verdict = Finding::warn("gpu-unsupported", {gpu.name, gpu.arch});
    } else if (isDisplayOnly) {
        placement.verdict = Finding::skipped("gpu-display-only", {gpu.name, gpu.arch});
    } else {
        placement.verdict = Finding::skipped("gpu-left-out", {gpu.name});
    }
    placement.verdict.gpu = gpu.pci;
    return placement;
}

QList<Placement> placeAll(const Machine &machine, const Settings &settings) {
    QList<GpuIdentity> ticked;
    for (const GpuTick &tick : settings.ticks)
        ticked += tick.gpu;
    const QList<qsizetype> places = matchGpus(ticked, machine.gpus);
    QList<Placement> placements;
    for (qsizetype i = 0; i < machine.gpus.size(); ++i) {
        const qsizetype tick = places.indexOf(i);
        placements += place(machine.gpus[i], tick < 0 ? std::nullopt : std::optional(settings.ticks[tick].chosen));
    }
    return placements;
}

// The newest SDK that supports every one of the cards and can compile for them.
Result<Stack> sdkFor(const QList<Gpu> &cards, const Machine &machine) {
    if (machine.sdks().isEmpty())
        return Finding::fail("split-needs-sdk", {catalogue().hipSdkLink});
    std::optional<Finding> reason;
    for (const Stack *sdk : machine.sdks()) {
        const auto stranger = std::ranges::find_if_not(
            cards, [&](const Gpu &card) { return catalogue().sdkSupports(sdk->version, card.arch); });
        if (stranger == cards.end() && !sdk->compiler.isEmpty())
            return *sdk;
        reason = reason.value_or(stranger == cards.end()
                                     ? Finding::fail("split-sdk-incomplete", {sdk->phrase()})
                                     : Finding::fail("split-sdk-unsuitable", {sdk->phrase(), stranger->name}));
    }
    return *reason;
}

} // namespace

QList<Placement> Arrangement::chosen() const {
    QList<Placement> taking = placements;
    taking.removeIf([](const Placement &placement) { return !placement.chosen; });
    return taking;
}

QList<Gpu> Arrangement::chosenGpus() const {
    QList<Gpu> gpus;
    for (const Placement &placement : chosen())
        gpus += placement.gpu;
    return gpus;
}

QStringList Arrangement::archs() const {
    QStringList names;
    for (const Placement &placement : chosen())
        names += placement.gpu.arch;
    names.removeDuplicates();
    return names;
}

std::optional<Finding> Arrangement::obstacle() const {
    if (placements.isEmpty())
        return Finding::fail("no-amd-gpu");
    if (chosen().isEmpty())
        return Finding::fail("no-gpu-chosen");
    return layout == Layout::Split ? splitBlocked : std::nullopt;
}

const Stack *Arrangement::stackOf(const Placement &placement, const Machine &machine) const {
    if (placement.stack == Stack::Kind::Sdk)
        return sdk ? &*sdk : nullptr;
    const auto system = std::ranges::find(machine.stacks, Stack::Kind::System, &Stack::kind);
    return system == machine.stacks.end() ? machine.venvStack() : &*system;
}

Arrangement arrange(const Machine &machine, const Settings &settings) {
    Arrangement arrangement{.placements = placeAll(machine, settings)};
    const QList<Placement> chosen = arrangement.chosen();
    QList<Gpu> cards;
    for (const Placement &placement : chosen) {
        if (placement.gpu.kind == GpuKind::Discrete)
            cards += placement.gpu;
    }
    const bool hasBothKinds = !cards.isEmpty() && cards.size() < chosen.size();
    const Result<Stack> sdk = hasBothKinds ? sdkFor(cards, machine) : Finding::fail("split-needs-both");
    if (sdk)
        arrangement.sdk = *sdk;
    else
        arrangement.splitBlocked = sdk.error();

    if (sdk && chosen.size() == 2) {
        arrangement.recommended = Layout::Split;
        arrangement.recommendation = Finding::pass("layout-split", {cards.first().name, sdk->phrase()});
    } else if (hasBothKinds && chosen.size() == 2) {
        arrangement.recommendation = Finding::pass("layout-unified-no-sdk", {cards.first().name});
    } else if (chosen.size() == 1) {
        arrangement.recommendation = Finding::pass("layout-unified-one-gpu");
    } else {
        arrangement.recommendation = Finding::pass("layout-unified");
    }
    // While one of the two is unplugged, the other works as it would on its own.
    const bool isHalfAway = !hasBothKinds && !absentGpus(settings, machine.gpus).isEmpty();
    arrangement.layout = isHalfAway ? Layout::Unified : settings.layout.value_or(arrangement.recommended);
    for (Placement &placement : arrangement.placements) {
        if (arrangement.layout == Layout::Split && placement.gpu.kind == GpuKind::Discrete)
            placement.stack = Stack::Kind::Sdk;
    }
    return arrangement;
}

} // namespace tandem
