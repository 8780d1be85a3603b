#include "core/validation/torch_check.h"
#include "core/python/python.h"
#include "core/validation/torch_operations.h"

#include "core/base/contexts.h"
#include "core/base/json.h"
#include "core/gpu/probe_client.h"
#include "core/machine/stacks.h"
#include "core/python/torch.h"
#include "core/validation/findings.h"

#include <QCoreApplication>

namespace tandem {
namespace {

Command checkingPython(const Host &host, const Venv &venv) {
    return venvCommand(host, venv, "python", isolated({"-B"}));
}

// One that the catalogue vouches for has failed for some other reason than its version.
std::optional<Finding> judgeCompanions(const TorchOperations &run, const Venv &venv) {
    QStringList broken = brokenCompanionsIn(run);
    if (broken.isEmpty())
        return std::nullopt;
    for (QString &name : broken)
        name += u' ' + venv.packages.value(name);
    const QStringList unproven = unprovenCompanions(venv);
    broken.removeIf([&](const QString &one) { return !unproven.contains(one); });
    const QString evidence = run.first.evidence();
    return broken.isEmpty() ? Finding::fail(kinds::torchImportFails, {}, evidence)
                            : Finding::fail(kinds::torchPackagesMismatched,
                                            {venv.packages.value("torch"), broken.join(", ")}, evidence);
}

// The number with which PyTorch sees this GPU alone, unless it is plain that it cannot use it.
Result<int> maskForTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu, const Task &task) {
    if (torchBuildOf(venv) != TorchBuild::Rocm)
        return Finding::fail(kinds::torchNotRocm, {venv.packages.value("torch")}, venv.folder);
    if (const QStringList others = foreignCompanions(venv); !others.isEmpty())
        return Finding::fail(kinds::torchPackagesMismatched, {venv.packages.value("torch"), others.join(", ")},
                             venv.folder);
    if (stack && stack->failure)
        return *stack->failure;
    const HipDevice *device = stack ? stack->deviceFor(gpu) : nullptr;
    if (!device)
        return Finding::fail(kinds::torchSeesNoGpu, {gpu.name}, stack ? stack->runtime : venv.folder);
    if (!torchHasKernelsFor(venv, device->arch))
        return Finding::fail(kinds::archNotInBuildTorch, {device->arch},
                             venv.packages.keys().filter("device").join(", "));
    return confirmMask(host, *stack, gpu, task);
}

} // namespace

Findings checkTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu, const Task &task) {
    const auto judged = [&gpu](Findings findings) {
        for (Finding &finding : findings)
            finding = finding.forCheck("torch", gpu.pci);
        return findings;
    };
    const Result<int> mask = maskForTorch(host, venv, stack, gpu, task);
    if (!mask)
        return judged({mask.error()});
    Command python = checkingPython(host, venv);
    python.variables.emplaceBack("HIP_VISIBLE_DEVICES", QString::number(*mask));
    const TorchOperations run = runTorchOperations(host, python, false, task);
    if (const std::optional<Finding> broken = judgeCompanions(run, venv))
        return judged({*broken});
    const Findings findings = judgeOperations(run, &gpu, Strictness::Essentials);
    const QStringList rocm = otherRocmThanTorchs(venv);
    if (!rocm.isEmpty() && (run.seen.isEmpty() || (!run.results.isEmpty() && run.results.first().trouble)))
        return judged(
            {failure(run.first, kinds::torchPackagesMismatched, {venv.packages.value("torch"), rocm.first()})});
    return judged(run.seen.isEmpty() ? Findings{failure(run.first, kinds::torchFailed, {gpu.name})} : findings);
}

TorchImport importTorch(const Host &host, const Venv &venv, const Task &task) {
    const TorchOperations run = runTorchImports(host, checkingPython(host, venv), task);
    const Json answer = run.seen.isEmpty() ? Json::object() : parseJson(run.seen);
    TorchImport loaded{brokenCompanionsIn(run)};
    if (run.seen.isEmpty() && loaded.broken.isEmpty())
        loaded.broken += "torch";
    QStringList errors;
    for (const QString &name : std::as_const(loaded.broken))
        errors += name + ": " + textOf(answer.value("companionErrors", Json::object()), qPrintable(name));
    loaded.evidence = run.seen.isEmpty() ? run.first.evidence() : errors.join(u'\n');
    if (const Json distributed = answer.value("distributed", Json()); distributed.is_boolean())
        loaded.hasDistributed = distributed.get<bool>();
    return loaded;
}

OperationRecord describe(const TestTorch &) {
    return {"test-torch",
            {"Plan", QT_TRANSLATE_NOOP("Plan", "Check that PyTorch computes right on each GPU")},
            Undo::NotNeeded};
}

Findings perform(const TestTorch &action, Host &host, const Task &task) {
    const Venv venv = readVenv(host, action.venv);
    std::optional<Stack> own = venvStackOf(host, venv);
    if (own)
        listDevices(host, *own, task);
    Findings findings;
    for (const Gpu &gpu : action.gpus) {
        task.report(QCoreApplication::translate("Installer", "Checking PyTorch on %1").arg(gpu.name));
        findings += checkTorch(host, venv, own ? &*own : nullptr, gpu, task);
        // That holds for every GPU alike.
        if (findings.size() == 1 && findings.first().is(kinds::torchNotRun))
            break;
    }
    if (const Result<> marked = outcomeOf(findings) == Outcome::Done ? markTorchTested(host, venv) : Result<>();
        !marked)
        findings += marked.error();
    return findings;
}

} // namespace tandem
