#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/fetch/findings.h"
#include "core/gpu/findings.h"
#include "core/host/app_control.h"
#include "core/host/findings.h"
#include "core/launch/findings.h"
#include "core/python/findings.h"
#include "core/python/torch.h"
#include "core/setup/findings.h"
#include "core/setup/steps.h"
#include "core/validation/findings.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem::rules {
namespace {

// pip unpacks each wheel in TEMP, and keeps a copy of it in its cache.
constexpr qint64 scratchNeeded = qint64{5} << 30;

QString listOf(const Venv &venv, const QRegularExpression &names) {
    QStringList lines;
    for (const QString &name : venv.packages.keys().filter(names))
        lines += name + u' ' + venv.packages.value(name);
    return lines.join(u'\n');
}

Finding judgeVenv(const Examination &state, const StepFindings &steps) {
    const Venv &venv = state.machine.venv;
    if (!state.clues().lostPython.isEmpty())
        return Finding::fail(kinds::venvMovedState, {venv.folder, state.clues().lostPython});
    if (venv.exists && !venv.pythonWorks)
        return Finding::fail(kinds::venvBrokenState, {venv.folder}, venv.trouble);
    if (const Findings broken = steps.withIds({kinds::venvNotReady.findingId()}); !broken.isEmpty())
        return broken.first();
    if (venv.rocmVersion().isEmpty())
        return Finding::skipped(kinds::rocmNotInstalled, {state.request.settings.root});
    if (!state.machine.venvStack())
        return Finding::fail(kinds::venvNotReady, {venv.folder}, "no amdhip64 in " + venv.sitePackages);
    if (const Findings damaged = steps.withIds({kinds::packagesDamaged.findingId()}); !damaged.isEmpty())
        return damaged.first();
    return Finding::pass(kinds::venvWorks, {venv.rocmVersion(), venv.folder});
}

Findings judgeKernels(const Examination &state) {
    static const QRegularExpression kernels("^(rocm|amd-torch|torch$)");
    const Venv &venv = state.machine.venv;
    Findings findings;
    for (const Placement &placement : venv.rocmVersion().isEmpty() ? QList<Placement>() : state.arrangement.chosen()) {
        const Gpu &gpu = placement.gpu;
        const QString evidence = listOf(venv, kernels);
        if (!venv.hasKernelsFor(gpu.arch) && crashesForLackOfKernels(state))
            findings += Finding::fail(kinds::archNotInBuildCrash, {gpu.name, gpu.arch},
                                      evidence + u'\n' + state.machine.venvStack()->failure->evidence)
                            .onGpu(gpu.pci);
        else if (!venv.hasKernelsFor(gpu.arch))
            findings += Finding::fail(kinds::archNotInBuild, {gpu.title()}, gpu.arch + u'\n' + evidence).onGpu(gpu.pci);
        else if (torchBuildOf(venv) == TorchBuild::Rocm && !torchHasKernelsFor(venv, gpu.arch))
            findings += Finding::fail(kinds::archNotInBuildState, {gpu.name, gpu.arch}, evidence).onGpu(gpu.pci);
    }
    return findings;
}

Findings judgeTorch(const Examination &state) {
    static const QRegularExpression family("^(torch(vision|audio)?|rocm)$");
    static const QRegularExpression dllMissing(R"(WinError 126\b|Could not find module)");
    static const QRegularExpression winError(R"(WinError (\d+))");
    const Venv &venv = state.machine.venv;
    const QString version = venv.packages.value("torch");
    if (torchBuildOf(venv) == TorchBuild::Absent)
        return {};
    if (torchBuildOf(venv) == TorchBuild::Other)
        return {Finding::fail(kinds::torchNotRocmState, {version}, listOf(venv, family))};
    if (const QStringList others = foreignCompanions(venv); !others.isEmpty())
        return {Finding::fail(kinds::torchPackagesMismatchedState, {version, others.join(", ")}, listOf(venv, family))};
    if (app_control::isError(winError.match(state.clues().torchError).captured(1).toInt()))
        return {Finding::fail(kinds::appControlBlockState, {"PyTorch " + version}, state.clues().torchError)};
    if (state.clues().torchError.contains(dllMissing))
        return {Finding::fail(kinds::gpuDllMissingStateTorch, {}, state.clues().torchError)};
    // Versions that may not go together are blamed only once an import has failed.
    QStringList suspects = unprovenCompanions(venv);
    suspects.removeIf([&](const QString &one) { return !state.clues().torchError.contains(one.section(u' ', 0, 0)); });
    suspects += otherRocmThanTorchs(venv);
    if (!state.clues().torchError.isEmpty() && !suspects.isEmpty())
        return {Finding::fail(kinds::torchPackagesMismatchedState, {version, suspects.join(", ")},
                              state.clues().torchError)};
    if (!state.clues().torchError.isEmpty())
        return {Finding::fail(kinds::torchImportFails, {}, state.clues().torchError)};
    if (state.clues().torchDistributed == false)
        return {Finding::warn(kinds::torchDistributedMissingState, {version})};
    return {Finding::pass(kinds::torchIsRocm, {version})};
}

Findings judgeSpace(const Examination &state) {
    Findings findings{steps::judgeDisk(state.machine, state.request.settings)};
    const bool isToldAlready = findings.first().status != Status::Pass;
    for (auto drive = state.clues().scratchSpace.begin(); drive != state.clues().scratchSpace.end(); ++drive) {
        const bool isRoots = state.request.settings.root.startsWith(drive.key(), Qt::CaseInsensitive);
        if (state.needsPackages() && *drive < scratchNeeded && !(isRoots && isToldAlready))
            findings += Finding::warn(kinds::diskFullState, {drive.key(), Bytes{*drive}});
    }
    return findings;
}

Findings judgeIndex(const Examination &state) {
    if (!state.clues().indexAnswer)
        return {};
    Finding answer = *state.clues().indexAnswer;
    if (!answer.is(kinds::indexUnreachable))
        return {answer};
    const QList<std::pair<QString, QString>> proxies = proxiesOf(state);
    if (!proxies.isEmpty())
        return {Finding::fail(kinds::proxyMisconfiguredStateDead, {proxies.first().first}, answer.evidence)};
    // A PC that is offline is not broken.
    answer.status = Status::Warn;
    return {answer};
}

} // namespace

bool crashesForLackOfKernels(const Examination &state) {
    const Stack *own = state.machine.venvStack();
    return own && own->failure && own->failure->is(kinds::probeCrashed) &&
           !state.machine.venv.rocmVersion().isEmpty() &&
           std::ranges::any_of(state.arrangement.chosen(), [&](const Placement &placement) {
               return !state.machine.venv.hasKernelsFor(placement.gpu.arch);
           });
}

Findings packages(const Examination &state, const StepFindings &steps) {
    if (!state.request.settings.needsRocm() && !state.machine.venv.exists)
        return judgeIndex(state);
    Findings findings{judgeVenv(state, steps)};
    if (state.machine.earlierSdkFailure)
        findings += *state.machine.earlierSdkFailure;
    findings += judgeKernels(state) + judgeTorch(state) + steps.withIds({kinds::rocmMixesUpGpus.findingId()});
    findings += steps.withIds({kinds::pythonVersionUnsupported.findingId(), kinds::pythonMissing.findingId(),
                               kinds::pythonNotWorking.findingId(), kinds::pythonFound.findingId()});
    return findings + judgeSpace(state) + judgeIndex(state);
}

} // namespace tandem::rules
