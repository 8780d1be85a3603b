#include "core/gpu/mask.h"
#include "core/ollama/findings.h"
#include "core/ollama/memory.h"
#include "core/ollama/server_log.h"
#include "core/ollama/variables.h"

#include <algorithm>

namespace tandem {
namespace {

using namespace ollama;
using Reason = DroppedGpu::Reason;

const QString downloadLink = QStringLiteral("https://ollama.com/download");

// The lines that drop a GPU name it in different ways, or not at all.
bool wasDropped(const OllamaState &state, const Gpu &gpu, Reason reason) {
    return std::ranges::any_of(state.dropped, [&](const DroppedGpu &one) {
        const bool isByArch = one.gpu.pci.isEmpty() && (one.gpu.arch.isEmpty() || one.gpu.arch == gpu.arch);
        return one.reason == reason && (isByArch || findListed({one.gpu}, gpu));
    });
}

bool mayHide(const QString &mask, const Gpu &gpu, const Stack *numbering) {
    const HipDevice *device = numbering ? numbering->deviceFor(gpu) : nullptr;
    const std::optional<QList<int>> shown =
        device ? parseMask(mask, numbering->devices.last().mask() + 1) : std::nullopt;
    return !mask.isEmpty() && !(shown && shown->contains(device->mask()));
}

// With no reason in the log, there is no finding.
std::optional<Finding> whyLeftOut(const OllamaState &state, const Gpu &gpu, const Stack *numbering) {
    if (wasDropped(state, gpu, Reason::Integrated) && gpu.kind == GpuKind::Integrated) {
        const QString evidence = igpuName + u'=' + state.settings.value(igpuName);
        return state.gpus.isEmpty() ? Finding::warn(kinds::ollamaIgpuDroppedState, {gpu.title()}, evidence)
                                    : Finding::warn(kinds::ollamaGpuLeftOutIntegrated, {gpu.title()}, evidence);
    }
    if (wasDropped(state, gpu, Reason::NoKernels))
        return Finding::warn(kinds::ollamaGpuLeftOutKernels, {gpu.title(), gpu.arch});
    if (wasDropped(state, gpu, Reason::DriverTooOld))
        return Finding::warn(kinds::ollamaGpuLeftOutDriver, {gpu.title()});
    if (const QString library = valueOf(state.settings, libraryName); !library.isEmpty())
        return Finding::warn(kinds::ollamaGpuLeftOutLibrary, {gpu.title(), library}, libraryName + u'=' + library);
    for (const QString &mask : maskNames) {
        if (const QString value = valueOf(state.settings, mask); mayHide(value, gpu, numbering))
            return Finding::warn(kinds::ollamaGpuLeftOutHidden, {gpu.title(), mask}, mask + u'=' + value);
    }
    return std::nullopt;
}

Findings judgeGpus(const OllamaState &state, const QList<Gpu> &gpus, const Stack *numbering) {
    Findings findings;
    for (const Gpu &gpu : gpus) {
        if (const OllamaGpu *admitted = findListed(state.gpus, gpu)) {
            const TypedArguments<QString, QString, Bytes> arguments{gpu.title(), admitted->library,
                                                                    Bytes{admitted->available}};
            findings += Finding::pass(kinds::ollamaGpuAdmitted, arguments).onGpu(gpu.pci);
            // Only its debug log tells of a ROCm that crashed.
            const bool isExplained = whyLeftOut(state, gpu, numbering) || !canChooseGpu(state.version);
            if (admitted->library == u"Vulkan" && !isExplained)
                findings += Finding::warn(kinds::ollamaGpuOnVulkan, {gpu.title()}).onGpu(gpu.pci);
        } else if (std::optional<Finding> why = whyLeftOut(state, gpu, numbering)) {
            why->status = state.gpus.isEmpty() ? Status::Fail : Status::Warn;
            findings += why->onGpu(gpu.pci);
        } else if (!state.gpus.isEmpty()) {
            findings += (wasDropped(state, gpu, Reason::DiscoveryFailed)
                             ? Finding::warn(kinds::ollamaGpuLeftOutFailed, {gpu.title()})
                             : Finding::warn(kinds::ollamaGpuLeftOut, {gpu.title()}))
                            .onGpu(gpu.pci);
        }
    }
    // With no GPU left to it, each one that has no finding by now is one that it failed to start.
    if (state.gpus.isEmpty() && findings.size() < gpus.size())
        findings += Finding::fail(kinds::ollamaCpuFallbackState, {}, "inference compute: library=cpu");
    return findings;
}

Findings judgeRoom(const OllamaState &state, const ShellEnvironment &settings) {
    Findings findings;
    if (numberOf(settings, limitName) == 1) {
        findings += Finding::warn(kinds::ollamaModelEvictedState, {}, limitName + "=1");
    } else if (const auto rivals = findRivals(state)) {
        const Sizing sizing = Sizing::of(state.settings, state.defaultContext);
        findings += Finding::warn(kinds::ollamaModelEvictedStateMemory,
                                  {Bytes{sizing.needOf(rivals->first)}, Bytes{sizing.needOf(rivals->second)}},
                                  "context length " + QString::number(sizing.context));
    }
    if (switchOf(settings, "OLLAMA_SCHED_SPREAD").value_or(false))
        findings += Finding::warn(kinds::ollamaSpreads);
    return findings;
}

} // namespace

Findings judgeOllama(const OllamaState &state, const QList<Gpu> &gpus, const StoredEnvironment &environment,
                     const Stack *numbering) {
    if (state.trouble)
        return {*state.trouble};
    if (!state.installed)
        return {Finding::skipped(kinds::ollamaNotInstalled, {downloadLink})};
    Findings findings{state.running ? Finding::pass(kinds::ollamaRunning, {state.version, state.address}, state.program)
                                    : Finding::skipped(kinds::ollamaNotRunning, {}, state.program)};
    if (state.isOpenToNetwork)
        findings += Finding::warn(kinds::ollamaOpenToNetwork);
    if (state.running)
        findings += state.hasLog ? judgeGpus(state, gpus, numbering) : Findings{Finding::skipped(kinds::ollamaNoLog)};
    return findings + judgeRoom(state, state.hasLog ? state.settings : environment.newShell());
}

} // namespace tandem
