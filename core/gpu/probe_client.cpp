#include "core/gpu/probe_client.h"

#include "core/gpu/catalogue.h"

#include <QFileInfo>

namespace tandem {
namespace {

constexpr int appControlError = 4551;
constexpr int hipOutOfMemory = 2;
// hipErrorInvalidImage, hipErrorNoBinaryForGpu and hipErrorInvalidKernelFile: a wrong target gives any of them.
const QList<int> hipWrongCode{200, 209, 218};

Finding errorFinding(const ProbeEvents &events, const Stack &stack) {
    if (events.stage == u"load" && events.errorCode == appControlError)
        return Finding::fail("runtime-blocked", {stack.phrase()}, events.error);
    if (events.stage == u"load")
        return Finding::fail("runtime-not-loaded", {stack.phrase()}, events.error);
    if (events.stage == u"compile")
        return Finding::fail("kernel-not-compiled", {stack.phrase()}, events.error);
    if (events.errorCode == hipOutOfMemory)
        return Finding::fail("gpu-out-of-memory", {}, events.error);
    if (hipWrongCode.contains(*events.errorCode))
        return Finding::fail("kernel-not-accepted", {stack.phrase()}, events.error);
    return Finding::fail("hip-call-failed", {stack.phrase()}, events.error);
}

std::optional<Finding> failureOf(const ProbeEvents &events, const ProcessResult &result, const Stack &stack,
                                 const Host &host) {
    const QString evidence = stack.runtime + "\nstage: " + events.stage + u'\n' + result.evidence();
    if (result.end == ProcessResult::End::Cancelled)
        return Finding::cancelled();
    if (result.end == ProcessResult::End::NotStarted)
        return Finding::fail("probe-missing", {host.ownProgram("tandem-probe")}, result.evidence());
    if (!events.loadedPath.isEmpty() && QFileInfo(events.loadedPath) != QFileInfo(host.nativePath(stack.runtime)))
        return Finding::fail("hip-dll-shadowed", {stack.runtime, host.windowsPath(events.loadedPath)});
    if (result.end == ProcessResult::End::Hung)
        return Finding::fail("probe-hung", {stack.phrase()}, evidence);
    if (events.errorCode)
        return errorFinding(events, stack);
    if (events.done && result.end == ProcessResult::End::Exited && result.exitCode == (events.foundWrongData() ? 1 : 0))
        return std::nullopt;
    if (events.stage == u"compile")
        return Finding::fail("compiler-crashed", {stack.phrase()}, evidence);
    return Finding::fail("probe-crashed", {stack.phrase()}, evidence);
}

ProbeRun ask(const Host &host, const Stack &stack, Command command, const Task &task, const QString &phase = {}) {
    command.arguments = QStringList{"--runtime", host.nativePath(stack.runtime)} + command.arguments;
    ProbeRun run;
    Task reading = task.silent();
    reading.onLine = [&](const QString &line) {
        const int before = run.thousandths;
        run.read(line);
        if (run.thousandths != before)
            task.report(phase, run.thousandths);
    };
    const ProcessResult result = host.run(command, reading);
    run.failure = failureOf(run, result, stack, host);
    return run;
}

Command workCommand(const Host &host, const Stack &stack, const QStringList &arguments) {
    Command command = unmaskedCommand(host.ownProgram("tandem-probe"));
    command.arguments = arguments;
    if (!stack.compiler.isEmpty())
        command.arguments += {"--compiler", host.nativePath(stack.compiler)};
    command.timeout = catalogue().kernelTimeout;
    return command;
}

Command checkCommand(const Host &host, const Stack &stack, const QList<Gpu> &gpus, const QStringList &checks) {
    QStringList addresses;
    QStringList indices;
    for (const Gpu &gpu : gpus) {
        const HipDevice *device = stack.deviceFor(gpu);
        addresses += device ? device->pci : gpu.pci;
        indices += QString::number(device ? device->index : -1);
    }
    Command command = workCommand(host, stack,
                                  {"--check", checks.join(u','), "--device", addresses.join(u','), "--mib",
                                   QString::number(host.testMebibytes())});
    // Runtimes before ROCm 10.1 give the first GPU's kernels to every GPU; one that is alone escapes that.
    if (gpus.size() == 1)
        command.variables.emplaceBack("HIP_VISIBLE_DEVICES", indices.first());
    // The time allowed is for each GPU and each pair.
    command.timeout *= gpus.size() * (gpus.size() + 1) / 2;
    return command;
}

} // namespace

Command unmaskedCommand(const QString &nativeProgram) {
    Command command{.program = nativeProgram, .timeout = catalogue().listTimeout};
    for (const char *mask : {"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"})
        command.variables.emplaceBack(mask, std::nullopt);
    return command;
}

void listDevices(const Host &host, Stack &stack, const Task &task) {
    const ProbeRun run = ask(host, stack, unmaskedCommand(host.ownProgram("tandem-probe")), task);
    stack.failure = run.failure;
    stack.devices = run.failure ? QList<HipDevice>() : run.devices;
    stack.loadedRuntime = run.loadedPath.isEmpty() ? QString() : host.windowsPath(run.loadedPath);
}

ProbeRun runProbe(const Host &host, const Stack &stack, const QList<Gpu> &gpus, const QStringList &checks,
                  const Task &task, const QString &phase) {
    ProbeRun run = ask(host, stack, checkCommand(host, stack, gpus, checks), task, phase);
    if (run.stage != u"select" || gpus.size() != 1)
        return run;
    // Another GPU came or went since the listing, which moves this one's index.
    Stack fresh = stack;
    listDevices(host, fresh, task);
    return fresh.deviceFor(gpus.first()) ? ask(host, fresh, checkCommand(host, fresh, gpus, checks), task, phase) : run;
}

Result<> compileKernels(const Host &host, const Stack &stack, const QString &arch, const Task &task) {
    const ProbeRun run = ask(host, stack, workCommand(host, stack, {"--compile-for", arch}), task);
    return run.failure ? Result<>(*run.failure) : Result<>();
}

} // namespace tandem
