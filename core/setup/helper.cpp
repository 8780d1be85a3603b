#include "core/setup/steps.h"

#include "core/base/win_path.h"
#include "core/launch/findings.h"
#include "core/launch/stack_environment.h"
#include "core/setup/findings.h"

#include <algorithm>

namespace tandem::steps {
namespace {

QString folderFor(const Machine &machine, const Settings &settings) {
    if (!settings.helperFolder.isEmpty())
        return settings.helperFolder;
    if (machine.rootLocked)
        return winpath::join(machine.environment.builtIn.value("LOCALAPPDATA"), "Tandem\\scripts");
    return settings.root;
}

} // namespace

Result<> surveyHelper(Machine &machine, const Context &context) {
    const Settings &settings = context.request.settings;
    QStringList paths;
    if (std::ranges::count(arrange(machine, settings).chosenGpus(), GpuKind::Discrete, &Gpu::kind) > 0) {
        for (const Script &script : activationScripts({}))
            paths += winpath::join(folderFor(machine, settings), script.fileName);
    }
    const Result<QMap<QString, QByteArray>> scripts = surveyFiles(context.host, paths);
    machine.scripts = scripts ? *scripts : QMap<QString, QByteArray>();
    return scripts ? Result<>() : scripts.error();
}

void helper(StepReport &report, const SetupRequest &request) {
    const Machine &machine = report.machine;
    const Arrangement &arrangement = *report.arrangement;
    report.helperFolder = folderFor(machine, request.settings);
    if (const std::optional<Finding> obstacle = arrangement.obstacle()) {
        report.findings += *obstacle;
        return;
    }
    const QList<Placement> chosen = arrangement.chosen();
    const auto card = std::ranges::find(chosen, GpuKind::Discrete, [](const Placement &one) { return one.gpu.kind; });
    if (card == chosen.end()) {
        report.findings += Finding::skipped(kinds::helperNotNeeded);
        return;
    }
    const Stack *stack = arrangement.stackOf(*card, machine);
    if (!stack) {
        report.findings += Finding::fail(kinds::venvNotReady, {machine.venv.folder});
        return;
    }

    // The scripts ask for the GPU's index each time, because docking changes it.
    Activation activation = activationOf(*stack, machine.venv);
    activation.locateCommand =
        machine.cliCommand + QStringList{"locate", "--discrete", "--stack", stack->root, "--gpu"};
    Plan plan{stepId(Step::Helper)};
    for (const Script &script : activationScripts(activation)) {
        const QString path = winpath::join(report.helperFolder, script.fileName);
        if (machine.scripts->value(path) != script.content)
            plan.actions += WriteFile{path, script.content};
    }
    if (plan.actions.isEmpty())
        report.findings += Finding::pass(kinds::helperWritten, {report.helperFolder, stack->phrase()});
    else
        report.plans += plan;
}

} // namespace tandem::steps
