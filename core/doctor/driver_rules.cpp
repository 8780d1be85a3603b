#include "core/base/win_path.h"
#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/gpu/driver_needs.h"
#include "core/gpu/findings.h"
#include "core/setup/findings.h"

#include <algorithm>

namespace tandem::rules {
namespace {

constexpr qint64 tinyCarveOut = qint64{512} << 20;
// An even split is advised; three quarters for the GPU leaves too little to load a model through.
constexpr qint64 largestCarveOutRatio = 2;
constexpr int usualTdrDelay = 2;

const Adapter *adapterOf(const Gpu &gpu, const Examination &state) {
    const QList<Adapter> &adapters = state.machine.devices.adapters;
    const auto adapter = std::ranges::find(adapters, gpu.pci, &Adapter::pci);
    return adapter == adapters.end() ? nullptr : &*adapter;
}

// Without a driver, nothing else can be said of a GPU.
bool lacksDriver(const Gpu &gpu, const Examination &state) {
    return adapterOf(gpu, state) && gpu.driverVersion.isEmpty() && !gpu.listedByHip;
}

Findings judgeWindowsDrivers(const Examination &state, const StepFindings &steps) {
    Findings findings = steps.withIds({kinds::driverMissing.findingId(), kinds::driverFound.findingId()});
    for (Finding &finding : findings) {
        const qsizetype place = placeOf(state.machine.gpus, finding.gpu);
        if (finding.status == Status::Warn && place >= 0 && state.arrangement.placements[place].chosen)
            finding.status = Status::Fail;
    }
    return findings;
}

Findings judgeLinuxDrivers(const Examination &state) {
    const bool isWsl = state.clues().health.system == SystemKind::Wsl;
    const QString device = isWsl ? "/dev/dxg" : "/dev/kfd";
    const QList<Gpu> &gpus = state.machine.gpus;
    Findings findings;
    for (const Gpu &gpu : gpus) {
        if (lacksDriver(gpu, state))
            findings += Finding::fail(kinds::driverMissingLinux, {gpu.name}).onGpu(gpu.pci);
        else if (!gpu.driverVersion.isEmpty())
            findings += Finding::pass(kinds::driverFound, {gpu.name, gpu.driverVersion}).onGpu(gpu.pci);
    }
    if (outcomeOf(findings) == Outcome::Failed || (gpus.isEmpty() && !isWsl) ||
        std::ranges::any_of(gpus, &Gpu::listedByHip))
        return findings;
    if (state.clues().health.gpuDevice == Health::GpuDevice::Denied)
        findings += Finding::fail(kinds::gpuDeviceDenied, {device});
    else if (state.clues().health.gpuDevice == Health::GpuDevice::Missing)
        findings += isWsl ? Finding::fail(kinds::driverMissingWsl, {}, device)
                          : Finding::fail(kinds::gpuDeviceMissing, {device});
    else if (isWsl && std::ranges::any_of(state.machine.stacks, [](const Stack &stack) { return !stack.failure; }))
        findings +=
            Finding::fail(kinds::noHipDeviceWsl, {},
                          "HSA_ENABLE_DXG_DETECTION=" + state.view().variable("HSA_ENABLE_DXG_DETECTION").value_or(""));
    return findings;
}

// Programs that bring no runtime, as Ollama and llama.cpp, need the driver's of their own generation.
std::optional<Finding> judgeDriversRuntime(const Gpu &gpu, const Stack &stack, const Examination &state) {
    const auto own = std::ranges::find(state.machine.stacks, Stack::Kind::Driver, &Stack::kind);
    const QString wanted = winpath::fileName(stack.runtime);
    if (own == state.machine.stacks.end() || winpath::key(winpath::fileName(own->runtime)) >= winpath::key(wanted))
        return std::nullopt;
    return Finding::warn(kinds::driverMismatchStateRuntime, {gpu.name, wanted, catalogue().driverLink}, own->runtime);
}

std::optional<Finding> judgeDriverVersion(const Gpu &gpu, const Stack *stack, const Examination &state) {
    if (!adapterOf(gpu, state) || !state.isWindows())
        return std::nullopt;
    if (std::optional<Finding> old =
            judgeDriverAge(gpu, state.machine.devices.adapters, state.machine.venv.rocmVersion()))
        return old;
    return stack ? judgeDriversRuntime(gpu, *stack, state) : std::nullopt;
}

Findings judgeChosenGpus(const Examination &state, bool isDriverAtFault) {
    Findings findings;
    for (const Placement &placement : state.arrangement.chosen()) {
        const Gpu &gpu = placement.gpu;
        if (gpu.problemCode != 0 || lacksDriver(gpu, state))
            continue;
        const Stack *stack = stackFor(placement, state.arrangement, state.machine);
        const bool isUnseen =
            stack && !stack->failure && !stack->deviceFor(gpu) && !state.view().isPalOff() && !isDriverAtFault;
        if (std::optional<Finding> mismatch = judgeDriverVersion(gpu, stack, state)) {
            mismatch->status = isUnseen ? Status::Fail : Status::Warn;
            findings += mismatch->onGpu(gpu.pci);
        } else if (isUnseen) {
            findings += Finding::fail(kinds::noHipDevice, {gpu.name, stack->phrase()}, stack->runtime).onGpu(gpu.pci);
        }
    }
    return findings;
}

Finding judgeResets(const Examination &state) {
    const Health &health = state.clues().health;
    if (!health.resets)
        return Finding::skipped(kinds::gpuResetsUnknown);
    if (health.resets->isEmpty())
        return Finding::pass(kinds::gpuResetsNone);
    const int count = static_cast<int>(health.resets->size());
    const QString evidence = health.resets->join(u'\n');
    return state.isWindows()
               ? Finding::warn(kinds::gpuResetOrFaultState,
                               {count, resetDays, health.tdrDelay > 0 ? health.tdrDelay : usualTdrDelay}, evidence)
               : Finding::warn(kinds::gpuResetOrFaultStateLinux, {count}, evidence);
}

// Linux lends an iGPU system memory freely, so there a small share is the usual advice.
Findings judgeCarveOuts(const Examination &state) {
    const QList<Placement> chosen = state.arrangement.chosen();
    const qint64 rest = state.clues().health.memory;
    Findings findings;
    for (const Placement &placement : chosen) {
        const Gpu &gpu = placement.gpu;
        const Adapter *adapter = adapterOf(gpu, state);
        if (gpu.kind != GpuKind::Integrated || !adapter || adapter->memory <= 0)
            continue;
        const Bytes share{adapter->memory};
        if (share.count <= tinyCarveOut && state.isWindows() && chosen.size() == 1)
            findings += Finding::warn(kinds::igpuMemorySplitStateSmall, {gpu.name, share}).onGpu(gpu.pci);
        else if (rest > 0 && share.count > largestCarveOutRatio * rest)
            findings += Finding::warn(kinds::igpuMemorySplitState, {gpu.name, share, Bytes{rest}}).onGpu(gpu.pci);
    }
    return findings;
}

Findings judgeLeftOut(const Examination &state) {
    Findings findings;
    for (const Placement &placement : state.arrangement.placements) {
        // The table of unsupported GPUs is that of Windows.
        const bool worksHere =
            !state.isWindows() && placement.gpu.listedByHip && placement.verdict.status == Status::Warn;
        if (!placement.chosen && placement.gpu.problemCode == 0 && !worksHere)
            findings += placement.verdict;
    }
    return findings;
}

} // namespace

Findings driver(const Examination &state, const StepFindings &steps) {
    Findings findings = state.isWindows()
                            ? steps.withIds({kinds::windowsTooOld.findingId(), kinds::windows10.findingId(),
                                             kinds::windowsVersion.findingId()}) +
                                  judgeWindowsDrivers(state, steps)
                            : judgeLinuxDrivers(state);
    const bool isDeviceShut = !state.isWindows() && state.clues().health.gpuDevice != Health::GpuDevice::Usable;
    findings += judgeChosenGpus(state, isDeviceShut && outcomeOf(findings) == Outcome::Failed);
    return findings + judgeLeftOut(state) + Findings{judgeResets(state)} + judgeCarveOuts(state);
}

} // namespace tandem::rules
