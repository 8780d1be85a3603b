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

} // namespace

void steps::detect(StepReport &report, const SetupRequest &request) {
    const Machine &machine = report.machine;
    const Arrangement &arrangement = *report.arrangement;
    Findings &findings = report.findings;
    for (const Placement &placement : arrangement.placements)
        findings += placement.verdict;
    if (!machine.isFromListing)
        findings += judgeDocks(machine.devices) + judgeRuntimes(machine, arrangement);

    std::optional<Finding> obstacle = arrangement.obstacle();
    if (obstacle && machine.isFromListing && machine.gpus.isEmpty())
        obstacle = Finding::fail(kinds::listingWithoutGpu);
    // The text was read rightly, whatever it holds.
    else if (obstacle && machine.isFromListing && arrangement.chosen().isEmpty())
        obstacle->status = Status::Warn;
    if (!arrangement.chosen().isEmpty())
        findings += arrangement.recommendation;
    if (obstacle) {
        findings += *obstacle;
    } else if (arrangement.layout == Layout::Split && arrangement.splitBlocked) {
        // On a PC that is set up, the other GPU still works, and Validate names the card's trouble.
        findings += *arrangement.splitBlocked;
        const bool isSetUpSo = request.settings.layoutAtSetUp == Layout::Split && !machine.venv.rocmVersion().isEmpty();
        findings.last().status = isSetUpSo ? Status::Warn : Status::Fail;
    } else if (arrangement.layout == Layout::Split && arrangement.splitDoubt) {
        findings += *arrangement.splitDoubt;
    }
}

Result<> chooseGpus(const Host &host, SetupRequest &request, const QStringList &addresses, const Task &task) {
    Settings &settings = request.settings;
    const Result<Machine> machine = survey(host, settings, Part::Runtimes, task, {.listing = request.listing});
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

// For the user's eyes: the probe has already asked the same runtime.
void steps::showHipInfo(StepReport &report, const Context &context) {
    const QList<Stack> &stacks = report.machine.stacks;
    const auto stack =
        std::ranges::find_if(stacks, [](const Stack &one) { return !one.hipInfo.isEmpty() && !one.failure; });
    if (stack != stacks.end() && !report.machine.isFromListing) {
        context.task.report(QCoreApplication::translate("Step", "Running hipInfo"));
        context.task.print("> " + stack->hipInfo);
        std::ignore = context.host.run(unmaskedCommand(context.host.nativePath(stack->hipInfo)), context.task);
    }
    if (context.task.isCancelled())
        report.findings = {Finding::cancelled()};
}

} // namespace tandem
