#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/launch/findings.h"
#include "core/machine/findings.h"
#include "core/setup/findings.h"
#include "core/topology/tables.h"

#include <algorithm>

namespace tandem::rules {
namespace {

Findings judgeDocks(const Examination &state, const StepFindings &steps) {
    Findings findings = steps.withIds({kinds::dockWithoutGpu.findingId()});
    // An empty dock may be meant; a card's sound without its GPU never is.
    const bool hasLoneAudio = std::ranges::any_of(state.machine.devices.docks, &Dock::showsAudioOnly);
    for (Finding &finding : findings)
        finding.status = hasLoneAudio || state.machine.gpus.isEmpty() ? Status::Fail : Status::Warn;
    return findings;
}

Findings judgeGpus(const Examination &state) {
    Findings findings;
    for (const Placement &placement : state.arrangement.placements) {
        const Gpu &gpu = placement.gpu;
        const QString link = linkText(gpu) + (gpu.docked == true ? ", USB4" : "");
        if (gpu.problemCode != 0)
            findings += placement.verdict;
        else if (gpu.kind == GpuKind::Discrete && hasFewLanes(gpu.link))
            findings += Finding::warn(kinds::linkNarrowState, {gpu.name, gpu.link.width, gpu.link.maxWidth}, link)
                            .onGpu(gpu.pci);
        else
            findings += Finding::pass(kinds::gpuAttached, {gpu.name}, gpu.pci + ", " + link).onGpu(gpu.pci);
    }
    return findings;
}

Findings judgeStaleEntries(const Examination &state) {
    Findings findings;
    for (const Adapter &absent : state.clues().health.absentAdapters) {
        const bool hasMoved = std::ranges::any_of(state.machine.devices.adapters, [&](const Adapter &present) {
            return present.isAmd() && present.device == absent.device;
        });
        const QString evidence = "PCI\\VEN_1002&DEV_" + absent.device + ", not connected";
        const Finding finding = hasMoved ? Finding::warn(kinds::gpuStaleEntry, {absent.name}, evidence)
                                         : Finding::warn(kinds::gpuStaleEntryAbsent, {absent.name}, evidence);
        if (!findings.contains(finding))
            findings += finding;
    }
    return findings;
}

} // namespace

Findings transport(const Examination &state, const StepFindings &steps) {
    Findings findings = judgeDocks(state, steps);
    // Under WSL2 only a runtime can see a GPU, so there the driver's layer says why there is none.
    if (state.machine.gpus.isEmpty() && state.clues().health.system != SystemKind::Wsl)
        findings += steps.withIds({kinds::noAmdGpu.findingId()}).value(0, Finding::fail(kinds::noAmdGpu));
    return findings + judgeGpus(state) + steps.withIds({kinds::gpuUnplugged.findingId()}) + judgeStaleEntries(state);
}

} // namespace tandem::rules
