#include "core/gpu/probe_client.h"

#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/gpu/driver_needs.h"
#include "core/gpu/findings.h"
#include "core/host/app_control.h"
#include "core/host/health.h"

#include <QFileInfo>

#include <algorithm>

namespace tandem {
namespace {

constexpr int hipOutOfMemory = 2;
// hipErrorInvalidImage, hipErrorNoBinaryForGpu and hipErrorInvalidKernelFile: a wrong target gives any of them.
const QList<int> hipWrongCode{200, 209, 218};

// One of AMD's driver packages has a runtime that imports this file, and does not install it.
Finding driversRuntimeFinding(const ProbeEvents &events, const Stack &stack, const Host &host) {
    const QString kpack = QStringLiteral("rocm_kpack.dll");
    const bool lacksKpack = host.library(stack.runtime).imports.contains(kpack, Qt::CaseInsensitive) &&
                            !QFileInfo::exists(host.nativePath(winpath::join(stack.root, kpack)));
    const TypedArguments<QString, QString> update{newestNeededDriver(), catalogue().driverLink};
    return lacksKpack ? Finding::fail(kinds::runtimeNotLoadedKpack, update, events.error)
                      : Finding::fail(kinds::runtimeNotLoadedDriver, update, events.error);
}

Finding errorFinding(const ProbeEvents &events, const Stack &stack, const Host &host) {
    if (events.stage == u"load" && app_control::isError(*events.errorCode))
        return Finding::fail(kinds::runtimeBlocked, {stack.phrase()}, events.error);
    if (events.stage == u"load" && stack.kind == Stack::Kind::Driver)
        return driversRuntimeFinding(events, stack, host);
    if (events.stage == u"load")
        return Finding::fail(kinds::runtimeNotLoaded, {stack.phrase()}, events.error);
    if (events.stage == u"compile")
        return Finding::fail(kinds::kernelNotCompiled, {stack.phrase()}, events.error);
    if (events.errorCode == hipOutOfMemory)
        return Finding::fail(kinds::gpuOutOfMemory, {}, events.error);
    if (hipWrongCode.contains(*events.errorCode))
        return Finding::fail(kinds::kernelNotAccepted, {stack.phrase()}, events.error);
    return Finding::fail(kinds::hipCallFailed, {stack.phrase()}, events.error);
}

std::optional<Finding> failureOf(const ProbeEvents &events, const ProcessResult &result, const Stack &stack,
                                 const Host &host) {
    const QString evidence = stack.runtime + "\nstage: " + events.stage + u'\n' + result.evidence();
    if (result.end == ProcessResult::End::Cancelled || result.end == ProcessResult::End::NotStarted)
        return failure(result, kinds::probeMissing, {host.ownProgram("tandem-probe")});
    if (!events.loadedPath.isEmpty() && QFileInfo(events.loadedPath) != QFileInfo(host.nativePath(stack.runtime)))
        return Finding::fail(kinds::hipDllShadowed, {stack.runtime, host.windowsPath(events.loadedPath)});
    if (result.end == ProcessResult::End::Hung)
        return Finding::fail(kinds::probeHung, {stack.phrase()}, evidence);
    if (events.errorCode)
        return errorFinding(events, stack, host);
    if (events.done && result.end == ProcessResult::End::Exited && result.exitCode == (events.foundWrongData() ? 1 : 0))
        return std::nullopt;
    if (events.stage == u"compile")
        return Finding::fail(kinds::compilerCrashed, {stack.phrase()}, evidence);
    return Finding::fail(kinds::probeCrashed, {stack.phrase()}, evidence);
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

Command checkCommand(const Host &host, const Stack &stack, const QList<Gpu> &gpus, const QStringList &checks,
                     int mask) {
    QStringList addresses;
    for (const Gpu &gpu : gpus) {
        const HipDevice *device = stack.deviceFor(gpu);
        addresses += device ? device->pci : gpu.pci;
    }
    Command command = workCommand(host, stack,
                                  {"--check", checks.join(u','), "--device", addresses.join(u','), "--mib",
                                   QString::number(host.testMebibytes())});
    // Runtimes before ROCm 10.1 give the first GPU's kernels to every GPU; one that is alone escapes that.
    if (gpus.size() == 1)
        command.variables.emplaceBack("HIP_VISIBLE_DEVICES", QString::number(mask));
    // The time allowed is for each GPU and each pair.
    command.timeout *= gpus.size() * (gpus.size() + 1) / 2;
    return command;
}

ProbeRun listThrough(int mask, const Host &host, const Stack &stack, const Task &task) {
    Command command = unmaskedCommand(host.ownProgram("tandem-probe"));
    command.variables.emplaceBack("HIP_VISIBLE_DEVICES", QString::number(mask));
    return ask(host, stack, command, task);
}

int workingAdapters(const QList<Adapter> &adapters) {
    return static_cast<int>(
        std::ranges::count_if(adapters, [](const Adapter &one) { return one.isAmd() && one.problemCode == 0; }));
}

} // namespace

Command unmaskedCommand(const QString &nativeProgram) {
    Command command{.program = nativeProgram, .timeout = catalogue().listTimeout, .printsUtf8 = true};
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

void findMasks(const Host &host, Stack &stack, const QList<Adapter> &adapters, const Task &task) {
    const int spare = workingAdapters(adapters) - static_cast<int>(stack.devices.size());
    // A mask keeps the order, so each GPU has at least as many rejected adapters before it as the last one had.
    int rejected = 0;
    for (HipDevice &device : stack.devices) {
        const auto isShown = [&] {
            const ProbeRun run = listThrough(device.index + rejected, host, stack, task);
            return run.failure || (run.devices.size() == 1 && run.devices.first().pci == device.pci);
        };
        while (rejected < spare && !isShown())
            ++rejected;
        device.rejectedBefore = rejected;
    }
}

Result<int> confirmMask(const Host &host, const Stack &stack, const Gpu &gpu, const Task &task) {
    const HipDevice *listed = stack.deviceFor(gpu);
    const int expected = listed ? listed->mask() : 0;
    std::optional<Finding> crash;
    // No answer if that mask shows another GPU, or none, or one that may be what makes the runtime crash.
    const auto attempt = [&](int mask) -> std::optional<Result<int>> {
        const ProbeRun run = listThrough(mask, host, stack, task);
        if (run.failure && !listed && run.failure->is(kinds::probeCrashed)) {
            crash = run.failure;
            return std::nullopt;
        }
        if (run.failure)
            return Result<int>(*run.failure);
        if (run.devices.size() == 1 && run.devices.first().is(gpu))
            return Result<int>(mask);
        return std::nullopt;
    };
    if (const auto answer = attempt(expected))
        return *answer;
    // Another GPU came or went since the listing, or the runtime counts an adapter that it does not list.
    const qsizetype count = workingAdapters(host.devices().adapters) + stack.devices.size();
    for (int mask = 0; mask < count; ++mask) {
        if (const auto answer = mask == expected ? std::nullopt : attempt(mask))
            return *answer;
    }
    return crash.value_or(Finding::fail(kinds::noHipDevice, {gpu.name, stack.phrase()}, stack.runtime).onGpu(gpu.pci));
}

ProbeRun runProbe(const Host &host, const Stack &stack, const QList<Gpu> &gpus, const QStringList &checks,
                  const Task &task, const QString &phase) {
    const auto check = [&](int mask) {
        return ask(host, stack, checkCommand(host, stack, gpus, checks, mask), task, phase);
    };
    // The probe holds the mask against the address itself, and stops at "select" if they differ.
    const HipDevice *first = stack.deviceFor(gpus.first());
    ProbeRun run = check(first ? first->mask() : -1);
    if (run.stage != u"select" || gpus.size() != 1)
        return run;
    const Result<int> mask = confirmMask(host, stack, gpus.first(), task);
    return mask ? check(*mask) : run;
}

Result<> compileKernels(const Host &host, const Stack &stack, const QString &arch, const Task &task) {
    const ProbeRun run = ask(host, stack, workCommand(host, stack, {"--compile-for", arch}), task);
    return run.failure ? Result<>(*run.failure) : Result<>();
}

} // namespace tandem
