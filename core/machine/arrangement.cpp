#include "core/machine/arrangement.h"

#include "core/gpu/catalogue.h"
#include "core/machine/findings.h"
#include "core/machine/machine.h"

#include <algorithm>

namespace tandem {
namespace {

constexpr int disabledByUser = 22;

Finding problemFinding(const Gpu &gpu) {
    const QString evidence = "Device Manager problem code " + QString::number(gpu.problemCode);
    switch (gpu.problemCode) {
    case 12:
        return Finding::fail(kinds::gpuNoResources, {gpu.name}, evidence);
    case 14:
        return Finding::fail(kinds::gpuNeedsRestart, {gpu.name}, evidence);
    case disabledByUser:
        return Finding::fail(kinds::gpuDisabled, {gpu.name}, evidence);
    default:
        return Finding::fail(kinds::gpuProblemCode, {gpu.name, gpu.problemCode}, evidence);
    }
}

bool isAdvisedAgainst(const Gpu &gpu) {
    return catalogue().unsupportedArchs.contains(gpu.arch) || catalogue().displayOnlyArchs.contains(gpu.arch);
}

// `isLastResort` ticks a GPU that the catalogue advises against, on a PC that has no better one.
Placement place(const Gpu &gpu, std::optional<bool> tick, bool isLastResort) {
    const bool isUnsupported = catalogue().unsupportedArchs.contains(gpu.arch);
    const bool isDisplayOnly = catalogue().displayOnlyArchs.contains(gpu.arch);
    const bool isAdvised = isLastResort || !isAdvisedAgainst(gpu);
    Placement placement{.gpu = gpu, .tickable = !gpu.arch.isEmpty()};
    placement.chosen = placement.tickable && tick.value_or(isAdvised && gpu.problemCode != disabledByUser);

    if (gpu.problemCode != 0) {
        placement.verdict = problemFinding(gpu);
        placement.verdict.status = placement.chosen ? Status::Fail : Status::Warn;
    } else if (gpu.arch.isEmpty()) {
        placement.verdict = Finding::warn(kinds::gpuUnknown, {gpu.name}, gpu.hardwareId);
    } else if (placement.chosen && isUnsupported) {
        placement.verdict = Finding::warn(kinds::gpuUnsupportedTried, {gpu.name, gpu.arch});
    } else if (placement.chosen) {
        placement.verdict = Finding::pass(kinds::gpuFound, {gpu.name}, gpu.arch + ", " + gpu.pci);
    } else if (isUnsupported) {
        placement.verdict = Finding::warn(kinds::gpuUnsupported, {gpu.name, gpu.arch});
    } else if (isDisplayOnly) {
        placement.verdict = Finding::skipped(kinds::gpuDisplayOnly, {gpu.name}, gpu.arch);
    } else {
        placement.verdict = Finding::skipped(kinds::gpuLeftOut, {gpu.name});
    }
    placement.verdict.gpu = gpu.pci;
    return placement;
}

QList<Placement> placeAll(const Machine &machine, const Settings &settings) {
    QList<GpuIdentity> ticked;
    for (const GpuTick &tick : settings.ticks)
        ticked += tick.gpu;
    const QList<qsizetype> places = matchGpus(ticked, machine.gpus);
    const auto tickOf = [&](qsizetype i) {
        const qsizetype tick = places.indexOf(i);
        return tick < 0 ? std::nullopt : std::optional(settings.ticks[tick].chosen);
    };
    QList<Placement> placements;
    for (qsizetype i = 0; i < machine.gpus.size(); ++i)
        placements += place(machine.gpus[i], tickOf(i), false);

    // A card that is unplugged, faulty, unknown or unticked is what the user came for, and nothing stands in for it.
    if (!std::ranges::all_of(machine.gpus, isAdvisedAgainst) || !absentGpus(settings, machine.gpus).isEmpty() ||
        std::ranges::any_of(placements, &Placement::chosen))
        return placements;
    // One that a runtime was asked for, and did not list, has been tried.
    const bool wasAsked = std::ranges::any_of(
        machine.stacks, [](const Stack &stack) { return !stack.loadedRuntime.isEmpty() && !stack.failure; });
    for (qsizetype i = 0; i < machine.gpus.size(); ++i)
        placements[i] = place(machine.gpus[i], tickOf(i), machine.gpus[i].listedByHip || !wasAsked);
    return placements;
}

struct SdkChoice {
    std::optional<Stack> sdk;
    std::optional<Finding> blocked;
    std::optional<Finding> doubt;

    /// Lower is better.
    [[nodiscard]] int rank() const { return !sdk ? 3 : blocked ? 2 : doubt ? 1 : 0; }
};

// With a pasted listing no runtime is asked, so an SDK can be chosen, but not recommended.
SdkChoice judgeSdk(const Stack &sdk, const QList<Gpu> &cards, bool wasAsked) {
    if (sdk.compiler.isEmpty())
        return {.blocked = Finding::fail(kinds::splitSdkIncomplete, {sdk.phrase()})};
    if (sdk.failure)
        return {sdk, Finding::fail(kinds::splitSdkUnsuitableBroken, {sdk.phrase()}, sdk.failure->evidence)};
    SdkChoice choice{sdk};
    for (const Gpu &card : cards) {
        if (wasAsked && !sdk.deviceFor(card))
            return {sdk, Finding::fail(kinds::splitSdkUnsuitable, {sdk.phrase(), card.name})};
        if (catalogue().byArch(card.arch) && !catalogue().sdkSupports(sdk.version, card.arch))
            choice.doubt = Finding::warn(kinds::splitSdkUnsuitableUnlisted, {sdk.phrase(), card.name});
    }
    return choice;
}

// The newest of the SDKs that suit the cards best.
SdkChoice sdkFor(const QList<Gpu> &cards, const Machine &machine, bool wasAsked) {
    QList<SdkChoice> choices;
    for (const Stack *sdk : machine.sdks())
        choices += judgeSdk(*sdk, cards, wasAsked);
    if (choices.isEmpty())
        return {.blocked = Finding::fail(kinds::splitNeedsSdk, {catalogue().hipSdkLink})};
    return *std::ranges::min_element(choices, {}, &SdkChoice::rank);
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
        return Finding::fail(kinds::noAmdGpu);
    if (chosen().isEmpty())
        return Finding::fail(kinds::noGpuChosen);
    return layout == Layout::Split && !sdk ? splitBlocked : std::nullopt;
}

void Arrangement::useDriver() {
    layout = Layout::Unified;
    for (Placement &placement : placements)
        placement.stack = Stack::Kind::Driver;
}

const Stack *Arrangement::stackOf(const Placement &placement, const Machine &machine) const {
    if (placement.stack == Stack::Kind::Sdk)
        return sdk ? &*sdk : nullptr;
    if (placement.stack == Stack::Kind::Driver) {
        const auto driver = std::ranges::find(machine.stacks, Stack::Kind::Driver, &Stack::kind);
        return driver == machine.stacks.end() ? nullptr : &*driver;
    }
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
    const SdkChoice choice = hasBothKinds ? sdkFor(cards, machine, !machine.isFromListing)
                                          : SdkChoice{.blocked = Finding::fail(kinds::splitNeedsBoth)};
    arrangement.sdk = choice.sdk;
    arrangement.splitBlocked = choice.blocked;
    arrangement.splitDoubt = choice.doubt;

    if (choice.rank() == 0 && !machine.isFromListing && chosen.size() == 2) {
        arrangement.recommended = Layout::Split;
        arrangement.recommendation = Finding::pass(kinds::layoutSplit, {cards.first().name, choice.sdk->phrase()});
    } else if (hasBothKinds && chosen.size() == 2) {
        arrangement.recommendation = Finding::pass(kinds::layoutUnifiedNoSdk, {cards.first().name});
    } else if (chosen.size() == 1) {
        arrangement.recommendation = Finding::pass(kinds::layoutUnifiedOneGpu);
    } else {
        arrangement.recommendation = Finding::pass(kinds::layoutUnified);
    }
    // With no SDK left, only the unified layout can work.
    if (choice.sdk && !machine.venv.rocmVersion().isEmpty() && !settings.layout &&
        settings.layoutAtSetUp.value_or(arrangement.recommended) != arrangement.recommended) {
        arrangement.recommended = *settings.layoutAtSetUp;
        arrangement.recommendation = Finding::pass(kinds::layoutKept);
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
