#include "core/base/win_path.h"
#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/gpu/catalogue.h"
#include "core/gpu/findings.h"
#include "core/host/findings.h"
#include "core/launch/findings.h"
#include "core/machine/findings.h"
#include "core/setup/findings.h"
#include "core/topology/findings.h"
#include "core/validation/gpu_checks.h"

#include <algorithm>

namespace tandem::rules {
namespace {

constexpr double fullShare = 0.9;

// In the order of the machine's stacks. The layout has its own copy of its SDK, so they are matched by their files.
QList<const Stack *> stacksInUse(const Examination &state) {
    QList<const Stack *> stacks;
    for (const Stack &stack : state.machine.stacks) {
        if (std::ranges::any_of(state.arrangement.chosen(), [&](const Placement &placement) {
                const Stack *own = stackFor(placement, state.arrangement, state.machine);
                return own && own->runtime == stack.runtime;
            }))
            stacks += &stack;
    }
    return stacks;
}

Findings judgeStacks(const Examination &state) {
    const QList<Stack> &stacks = state.machine.stacks;
    if (stacks.isEmpty() && !state.isWindows() &&
        (!state.machine.gpus.isEmpty() || state.clues().health.system == SystemKind::Wsl))
        return {Finding::fail(kinds::noRuntimeLinux)};
    const QList<const Stack *> inUse = stacksInUse(state);
    Findings findings;
    for (const Stack &stack : stacks) {
        if (stack.kind == Stack::Kind::Venv && crashesForLackOfKernels(state))
            continue;
        Findings own;
        // The driver's runtime has sentences of its own.
        const bool isExplained = stack.kind == Stack::Kind::Driver && stack.failure;
        for (auto library = state.clues().missingImports.begin(); library != state.clues().missingImports.end();
             ++library) {
            if (!isExplained && winpath::same(winpath::parent(library.key()), winpath::parent(stack.runtime)))
                own += Finding::fail(kinds::gpuDllMissingState, {library.key(), library->join(", "), stack.phrase()});
        }
        if (stack.failure && stack.failure->is(kinds::runtimeBlocked))
            own += Finding::fail(kinds::appControlBlockState, {stack.phrase()}, stack.failure->evidence);
        else if (stack.failure && own.isEmpty())
            own += *stack.failure;
        for (Finding &finding : own)
            finding.status = stopsSetUp(stack, stacks) || inUse.contains(&stack) ? Status::Fail : Status::Warn;
        if (own.isEmpty())
            own += Finding::pass(kinds::runtimeListed, {stack.phrase(), static_cast<int>(stack.devices.size())},
                                 stack.runtime);
        for (const Finding &finding : std::as_const(own)) {
            if (!findings.contains(finding))
                findings += finding;
        }
    }
    return findings;
}

// Windows looks in System32 before Path, so Path cannot choose a runtime.
Findings judgeWinners(const Examination &state) {
    Findings findings;
    for (const Stack *stack : stacksInUse(state)) {
        const auto winner = std::ranges::find_if(state.clues().runtimeCopies, [&](const QString &copy) {
            return winpath::same(winpath::fileName(copy), winpath::fileName(stack->runtime));
        });
        if (winner == state.clues().runtimeCopies.end())
            continue;
        const QString theirs = state.clues().libraryVersions.value(winpath::key(*winner));
        const QString own = state.clues().libraryVersions.value(winpath::key(stack->runtime));
        const Finding finding =
            theirs.isEmpty() || own.isEmpty() || theirs == own
                ? Finding::pass(kinds::runtimeByName, {*winner}, theirs)
                : Finding::warn(kinds::hipDllShadowedState, {*winner, stack->phrase(), winpath::parent(stack->runtime)},
                                *winner + ": " + theirs + u'\n' + stack->runtime + ": " + own);
        if (!findings.contains(finding))
            findings += finding;
    }
    return findings;
}

Findings judgeBlas(const Examination &state) {
    Findings findings;
    for (const Placement &placement : state.arrangement.chosen()) {
        const Gpu &gpu = placement.gpu;
        const Stack *stack = state.arrangement.stackOf(placement, state.machine);
        if (!stack || !state.clues().blas.contains(stack->runtime) ||
            (stack->kind == Stack::Kind::Venv && !state.machine.venv.hasKernelsFor(gpu.arch)))
            continue;
        const BlasKernels kernels = state.clues().blas.value(stack->runtime);
        if (!kernels.archs.contains(gpu.arch)) {
            findings += Finding::fail(kinds::blasKernelsMissingState, {gpu.name, gpu.arch, stack->phrase()},
                                      kernels.folder + ": " + kernels.archs.join(", "))
                            .onGpu(gpu.pci);
        }
    }
    return findings;
}

Findings judgeCompiler(const Examination &state) {
    const SystemInfo system = state.machine.system.value_or(SystemInfo());
    if (!state.isWindows()) {
        const QString &gcc = state.clues().health.gccWithoutHeaders;
        return gcc.isEmpty() ? Findings() : Findings{Finding::warn(kinds::cppHeadersMissingStateLinux, {gcc})};
    }
    if (system.msvcVersion.isEmpty() || system.windowsSdkVersion.isEmpty()) {
        return {Finding::warn(kinds::cppHeadersMissingState, {},
                              system.msvcVersion.isEmpty() ? "no MSVC toolset" : "no Windows SDK")};
    }
    Findings findings;
    for (const Stack &stack : state.machine.stacks) {
        if (catalogue().isMsvcTooNew(system.msvcVersion, stack.version))
            findings += Finding::warn(kinds::msvcTooNewState, {system.msvcVersion, stack.phrase()});
    }
    return findings.isEmpty() ? Findings{Finding::pass(kinds::msvcFound, {system.msvcVersion})} : findings;
}

Findings judgeMemory(const Examination &state) {
    Findings findings;
    for (const Placement &placement : state.arrangement.chosen()) {
        const Gpu &gpu = placement.gpu;
        const qint64 used = state.clues().usedBytes.value(gpu.pci);
        if (gpu.kind == GpuKind::Discrete && gpu.memory > 0 &&
            static_cast<double>(used) > fullShare * static_cast<double>(gpu.memory))
            findings +=
                Finding::warn(kinds::outOfGpuMemoryState, {gpu.name, Bytes{used}, Bytes{gpu.memory}}).onGpu(gpu.pci);
    }
    return findings;
}

Findings judgePairs(const Examination &state) {
    if (!state.clues().exchange)
        return {};
    const Exchange &exchange = *state.clues().exchange;
    if (exchange.failure && exchange.failure->is(kinds::gpuOutOfMemory))
        return {Finding::skipped(kinds::exchangeNotTried, {}, exchange.failure->evidence)};
    if (exchange.failure)
        return {Finding::fail(kinds::peerAccessUnavailableStateFails, {}, exchange.failure->evidence)};
    Findings findings;
    for (const Finding &arrival : judgeExchange(exchange.pairs, state.machine.gpus)) {
        if (arrival.status == Status::Fail)
            findings += Finding::of(kinds::multiGpuGarbageState, Status::Fail, arrival.arguments, arrival.evidence)
                            .onGpu(arrival.gpu);
        else if (arrival.status == Status::Warn)
            findings += arrival.forCheck({}, arrival.gpu);
    }
    if (!findings.isEmpty())
        return findings;
    const auto direct = static_cast<int>(std::ranges::count_if(exchange.pairs, &GpuPair::isDirect));
    return {direct == 0 ? Finding::pass(kinds::peerAccessUnavailableState)
                        : Finding::pass(kinds::peerAccess, {direct, static_cast<int>(exchange.pairs.size())})};
}

} // namespace

Findings runtime(const Examination &state, const StepFindings &steps) {
    Findings findings =
        steps.withIds({kinds::vcRuntimeMissing.findingId(), kinds::vcRuntimeFound.findingId()}) + judgeStacks(state);
    const Findings policy = steps.withIds({kinds::appControlBlock.findingId(), kinds::appControlEvaluating.findingId(),
                                           kinds::appControlOff.findingId()});
    if (std::ranges::count(findings, kinds::appControlBlock.findingId(), &Finding::id) == 0)
        findings += policy;
    findings +=
        judgeWinners(state) + steps.withIds({kinds::splitNeedsSdk.findingId(), kinds::splitSdkIncomplete.findingId()});
    if (state.isWindows())
        findings += packages(state, steps);
    return findings + judgeBlas(state) + judgePairs(state) + judgeMemory(state) + judgeCompiler(state);
}

} // namespace tandem::rules
