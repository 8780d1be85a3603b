#include "core/setup/steps.h"

#include "core/gpu/catalogue.h"
#include "core/gpu/probe_client.h"
#include "core/launch/findings.h"
#include "core/setup/findings.h"

#include <QCoreApplication>

#include <algorithm>

namespace tandem {
namespace {

Findings judgeDocks(const Devices &devices) {
    const bool mayHaveDockedGpu = std::ranges::any_of(devices.adapters, [](const Adapter &adapter) {
        const Catalogue::Model *model = catalogue().byId(adapter.device, adapter.revision);
        return adapter.docked.value_or(!model || model->kind == GpuKind::Discrete);
    });
    for (const Dock &dock : devices.docks) {
        if (dock.showsAudioOnly || !mayHaveDockedGpu)
            return {Finding::warn(kinds::dockWithoutGpu, {}, dock.name)};
    }
    return {};
}

Findings judgeRuntimes(const Machine &machine, const Arrangement &arrangement) {
    const bool someAnswered = std::ranges::any_of(machine.stacks, [](const Stack &stack) { return !stack.failure; });
    Findings findings;
    for (const Stack &stack : machine.stacks) {
        Finding finding = stack.failure.value_or(Finding::pass(
            kinds::runtimeListed, {stack.phrase(), static_cast<int>(stack.devices.size())}, stack.runtime));
        if (stack.failure && !stopsSetUp(stack, machine.stacks))
            finding.status = Status::Warn;
        findings += finding;
    }
    for (const Placement &placement : arrangement.chosen()) {
        if (someAnswered && !placement.gpu.listedByHip && placement.gpu.problemCode == 0)
            findings += Finding::warn(kinds::gpuNotListed, {placement.gpu.name}).onGpu(placement.gpu.pci);
    }
    return machine.stacks.isEmpty() && !machine.gpus.isEmpty() ? Findings{Finding::skipped(kinds::noRuntimeYet)}
                                                               : findings;
}

// For the user's eyes: the probe has already asked the same runtime.
void showHipInfo(const Machine &machine, const steps::Context &context) {
    const auto stack = std::ranges::find_if(
        machine.stacks, [](const Stack &candidate) { return !candidate.hipInfo.isEmpty() && !candidate.failure; });
    if (stack == machine.stacks.end())
        return;
    context.task.report(QCoreApplication::translate("Step", "Running hipInfo"));
    context.task.print("> " + stack->hipInfo);
    std::ignore = context.host.run(unmaskedCommand(context.host.nativePath(stack->hipInfo)), context.task);
}

} // namespace

Report rejudgeDetection(const Machine &machine, const Settings &settings) {
    Report report{.step = Step::Detect, .machine = machine, .arrangement = arrange(machine, settings)};
    const Arrangement &arrangement = *report.arrangement;
    Findings &findings = report.findings;
    for (const Placement &placement : arrangement.placements)
        findings += placement.verdict;
    if (!settings.listing)
        findings += judgeDocks(machine.devices) + judgeRuntimes(machine, arrangement);

    std::optional<Finding> obstacle = arrangement.obstacle();
    if (obstacle && settings.listing && machine.gpus.isEmpty())
        obstacle = Finding::fail(kinds::listingWithoutGpu);
    // The text was read rightly, whatever it holds.
    else if (obstacle && settings.listing && arrangement.chosen().isEmpty())
        obstacle->status = Status::Warn;
    if (!arrangement.chosen().isEmpty())
        findings += arrangement.recommendation;
    if (obstacle) {
        findings += *obstacle;
    } else if (arrangement.layout == Layout::Split && arrangement.splitBlocked) {
        // On a PC that is set up, the other GPU still works, and Validate names the card's trouble.
        findings += *arrangement.splitBlocked;
        const bool isSetUpSo = settings.layoutAtSetUp == Layout::Split && !machine.venv.rocmVersion().isEmpty();
        findings.last().status = isSetUpSo ? Status::Warn : Status::Fail;
    } else if (arrangement.layout == Layout::Split && arrangement.splitDoubt) {
        findings += *arrangement.splitDoubt;
    }
    return report;
}

Result<> chooseGpus(const Host &host, Settings &settings, const QStringList &addresses, const Task &task) {
    const Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    if (!machine)
        return machine.error();
    QStringList wanted;
    for (const QString &address : addresses) {
        wanted += parsePciAddress(address);
        if (wanted.last().isEmpty() || std::ranges::count(machine->gpus, wanted.last(), &Gpu::pci) == 0)
            return Finding::fail(kinds::gpuNotFound, {address});
    }
    settings.ticks.clear();
    for (const Gpu &gpu : machine->gpus)
        settings.tick(gpu, wanted.contains(gpu.pci));
    return {};
}

void steps::detect(Report &report, const Context &context) {
    if (!context.settings.listing)
        showHipInfo(report.machine, context);
    report.findings = context.task.isCancelled() ? Findings{Finding::cancelled()}
                                                 : rejudgeDetection(report.machine, context.settings).findings;
}

} // namespace tandem
