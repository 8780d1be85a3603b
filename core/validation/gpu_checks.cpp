#include "core/validation/gpu_checks.h"

#include "core/gpu/catalogue.h"
#include "core/gpu/findings.h"
#include "core/launch/findings.h"
#include "core/validation/findings.h"

#include <algorithm>

namespace tandem {
namespace {

constexpr qint64 wordSize = 4;

Finding wrongResult(const ProbeCheck &check, const Gpu &gpu) {
    const auto wrong = static_cast<int>(check.result.wrong);
    const auto elements = static_cast<int>(check.result.elements);
    if (check.check == u"copy")
        return Finding::fail(kinds::copyWrong, {gpu.name, wrong, elements}, check.result.detail);
    if (check.check == u"memory")
        return Finding::fail(kinds::memoryWrong, {gpu.name, wrong, elements}, check.result.detail);
    if (check.check == u"together")
        return Finding::fail(kinds::togetherWrong, {gpu.name, wrong, elements}, check.result.detail);
    return Finding::fail(kinds::kernelWrong, {gpu.name, wrong, elements}, check.result.detail);
}

Finding rightResult(const ProbeCheck &check, const Gpu &gpu, const Stack &stack) {
    const Bytes size{check.result.elements * wordSize};
    const QString compared = QStringLiteral("%1 elements compared").arg(check.result.elements);
    if (check.check == u"copy")
        return Finding::pass(kinds::copyCorrect, {size}, compared);
    if (check.check == u"memory")
        return Finding::pass(kinds::memoryCorrect, {size}, compared + ", with a pattern and with its inverse");
    if (check.check == u"together")
        return Finding::pass(kinds::togetherCorrect, {}, compared + ", " + stack.loadedRuntime);
    if (check.check == u"fp32")
        return Finding::pass(kinds::fp32Measured, {Decimal{check.rate / 1e12}}, compared);
    if (check.check == u"triad") {
        return Finding::pass(kinds::triadMeasured, {Decimal{check.rate / 1e9}},
                             compared +
                                 QString::asprintf("; the runtime's own copy moves %.1f GB/s", check.copyRate / 1e9));
    }
    return Finding::pass(kinds::kernelCorrect, {gpu.name, stack.phrase(), static_cast<int>(check.result.elements)},
                         gpu.arch + ", " + stack.loadedRuntime);
}

Finding judge(const ProbeCheck &check, const Gpu &gpu, const Stack &stack) {
    return (check.result.isRight() ? rightResult(check, gpu, stack) : wrongResult(check, gpu))
        .forCheck(check.check, gpu.pci);
}

QString labelOf(const QString &pci, const QList<Gpu> &gpus) {
    const Gpu *gpu = gpuAt(gpus, pci);
    return gpu ? gpu->title() : pci;
}

Finding judgeArrival(const GpuPair &pair, const QList<Gpu> &gpus) {
    const TypedArguments<QString, QString> ends{labelOf(pair.from, gpus), labelOf(pair.to, gpus)};
    if (!pair.runtimeCopy.isRight())
        return Finding::fail(kinds::peerCopyWrong, ends, "hipMemcpyPeer: " + pair.runtimeCopy.detail);
    if (!pair.stagedCopy.isRight())
        return Finding::fail(kinds::stagedCopyWrong, ends, pair.stagedCopy.detail);
    // Each GPU computes right, so this stops no set-up. It spoils only a model that is split over them.
    if (pair.copiesTooSoon())
        return Finding::warn(kinds::peerCopyWrongTooSoon, ends, "hipMemcpyPeer: " + pair.busyCopy.detail);
    return Finding::pass(kinds::exchangeCorrect, {},
                         QStringLiteral("from %1: %2 elements by hipMemcpyPeer (%3), and again through pinned memory")
                             .arg(pair.from, QString::number(pair.runtimeCopy.elements),
                                  pair.isDirect() ? "direct" : "staged by the runtime"));
}

// Adds, for each check that has no finding about the GPU, that it did not run.
void completeWithNotRun(Findings &findings, QStringList checks, const Gpu &gpu) {
    for (const Finding &finding : std::as_const(findings)) {
        if (finding.gpu == gpu.pci)
            checks.removeAll(finding.check);
    }
    findings += notRun(checks, gpu);
}

// Without a failure or wrong data to stop it, a probe that leaves out a check is broken.
std::optional<Finding> troubleOf(const ProbeRun &run, const Findings &found, qsizetype expected, const Stack &stack) {
    if (run.failure || found.size() >= expected || outcomeOf(found) == Outcome::Failed)
        return run.failure;
    return Finding::fail(kinds::probeCrashed, {stack.phrase()}, "the probe reported no result");
}

} // namespace

Findings notRun(const QStringList &checks, const Gpu &gpu) {
    Findings findings;
    for (const QString &check : checks)
        findings += Finding::skipped(kinds::checkNotRun).forCheck(check, gpu.pci);
    return findings;
}

Finding judgeArchitecture(const Gpu &gpu, const HipDevice &device) {
    const QStringList ids = gpu.hardwareId.split(u':');
    const Catalogue::Model *model = catalogue().byId(ids.value(1), ids.value(3));
    const Finding finding = !model ? Finding::skipped(kinds::archNotKnown, {device.arch}, gpu.hardwareId)
                            : model->arch == device.arch
                                ? Finding::pass(kinds::archAgrees, {device.arch}, gpu.hardwareId)
                                : Finding::warn(kinds::archDisagrees, {device.arch, model->arch}, gpu.hardwareId);
    return finding.forCheck("architecture", gpu.pci);
}

Finding explainFailure(const Finding &failure, const Host &host, const QList<Gpu> &gpus) {
    if (failure.status != Status::Fail)
        return failure;
    const QList<Adapter> adapters = host.devices().adapters;
    for (const Gpu &gpu : gpus) {
        if (!gpu.hardwareId.isEmpty() && std::ranges::count(adapters, gpu.pci, &Adapter::pci) == 0)
            return Finding::fail(kinds::gpuLost, {gpu.name}, failure.evidence).onGpu(gpu.pci);
    }
    return failure;
}

Findings checkGpu(const Host &host, const Stack &stack, const Gpu &gpu, const QStringList &checks, const Task &task) {
    if (checks.isEmpty())
        return {};
    const ProbeRun run = runProbe(host, stack, {gpu}, checks, task);
    Findings findings;
    for (const ProbeCheck &check : run.checks)
        findings += judge(check, gpu, stack);
    if (const std::optional<Finding> trouble = troubleOf(run, findings, checks.size(), stack)) {
        // Whichever check met it first, a lack of memory is the memory check's news.
        const bool isMemorys = trouble->is(kinds::gpuOutOfMemory) && checks.indexOf("memory") >= findings.size();
        findings += explainFailure(*trouble, host, {gpu})
                        .forCheck(isMemorys ? "memory" : checks.value(findings.size(), checks.last()), gpu.pci);
    }
    completeWithNotRun(findings, checks, gpu);
    return findings;
}

Findings judgeExchange(const QList<GpuPair> &pairs, const QList<Gpu> &gpus) {
    Findings findings;
    for (const Gpu &gpu : gpus) {
        Findings arrivals;
        QStringList evidence;
        for (const GpuPair &pair : pairs) {
            if (pair.to == gpu.pci) {
                arrivals += judgeArrival(pair, gpus).forCheck("exchange", gpu.pci);
                evidence += arrivals.last().evidence;
            }
        }
        // A pass speaks for every sender, so it needs them all.
        auto spoilt = std::ranges::find(arrivals, Status::Fail, &Finding::status);
        if (spoilt == arrivals.end())
            spoilt = std::ranges::find(arrivals, Status::Warn, &Finding::status);
        if (spoilt != arrivals.end()) {
            findings += *spoilt;
        } else if (!arrivals.isEmpty() && arrivals.size() == gpus.size() - 1) {
            findings += arrivals.first();
            findings.last().evidence = evidence.join(u'\n');
        }
    }
    return findings;
}

Findings checkAcross(const Host &host, const Machine &machine, const QList<Gpu> &gpus, const QStringList &checks,
                     const Task &task) {
    Findings findings;
    const Stack *stack = widestStack(machine, gpus, true);
    if (gpus.size() < 2 || !stack ||
        !std::ranges::all_of(gpus, [&](const Gpu &gpu) { return stack->deviceFor(gpu); })) {
        for (const Gpu &gpu : gpus) {
            for (const QString &check : checks)
                findings +=
                    (gpus.size() < 2 ? Finding::skipped(kinds::noSecondGpu) : Finding::skipped(kinds::noCommonRuntime))
                        .forCheck(check, gpu.pci);
        }
        return findings;
    }

    const ProbeRun run = runProbe(host, *stack, gpus, checks, task);
    for (const ProbeCheck &check : run.checks) {
        if (const Gpu *gpu = gpuAt(gpus, check.pci))
            findings += judge(check, *gpu, *stack);
    }
    findings += judgeExchange(run.pairs, gpus);
    if (const std::optional<Finding> trouble = troubleOf(run, findings, checks.size() * gpus.size(), *stack)) {
        Finding failure = explainFailure(trouble->onGpu(run.pci), host, gpus);
        failure.check = run.check.isEmpty() ? checks.first() : run.check;
        // Where one GPU is to blame, the others go on without it.
        QList<Gpu> others = gpus;
        if (failure.status == Status::Fail &&
            others.removeIf([&](const Gpu &gpu) { return gpu.pci == failure.gpu; }) > 0)
            findings = checkAcross(host, machine, others, checks, task);
        findings += failure;
    }
    for (const Gpu &gpu : gpus)
        completeWithNotRun(findings, checks, gpu);
    return findings;
}

} // namespace tandem
