#include "core/logs/wordings.h"

#include "core/logs/findings.h"

namespace tandem::logs {

const FindingKind<> *wordingFor(const Cause &cause, const LogOrigin &origin) {
    struct Wordings {
        const FindingKind<> *onLinux;
        const FindingKind<> *inWsl = onLinux;
    };
    static const Wordings all[] = {
        {&kinds::igpuPickedLogLinux, &kinds::igpuPickedLogWsl},
        {&kinds::archNotInBuildLogLinux},
        {&kinds::blasKernelsMissingLogLinux},
        {&kinds::gpuHiddenByEnvLogLinux},
        {&kinds::noHipDeviceLogLinux, &kinds::noHipDeviceLogWsl},
        {&kinds::gpuDllMissingLogLinux},
        {&kinds::gpuResetOrFaultLogLinux},
        {&kinds::cppHeadersMissingLogLinux},
        {&kinds::torchNotRocmLogLinux},
        {&kinds::torchPackagesMismatchedLogLinux},
        {&kinds::pythonVersionUnsupportedLogLinux},
        {&kinds::wrongPackageIndexLogLinux},
        {&kinds::proxyMisconfiguredLogLinux},
        {&kinds::diskFullLogLinux},
        {&kinds::ollamaIgpuDroppedLogLinux},
        {&kinds::ollamaModelEvictedLogLinux},
        {&kinds::igpuMemorySplitLogLinux, &kinds::igpuMemorySplitLogWsl},
        {&kinds::hipStartCrashLogLinux},
        {&kinds::nativeCrashLogLinux},
        {&kinds::torchSeesNoGpuLogLinux},
        {&kinds::indexLacksDependencyLogLinux},
        {&kinds::rocmPackagesMismatchedLogLinux},
        {&kinds::attentionKernelMissingLogLinux},
    };
    for (const Wordings &one : all) {
        if (origin.isLinux() && one.onLinux->findingId() == cause.kind->findingId() &&
            cause.kind != &kinds::blasKernelsMissingLogFellBack)
            return origin.system == LogOrigin::System::Wsl ? one.inWsl : one.onLinux;
    }
    return nullptr;
}

} // namespace tandem::logs
