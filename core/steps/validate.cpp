#include "core/steps/steps.h"

#include "core/gpu/probe_client.h"

#include <QCoreApplication>

namespace tandem::steps {
namespace {

Finding prove(const Placement &placement, const Report &report, const Context &context) {
    const Gpu &gpu = placement.gpu;
    const Venv &venv = report.machine.venv;
    const Stack *stack = report.arrangement->stackOf(placement, report.machine);
    if (gpu.problemCode != 0)
        return placement.verdict;
    if (!stack)
        return Finding::fail("venv-not-ready", {venv.folder});
    if (stack->failure)
        return *stack->failure;
    const HipDevice *device = stack->deviceFor(gpu);
    if (!device)
        return Finding::fail("no-hip-device", {gpu.name, stack->title()}, stack->runtime);
    if (stack->compiler.isEmpty())
        return Finding::fail("kernel-not-compiled", {stack->title()}, "no hiprtc beside " + stack->runtime);
    // The kernel below is compiled on the spot and would pass, but the maths libraries would have none.
    if (stack->kind == Stack::Kind::Venv && !venv.hasKernelsFor(device->arch))
        return Finding::fail("arch-not-in-build", {device->arch}, venv.packages.keys().filter("rocm").join(", "));
    context.task.report(QCoreApplication::translate("Step", "Compiling and running a kernel on %1").arg(gpu.name));
    return checkKernel(context.host, *stack, *device, context.task);
}

} // namespace

void validate(Report &report, const Context &context) {
    for (const KnownGpu &absent : absentGpus(context.settings, report.machine.gpus))
        report.findings += Finding::warn("gpu-unplugged", {absent.name}, absent.gpu.pci);
    if (const std::optional<Finding> obstacle = report.arrangement->obstacle()) {
        report.findings += *obstacle;
        return;
    }
    for (const Placement &placement : report.arrangement->chosen()) {
        const Finding finding = prove(placement, report, context).about(placement.gpu.pci);
        context.task.print(placement.gpu.label() + ": " + statusWord(finding.status));
        report.findings += finding;
        if (report.outcome() == Outcome::Cancelled)
            return;
    }
}

} // namespace tandem::steps
