#include "core/validation/torch_check.h"

#include "core/base/contexts.h"
#include "core/base/json.h"
#include "core/gpu/probe_client.h"
#include "core/machine/stacks.h"
#include "core/python/torch.h"
#include "core/validation/findings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tandem {
namespace {

// The first import reads a gigabyte of libraries, past a virus scanner.
constexpr std::chrono::minutes patience{5};

struct TorchRun {
    ProcessResult result;
    QString line; ///< Its JSON; empty if it did not get that far.
};

TorchRun runTorchScript(const Host &host, const Venv &venv, std::optional<int> mask, const Task &task) {
    Command command =
        venvCommand(host, venv, "python", isolated({"-B", "-c", *readTextFile(":/python/check_torch.py")}));
    if (mask)
        command.variables.emplaceBack("HIP_VISIBLE_DEVICES", QString::number(*mask));
    else
        command.arguments += "--imports-only";
    command.timeout = patience;
    TorchRun run{host.run(command, task.silent())};
    // Libraries print warnings of their own, also as the process ends.
    for (const QString &line : run.result.succeeded() ? run.result.output : QStringList()) {
        if (line.startsWith(u'{') && Json::accept(line.toStdString()))
            run.line = line;
    }
    return run;
}

QStringList brokenCompanionsIn(const TorchRun &run) {
    const Json errors =
        run.line.isEmpty() ? Json::object() : parseJson(run.line).value("companionErrors", Json::object());
    const QStringList steps = run.result.output.filter(QRegularExpression("^import(ing |ed$)"));
    const bool hasDied = run.result.end == ProcessResult::End::Crashed || run.result.end == ProcessResult::End::Exited;
    QStringList names = torchCompanions();
    names.removeIf([&](const QString &name) {
        return !errors.contains(name.toStdString()) && !(hasDied && steps.endsWith("importing " + name));
    });
    return names;
}

// One that the catalogue vouches for has failed for some other reason than its version.
std::optional<Finding> judgeCompanions(const TorchRun &run, const Venv &venv) {
    QStringList broken = brokenCompanionsIn(run);
    if (broken.isEmpty())
        return std::nullopt;
    for (QString &name : broken)
        name += u' ' + venv.packages.value(name);
    const QStringList unproven = unprovenCompanions(venv);
    broken.removeIf([&](const QString &one) { return !unproven.contains(one); });
    const QString evidence = run.result.evidence();
    return broken.isEmpty() ? Finding::fail(kinds::torchImportFails, {}, evidence)
                            : Finding::fail(kinds::torchPackagesMismatched,
                                            {venv.packages.value("torch"), broken.join(", ")}, evidence);
}

Finding judgeAnswer(const QString &line, const Gpu &gpu) {
    const Json answer = parseJson(line);
    if (answer.contains("skipped"))
        return Finding::skipped(kinds::torchNotRun, {}, textOf(answer, "skipped"));
    const QString version = answer.at("torch").get<QString>();
    if (textOf(answer, "hip").isEmpty())
        return Finding::fail(kinds::torchNotRocm, {version}, line);
    if (!answer.contains("wrong"))
        return Finding::fail(kinds::torchSeesNoGpu, {gpu.name}, line);
    const Json &bus = answer.at("bus");
    if (bus.is_number() && !gpu.pci.isEmpty() && bus != gpu.pci.section(u':', 1, 1).toInt(nullptr, 16))
        return Finding::fail(kinds::torchSeesNoGpu, {gpu.name}, line);
    const int checked = answer.at("checked");
    const int wrong = answer.at("wrong");
    if (wrong != 0)
        return Finding::fail(kinds::torchWrong, {wrong, checked}, line);
    return Finding::pass(kinds::torchCorrect, {version, checked}, line);
}

} // namespace

Finding checkTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu, const Task &task) {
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

    const Result<int> mask = confirmMask(host, *stack, gpu, task);
    if (!mask)
        return mask.error();
    const TorchRun run = runTorchScript(host, venv, *mask, task);
    if (const std::optional<Finding> broken = judgeCompanions(run, venv))
        return *broken;
    try {
        return judgeAnswer(run.line, gpu);
    } catch (const std::exception &) {
        const QStringList rocm = otherRocmThanTorchs(venv);
        return rocm.isEmpty()
                   ? failure(run.result, kinds::torchFailed, {gpu.name})
                   : failure(run.result, kinds::torchPackagesMismatched, {venv.packages.value("torch"), rocm.first()});
    }
}

TorchImport importTorch(const Host &host, const Venv &venv, const Task &task) {
    const TorchRun run = runTorchScript(host, venv, std::nullopt, task);
    const Json answer = run.line.isEmpty() ? Json::object() : parseJson(run.line);
    TorchImport loaded{brokenCompanionsIn(run)};
    if (run.line.isEmpty() && loaded.broken.isEmpty())
        loaded.broken += "torch";
    QStringList errors;
    for (const QString &name : std::as_const(loaded.broken))
        errors += name + ": " + textOf(answer.value("companionErrors", Json::object()), qPrintable(name));
    loaded.evidence = run.line.isEmpty() ? run.result.evidence() : errors.join(u'\n');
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
    QList<Stack> stacks = findStacks(host, {}, venv);
    Stack *own = !stacks.isEmpty() && stacks.first().kind == Stack::Kind::Venv ? &stacks.first() : nullptr;
    if (own)
        listDevices(host, *own, task);
    Findings findings;
    for (const Gpu &gpu : action.gpus) {
        task.report(QCoreApplication::translate("Installer", "Checking PyTorch on %1").arg(gpu.name));
        findings += checkTorch(host, venv, own, gpu, task).forCheck("torch", gpu.pci);
    }
    if (const Result<> marked = outcomeOf(findings) == Outcome::Done ? markTorchTested(host, venv) : Result<>();
        !marked)
        findings += marked.error();
    return findings;
}

} // namespace tandem
