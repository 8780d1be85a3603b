#include "core/validation/torch_check.h"

#include "core/base/json.h"
#include "core/gpu/probe_client.h"
#include "core/machine/stacks.h"
#include "core/packages/installer.h"
#include "core/packages/torch.h"

#include <QCoreApplication>

namespace tandem {
namespace {

// The first import reads a gigabyte of libraries, past a virus scanner.
constexpr std::chrono::minutes patience{5};

Finding judgeAnswer(const Json &answer, const Gpu &gpu, const QString &line) {
    if (answer.contains("skipped"))
        return Finding::skipped("torch-not-run", {}, textOf(answer, "skipped"));
    const QString version = answer.at("torch").get<QString>();
    if (textOf(answer, "hip").isEmpty())
        return Finding::fail("torch-not-rocm", {version}, line);
    if (!answer.contains("wrong"))
        return Finding::fail("torch-sees-no-gpu", {gpu.name}, line);
    const Json &bus = answer.at("bus");
    if (bus.is_number() && !gpu.pci.isEmpty() && bus != gpu.pci.section(u':', 1, 1).toInt(nullptr, 16))
        return Finding::fail("torch-sees-no-gpu", {gpu.name}, line);
    const int checked = answer.at("checked");
    const int wrong = answer.at("wrong");
    return wrong == 0 ? Finding::pass("torch-correct", {version, checked}, line)
                      : Finding::fail("torch-wrong", {wrong, checked}, line);
}

} // namespace

Finding checkTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu, const Task &task) {
    if (torchBuildOf(venv) != TorchBuild::Rocm)
        return Finding::fail("torch-not-rocm", {venv.packages.value("torch")}, venv.folder);
    if (const QStringList others = mismatchedWithTorch(venv); !others.isEmpty())
        return Finding::fail("torch-packages-mismatched", {venv.packages.value("torch"), others.join(", ")},
                             venv.folder);
    if (stack && stack->failure)
        return *stack->failure;
    const HipDevice *device = stack ? stack->deviceFor(gpu) : nullptr;
    if (!device)
        return Finding::fail("torch-sees-no-gpu", {gpu.name}, stack ? stack->runtime : venv.folder);
    if (!torchHasKernelsFor(venv, device->arch))
        return Finding::fail("arch-not-in-build/torch", {device->arch},
                             venv.packages.keys().filter("device").join(", "));

    Command command =
        venvCommand(host, venv, "python", {"-I", "-X", "utf8", "-c", *readTextFile(":/python/check_torch.py")});
    command.variables.emplaceBack("HIP_VISIBLE_DEVICES", QString::number(device->index));
    command.timeout = patience;
    const ProcessResult result = host.run(command, task.silent());
    // Libraries print warnings of their own, also as the process ends.
    for (const QString &line : result.succeeded() ? result.output : QStringList()) {
        try {
            return judgeAnswer(parseJson(line), gpu, line);
        } catch (const std::exception &) {
            continue;
        }
    }
    return failure(result, "torch-failed", {gpu.name}).first();
}

Findings perform(const TestTorch &action, Host &host, const Task &task) {
    const Venv venv = readVenv(host, action.venv);
    QList<Stack> stacks = findStacks(host, {}, venv);
    Stack *own = !stacks.isEmpty() && stacks.first().kind == Stack::Kind::Venv ? &stacks.first() : nullptr;
    if (own)
        listDevices(host, *own, task);
    Findings findings;
    for (const Gpu &gpu : action.gpus) {
        task.report(QCoreApplication::translate("Installer", "Checking PyTorch on %1").arg(gpu.name));
        findings += checkTorch(host, venv, own, gpu, task).of("torch", gpu.pci);
    }
    if (const Result<> marked = outcomeOf(findings) == Outcome::Done ? markTorchTested(host, venv) : Result<>();
        !marked)
        findings += marked.error();
    return findings;
}

} // namespace tandem
