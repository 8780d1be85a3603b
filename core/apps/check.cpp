#include "core/apps/check.h"
#include "core/apps/kinds.h"

#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/start.h"
#include "core/base/contexts.h"
#include "core/launch/run_on_gpu.h"
#include "core/validation/findings.h"

namespace tandem::apps {
namespace {

Result<QList<Gpu>> gpusToCheck(const App &app, const Machine &machine, const Settings &settings, const QString &name) {
    const Arrangement arrangement = arrange(machine, settings);
    if (!name.isEmpty()) {
        const Result<Placement> named = findGpu(name, arrangement, settings, machine.gpus);
        return named ? Result(QList<Gpu>{named->gpu}) : named.error();
    }
    if (const Gpu *taken = app.pin ? pinnedGpu(*app.pin, machine.gpus) : gpuTakenBy(app, machine))
        return QList<Gpu>{*taken};
    if (app.pin)
        return Finding::fail(kinds::appGpuUnplugged, {app.name, app.pin->gpuName});
    return arrangement.chosen().isEmpty() ? Result<QList<Gpu>>(*arrangement.obstacle()) : arrangement.chosenGpus();
}

// With no `gpu`, on the processor.
Findings checkOn(const Gpu *gpu, const App &app, const Machine &machine, const Host &host, const Task &task) {
    Result<Command> command = environmentOf(host, machine, app, gpu, task);
    if (!command)
        return {command.error()};
    addPython(*command, host, app);
    prepareCheck(*command, host, app, gpu, keptRemedies(app));
    return judgeCheck(runTorchOperations(host, *command, gpu == nullptr, task), gpu);
}

bool takesPlainAttention(const App &app, const Kind &kind, const Gpu *gpu) {
    const QStringList given = app.flags + app.pin.value_or(AppPin()).arguments;
    const auto hasOneOf = [&given](const QStringList &flags) {
        return std::ranges::any_of(flags, [&given](const QString &flag) { return given.contains(flag); });
    };
    const bool isUnlisted = gpu && !kind.fusedAttentionArchs.isEmpty() && !kind.fusedAttentionArchs.contains(gpu->arch);
    return hasOneOf(kind.plainAttentionFlags) || (isUnlisted && !hasOneOf(kind.fusedAttentionFlags));
}

} // namespace

Findings judgeBeforeCheck(const App &app, const Machine &machine) {
    if (app.isGone)
        return {refusalWithoutPython(app)};
    Finding said = judgeApp(app, machine).first();
    if (!app.hasPython() || said.is(kinds::appUsesLayer))
        return {said, Finding::fail(kinds::appCannotBeChecked, {app.name})};
    said.status = Status::Fail;
    return app.torchBuild == TorchBuild::Rocm ? Findings() : Findings{said};
}

void prepareCheck(Command &command, const Host &host, const App &app, const Gpu *gpu, const Remedies &remedies) {
    applyRemedies(command, remedies, host, app);
    // The app's code chooses among PyTorch's libraries, and the check is to meet the same ones.
    const Kind &kind = kindTable().byId(app.kind);
    const QProcessEnvironment given = command.environmentOver(host.desktopEnvironment());
    for (const auto &[name, value] : kind.ownVariables.asKeyValueRange()) {
        if (!given.contains(name))
            command.variables.emplaceBack(name, value);
    }
    for (const auto &[name, value] : kind.forcedVariables.asKeyValueRange())
        command.variables.emplaceBack(name, value);
    QStringList switches = switchesOf(remedies, app);
    if (takesPlainAttention(app, kind, gpu))
        switches += "plain-attention";
    const bool isRdna3OrLater = gpu && !gpu->arch.startsWith("gfx9") && !gpu->arch.startsWith("gfx10");
    if (!kind.miopenSwitch.isEmpty() && given.value(kind.miopenSwitch) != u"1" && isRdna3OrLater)
        switches += "no-miopen";
    switches.sort();
    switches.removeDuplicates();
    // The apps leave out the user's own site-packages too. -B keeps the check from adding files to the app.
    command.arguments = withSwitches({"-s", "-B", "-X", "utf8"}, switches);
    command.printsUtf8 = true;
}

Findings judgeCheck(const TorchOperations &results, const Gpu *gpu) {
    const QStringList broken = brokenCompanionsIn(results);
    const Findings companions =
        broken.isEmpty()
            ? Findings()
            : Findings{Finding::fail(kinds::torchCompanionsFailApp, {broken.join(", ")}, results.first.evidence())};
    return companions + judgeOperations(results, gpu, Strictness::EveryOperation);
}

Findings checkApp(const Host &host, const Settings &settings, const QString &typed, const QString &gpu,
                  const Task &task) {
    const Result<Machine> machine = surveyApps(host, settings, task);
    const Result<App> app = machine ? appNamed(host, *machine->apps, typed) : machine.error();
    if (!app)
        return {app.error()};
    if (const Findings unfit = judgeBeforeCheck(*app, *machine); !unfit.isEmpty())
        return unfit + (canBeChecked(*app) ? checkOn(nullptr, *app, *machine, host, task) : Findings());
    const Result<QList<Gpu>> gpus = gpusToCheck(*app, *machine, settings, gpu);
    if (!gpus)
        return {gpus.error()};
    Findings findings;
    for (const Gpu &one : *gpus) {
        task.report(AppsText::tr("Checking %1 on %2").arg(app->name, one.name));
        for (const Finding &finding : task.isCancelled() ? Findings() : checkOn(&one, *app, *machine, host, task))
            findings += finding.onGpu(one.pci);
    }
    return findings;
}

} // namespace tandem::apps
