#include "core/update/trial.h"

#include "core/base/log.h"
#include "core/gpu/findings.h"
#include "core/launch/findings.h"
#include "core/python/findings.h"
#include "core/python/installer.h"
#include "core/setup/step.h"
#include "core/update/findings.h"
#include "core/update/notes.h"
#include "core/validation/findings.h"

#include <algorithm>

namespace tandem {
namespace {

// ROCm's own tests take minutes and can only warn, so they run once, with the unpacking.
StepReport runChecks(const Settings &settings, const Host &host, const Task &task) {
    SetupRequest request{.settings = settings, .selection = {checkIds()}};
    request.selection.checks.removeAll("rocm-test");
    // It is the venv that is on trial, whether or not the goals need it.
    request.settings.goals = {};
    return prepareStep(Step::Validate, host, request, task);
}

Findings withStatus(Findings findings, Status status) {
    findings.removeIf([status](const Finding &finding) { return finding.status != status; });
    return findings;
}

// A GPU that was pulled out or that others had filled, or a full disk, says nothing about the release.
bool blamesRelease(const Finding &failure) {
    return !failure.is(kinds::gpuLost) && !failure.is(kinds::gpuOutOfMemory) &&
           !failure.evidence.contains("[Errno 28]") && !failure.evidence.contains("[WinError 112]");
}

Findings reject(const Findings &failures, const Settings &settings, Host &host) {
    if (std::ranges::none_of(failures, blamesRelease))
        return failures;
    const QString version = readVenv(host, venvFolder(settings.root)).rocmVersion();
    const Result<> noted = editUpdateNotes(host, [&version](UpdateNotes &notes) {
        if (!notes.failed.contains(version))
            notes.failed += version;
    });
    if (!noted)
        logLine(noted.error().message());
    QStringList checks;
    for (const Finding &failure : failures)
        checks += failure.check.isEmpty() ? failure.id : checkTitle(failure.check);
    checks.removeDuplicates();
    return failures + Findings{Finding::fail(kinds::updateBrokeChecks, {version, checks.join(", ")})};
}

} // namespace

Findings brokenSince(const Findings &before, const Findings &after) {
    Findings broken = withStatus(after, Status::Fail);
    broken.removeIf([&](const Finding &failure) {
        return std::ranges::any_of(before, [&](const Finding &earlier) {
            if (failure.check.isEmpty())
                return earlier.id == failure.id && earlier.status == Status::Fail;
            return earlier.check == failure.check && earlier.gpu == failure.gpu &&
                   (earlier.status == Status::Fail || earlier.is(kinds::checkNotRun));
        });
    });
    // An operation of PyTorch's that is unavailable only warns, but one that worked must go on working.
    const auto operationOf = [](const Finding &finding) { return finding.evidence.section(u'\n', 0, 0); };
    for (Finding trouble : withStatus(after, Status::Warn)) {
        const bool workedBefore = std::ranges::any_of(before, [&](const Finding &earlier) {
            return earlier.is(kinds::torchCorrect) && earlier.gpu == trouble.gpu &&
                   operationOf(earlier).split(", ").contains(operationOf(trouble));
        });
        trouble.status = Status::Fail;
        if (trouble.is(kinds::torchFailed) && workedBefore)
            broken += trouble;
    }
    return broken;
}

OperationRecord describe(const CheckBeforeUpdate &) {
    return {
        "check-before-update",
        {"Plan", QT_TRANSLATE_NOOP("Plan", "Test each GPU and measure its speed, to have something to compare with")},
        Undo::NotNeeded};
}

Findings perform(const CheckBeforeUpdate &action, Host &host, const Task &task) {
    const StepReport report = runChecks(action.settings, host, task);
    if (task.isCancelled() || !report.arrangement)
        return task.isCancelled() ? Findings{Finding::cancelled()} : report.findings;
    *action.trial = {.before = report.findings, .runBefore = runOf(report.machine, report.findings)};
    storeRun(host, action.trial->runBefore);
    return {};
}

OperationRecord describe(const CheckAfterUpdate &) {
    return {"check-after-update",
            {"Plan", QT_TRANSLATE_NOOP("Plan", "Test each GPU again, and go back if a check that passed now fails")},
            Undo::NotNeeded};
}

Findings perform(const CheckAfterUpdate &action, Host &host, const Task &task) {
    UpdateTrial &trial = *action.trial;
    const Findings unpacked = perform(TestRocm{venvFolder(action.settings.root), action.archs}, host, task);
    if (task.isCancelled())
        return {Finding::cancelled()};
    if (const Findings failures = withStatus(unpacked, Status::Fail); !failures.isEmpty())
        return failures.first().is(kinds::rocmSdkFailed) ? reject(failures, action.settings, host) : failures;
    const StepReport report = runChecks(action.settings, host, task);
    if (task.isCancelled() || !report.arrangement)
        return task.isCancelled() ? Findings{Finding::cancelled()} : report.findings;
    // It has no results, so nothing shows that it still works.
    for (const GpuResult &tested : trial.runBefore.gpus) {
        if (matchGpus({tested.gpu}, report.machine.gpus).first() < 0)
            return {Finding::fail(kinds::gpuLost, {tested.name}).onGpu(tested.gpu.pci)};
    }
    if (const Findings broken = brokenSince(trial.before, report.findings); !broken.isEmpty())
        return reject(broken, action.settings, host);

    trial.after = report.findings;
    trial.runAfter = runOf(report.machine, report.findings);
    // No failure may come from here, or the update would be taken back.
    return withStatus(unpacked + report.findings, Status::Warn);
}

Findings concludeUpdate(const UpdateTrial &trial, Host &host) {
    storeRun(host, trial.runAfter);
    if (const Result<> noted =
            editUpdateNotes(host, [&](UpdateNotes &notes) { notes.failed.removeAll(trial.runAfter.rocm); });
        !noted)
        logLine(noted.error().message());
    Findings findings{Finding::pass(kinds::updated, {trial.runAfter.rocm, trial.runBefore.rocm})};
    findings += compareSpeeds(trial.runBefore, trial.runAfter);
    const Findings standing = withStatus(trial.after, Status::Fail);
    return standing.isEmpty() ? findings : findings + standing << Finding::warn(kinds::failedBeforeUpdate);
}

} // namespace tandem
