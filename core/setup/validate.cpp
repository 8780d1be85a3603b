#include "core/setup/steps.h"

#include "core/base/contexts.h"
#include "core/base/findings.h"
#include "core/base/parallel.h"
#include "core/gpu/catalogue.h"
#include "core/gpu/findings.h"
#include "core/launch/findings.h"
#include "core/logs/findings.h"
#include "core/machine/visibility.h"
#include "core/python/torch.h"
#include "core/python/version.h"
#include "core/setup/findings.h"
#include "core/topology/findings.h"
#include "core/validation/findings.h"
#include "core/validation/gpu_checks.h"
#include "core/validation/tool_checks.h"
#include "core/validation/torch_check.h"

#include <algorithm>

namespace tandem::steps {
namespace {

using Group = Check::Group;

// One chosen GPU on its way through the checks.
struct Subject {
    Placement placement;
    const Stack *stack = nullptr;
    bool isSelected = false;
    Findings findings;

    [[nodiscard]] const Gpu &gpu() const { return placement.gpu; }
    [[nodiscard]] bool isListed() const { return findings.first().status == Status::Pass; }
    [[nodiscard]] bool isSound() const { return isListed() && outcomeOf(findings) == Outcome::Done; }
};

Finding judgeRuntime(const Subject &subject, const Venv &venv) {
    const Stack *stack = subject.stack;
    if (subject.gpu().problemCode != 0)
        return subject.placement.verdict;
    if (!stack)
        return Finding::fail(kinds::venvNotReady, {venv.folder});
    if (stack->failure)
        return *stack->failure;
    const HipDevice *device = stack->deviceFor(subject.gpu());
    if (!device)
        return Finding::fail(kinds::noHipDevice, {subject.gpu().name, stack->phrase()}, stack->runtime);
    if (stack->compiler.isEmpty())
        return Finding::fail(kinds::kernelNotCompiled, {stack->phrase()}, "no hiprtc beside " + stack->runtime);
    // The probe's kernels are compiled on the spot and would pass, but the maths libraries would have none.
    if (stack->kind == Stack::Kind::Venv && !venv.hasKernelsFor(device->arch))
        return Finding::fail(kinds::archNotInBuild, {subject.gpu().title()},
                             device->arch + " is not in " + venv.packages.keys().filter("rocm").join(", "));
    return Finding::pass(kinds::runtimeListsGpu, {stack->phrase()}, stack->loadedRuntime);
}

void checkAlone(Subject &subject, const CheckSelection &selection, const Context &context) {
    if (!subject.isListed()) {
        QStringList owed = wantedIn(selection, Group::Listing) + wantedIn(selection, Group::Probe);
        owed.removeAll("runtime");
        subject.findings += notRun(owed, subject.gpu());
        return;
    }
    if (selection.wants("architecture"))
        subject.findings += judgeArchitecture(subject.gpu(), *subject.stack->deviceFor(subject.gpu()));
    subject.findings +=
        checkGpu(context.host, *subject.stack, subject.gpu(), wantedIn(selection, Group::Probe), context.task);
}

// Before GPUs are tested together, each must have shown that it can copy and compute alone.
CheckSelection ownChecks(const Subject &subject, CheckSelection selection, bool joinsOthers) {
    if (!subject.isSelected)
        selection.checks = QStringList{"runtime"};
    if (joinsOthers && !selection.checks.isEmpty())
        selection.checks += {"copy", "kernel"};
    return selection;
}

// A GPU that has failed alone is left out, so that it cannot make a sound one look bad.
Findings checkSoundOnesTogether(const QList<Subject> &subjects, const Machine &machine, const Context &context) {
    const QStringList checks = wantedIn(context.request.selection, Group::Across);
    Findings findings;
    QList<Gpu> sound;
    for (const Subject &subject : subjects) {
        if (subject.isSound())
            sound += subject.gpu();
        else
            findings += notRun(checks, subject.gpu());
    }
    context.task.report(StepText::tr("Testing the GPUs together"));
    findings += checkAcross(context.host, machine, sound, checks, context.task);
    return findings;
}

Findings checkTools(const QList<Subject> &subjects, const Venv &venv, const Context &context) {
    const CheckSelection &selection = context.request.selection;
    Findings findings;
    QList<Gpu> onVenv;
    for (const Subject &subject : subjects) {
        if (!subject.isSelected || (subject.stack && subject.stack->kind == Stack::Kind::System))
            continue;
        const bool usesSdk = subject.placement.stack == Stack::Kind::Sdk;
        const QStringList checks = wantedIn(selection, usesSdk ? Group::Sdk : Group::Venv);
        if (!subject.isSound()) {
            findings += notRun(checks, subject.gpu());
        } else if (selection.defersTools) {
            for (const QString &check : checks)
                findings += Finding::skipped(kinds::checkPending).forCheck(check, subject.gpu().pci);
        } else if (usesSdk) {
            const GpuTarget target{subject.gpu(), *subject.stack, venv,
                                   subject.stack->deviceFor(subject.gpu())->mask()};
            findings += checkSdkTools(context.host, target, checks, context.task);
        } else {
            onVenv += subject.gpu();
        }
    }
    return findings + checkVenvTools(context.host, venv, onVenv, wantedIn(selection, Group::Venv),
                                     context.request.freshRocmTest, context.task);
}

// It is the venv's PyTorch that reaches a GPU, also one whose stack is the SDK.
Findings checkTorchOn(const Subject &subject, const Machine &machine, const Context &context) {
    const CheckSelection &selection = context.request.selection;
    if (!subject.isSelected || !selection.wants("torch") || torchBuildOf(machine.venv) == TorchBuild::Absent)
        return {};
    if (!subject.isSound())
        return notRun({"torch"}, subject.gpu());
    if (selection.defersTools)
        return {Finding::skipped(kinds::checkPending).forCheck("torch", subject.gpu().pci)};
    context.task.report(StepText::tr("Checking: %1").arg(checkTitle("torch")));
    return checkTorch(context.host, machine.venv, machine.venvStack(), subject.gpu(), context.task);
}

// The driver's runtime compiles nothing. Ollama and the apps bring their own, so one that does not load stops nobody.
Findings checkOnDriver(const Placement &placement, const Stack *driver, const Context &context) {
    const Gpu &gpu = placement.gpu;
    const CheckSelection &selection = context.request.selection;
    if (gpu.problemCode != 0)
        return {placement.verdict.forCheck("runtime", gpu.pci)};
    const HipDevice *device = driver ? driver->deviceFor(gpu) : nullptr;
    if (!device) {
        const QString why =
            driver && driver->failure ? driver->failure->message() + u'\n' + driver->failure->evidence : QString();
        return {Finding::warn(kinds::driverCannotTest, {gpu.name}, why).forCheck("runtime", gpu.pci)};
    }
    Findings findings{
        Finding::pass(kinds::runtimeListsGpu, {driver->phrase()}, driver->loadedRuntime).forCheck("runtime", gpu.pci)};
    if (selection.wants("architecture"))
        findings += judgeArchitecture(gpu, *device);
    return findings + checkGpu(context.host, *driver, gpu,
                               selection.wants("copy") ? QStringList{"copy"} : QStringList(), context.task);
}

// `only` is the address of the one GPU to check, if there is one.
Findings checkAllOnDriver(const StepReport &report, const QString &only, const Context &context) {
    Findings findings;
    for (const Placement &placement : report.arrangement->chosen()) {
        if (only.isEmpty() || only == placement.gpu.pci)
            findings += checkOnDriver(placement, report.arrangement->stackOf(placement, report.machine), context);
    }
    return findings;
}

Findings checkAllOnRocm(const StepReport &report, const QString &only, const Context &context) {
    const Machine &machine = report.machine;
    QList<Subject> subjects;
    for (const Placement &placement : report.arrangement->chosen()) {
        Subject subject{.placement = placement, .stack = report.arrangement->stackOf(placement, machine)};
        subject.findings += judgeRuntime(subject, machine.venv).forCheck("runtime", placement.gpu.pci);
        subject.isSelected = only.isEmpty() || only == placement.gpu.pci;
        subjects += subject;
    }

    // Each job writes its own subject.
    QList<std::function<void()>> jobs;
    const CheckSelection &selection = context.request.selection;
    const bool areJoined = subjects.size() > 1 && !wantedIn(selection, Group::Across).isEmpty();
    for (Subject &subject : subjects)
        jobs += [&, one = &subject] { checkAlone(*one, ownChecks(*one, selection, areJoined), context); };
    if (const Result<> ran = runTogether(jobs); !ran)
        return {ran.error()};

    Findings findings = areJoined ? checkSoundOnesTogether(subjects, machine, context) : Findings();
    findings += checkTools(subjects, machine.venv, context);
    for (const Subject &subject : std::as_const(subjects)) {
        if (subject.isSelected)
            findings += subject.findings + checkTorchOn(subject, machine, context);
    }
    return findings;
}

// The checks lift every mask, so they pass on a GPU that no other program sees.
Findings hiddenGpus(const StepReport &report) {
    Findings findings = judgeMasks({report.machine, report.machine.isWindowsPc}, *report.arrangement);
    findings.removeIf([](const Finding &finding) { return !finding.is(kinds::gpuHiddenByEnvLog); });
    return findings;
}

Findings unmetDemands(const CheckSelection &selection, const Findings &findings) {
    Findings unmet;
    for (const QString &check : selection.isDemanded ? selection.checks : QStringList()) {
        Findings own = findings;
        own.removeIf([&](const Finding &finding) { return finding.check != check; });
        if (own.isEmpty() || std::ranges::count(own, Status::Skipped, &Finding::status) > 0)
            unmet += Finding::fail(kinds::checkDidNotRun, {check});
    }
    return unmet;
}

} // namespace

Findings judgeSetUp(const StepReport &report, const Settings &settings) {
    const Venv &venv = report.machine.venv;
    Findings findings;
    if (!settings.needsRocm())
        return findings;
    if (!venv.unfinished.isEmpty() || venv.isTorn)
        findings +=
            Finding::fail(kinds::venvNotReady, {venv.folder}, "an install was cut off: " + venv.unfinished.join(u' '));
    else if (!venv.damaged.isEmpty())
        findings += Finding::fail(kinds::packagesDamagedState, {venv.damaged.join(", ")}, venv.folder);
    for (const KnownGpu &absent : absentGpus(settings, report.machine.gpus))
        findings += Finding::warn(kinds::gpuUnplugged, {absent.name}, absent.gpu.pci);
    const QList<qsizetype> known = placesOfKnownGpus(settings, report.machine.gpus);
    for (qsizetype i = 0; i < report.machine.gpus.size() && !known.isEmpty(); ++i) {
        const Placement &placement = report.arrangement->placements[i];
        if (placement.chosen && !known.contains(i))
            findings += Finding::warn(kinds::gpuNotSetUp, {placement.gpu.name}).onGpu(placement.gpu.pci);
    }
    // The probe's own kernels escape that fault, so no check would show it.
    const QString version = venv.rocmVersion();
    if (report.arrangement->archs().size() > 1 && !version.isEmpty() &&
        isOlderVersion(version, catalogue().mixedGpusFrom))
        findings += Finding::warn(kinds::rocmMixesUpGpus, {version, catalogue().mixedGpusFrom});
    return findings;
}

void validate(StepReport &report, const Context &context) {
    const Machine &machine = report.machine;
    const bool isOnDriver = !context.request.settings.needsRocm() && machine.isWindowsPc;
    if (isOnDriver)
        report.arrangement->useDriver();
    report.findings += judgeSetUp(report, context.request.settings) + hiddenGpus(report);
    if (const std::optional<Finding> obstacle = report.arrangement->obstacle()) {
        report.findings += *obstacle;
        return;
    }
    if (!context.host.isWindowsPc() && machine.stacks.isEmpty()) {
        report.findings += Finding::fail(kinds::noRuntime);
        return;
    }

    const QString &name = context.request.selection.gpu;
    const Result<Placement> only = findGpu(name, *report.arrangement, context.request.settings, machine.gpus);
    if (!name.isEmpty() && (!only || !only->chosen)) {
        report.findings.prepend(only ? Finding::fail(kinds::gpuNotInUse, {only->gpu.title()}) : only.error());
        return;
    }

    const CheckSelection &selection = context.request.selection;
    const QString pci = name.isEmpty() ? QString() : only->gpu.pci;
    context.task.report(StepText::tr("Testing each GPU"));
    Findings findings = isOnDriver ? checkAllOnDriver(report, pci, context) : checkAllOnRocm(report, pci, context);
    for (const QString &check : selection.checks) {
        if (std::ranges::count(findings, check, &Finding::check) == 0)
            findings += Finding::skipped(kinds::checkDoesNotApply, {check});
    }
    if (context.task.isCancelled()) {
        // What was cut short is still owed.
        for (Finding &finding : findings)
            finding = finding.is(kinds::cancelled)
                          ? Finding::skipped(kinds::checkNotRun).forCheck(finding.check, finding.gpu)
                          : finding;
        findings += Finding::cancelled();
    }
    if (outcomeOf(findings) == Outcome::Done)
        findings += unmetDemands(selection, findings);
    report.findings += findings;
    sortByCheck(report.findings, machine.gpus);
}

} // namespace tandem::steps
