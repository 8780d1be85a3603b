#include "core/apps/start.h"
#include "core/apps/remedies.h"

#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/apps/kinds.h"
#include "core/base/win_path.h"
#include "core/gpu/findings.h"
#include "core/gpu/probe_client.h"
#include "core/host/desktop.h"
#include "core/host/native.h"
#include "core/machine/stacks.h"
#include "core/plan/proposal.h"
#include "core/python/roots.h"

#include <QDir>

#include <algorithm>

namespace tandem::apps {
namespace {

using winpath::join;

// What new shells had before any rewire. For an app that uses ZLUDA, that is the HIP SDK's.
ShellEnvironment shellBeforeRewires(const Host &host, const Machine &machine) {
    const Result<Journal> journal = Journal::open(host);
    QList<JournalEntry> rewires = journal ? journal->entries() : QList<JournalEntry>();
    rewires.removeIf([](const JournalEntry &entry) { return entry.step != u"rewire" || !entry.canBeUndone(); });
    StoredEnvironment environment = machine.environment;
    std::ignore = proposeUndoing(host, rewires, environment);
    return environment.newShell();
}

void removeTandemsVariables(Command &command, const Host &host, const Machine &machine, const App &app) {
    const QString ownRoot = winpath::parent(machine.venv.folder);
    const Result<QStringList> roots = usedRoots(host, ownRoot);
    const auto isTandems = [&](const QString &path) {
        return !winpath::isWithin(path, app.python.folder) &&
               std::ranges::any_of(roots ? *roots : QStringList{ownRoot},
                                   [&](const QString &root) { return winpath::isWithin(path, venvFolder(root)); });
    };
    const ShellEnvironment now = machine.environment.newShell();
    const ShellEnvironment before = shellBeforeRewires(host, machine);
    for (const char *name : {"HIP_PATH", "LLVM_PATH", "ROCM_PATH"}) {
        const bool hadOwn = before.contains(name) && !isTandems(before.value(name));
        if (isTandems(now.value(name)))
            command.variables.emplaceBack(name, hadOwn ? std::optional(before.value(name)) : std::nullopt);
    }
    QStringList path = host.desktopEnvironment().value("PATH").split(QDir::listSeparator());
    path.removeIf([&](const QString &folder) { return !folder.isEmpty() && isTandems(host.windowsPath(folder)); });
    command.variables.emplaceBack("PATH", path.join(QDir::listSeparator()));
}

// The user's edits of a batch file are part of the usual way. Most such files pass on no arguments, though.
bool startsByScript(const App &app, const QStringList &arguments) {
    return !app.script.isEmpty() && arguments.isEmpty() && !needsOwnStart(keptRemedies(app), app) &&
           !native::platform().programSuffix.isEmpty();
}

void addProgram(Command &command, const Host &host, const Machine &machine, const App &app,
                const QStringList &arguments) {
    const Kind &kind = kindTable().byId(app.kind);
    if (app.hasLauncher) {
        command.program = host.nativePath(app.launcher);
        command.arguments = app.launcherArguments;
        command.folder = host.nativePath(winpath::parent(app.launcher));
    } else if (startsByScript(app, arguments)) {
        // Only the script's name, which is the table's, reaches cmd. The app's folder may hold any character.
        command.program = host.desktopEnvironment().value(
            "ComSpec", join(machine.environment.builtIn.value("SYSTEMROOT"), "System32\\cmd.exe"));
        command.arguments = QStringList{"/d", "/c", ".\\" + app.script};
        command.folder = host.nativePath(app.path);
    } else {
        addPython(command, host, app);
        const QStringList backend = app.usesZluda                        ? kind.zludaFlags
                                    : app.torchBuild == TorchBuild::Rocm ? kind.rocmFlags
                                    : usesDirectMl(app)                  ? kind.gpuFlags.filter("directml")
                                                                         : QStringList();
        for (QString word : kind.arguments)
            command.arguments += word.replace(u'\\', QDir::separator());
        command.arguments =
            withSwitches(command.arguments + backend + app.flags + arguments, switchesOf(keptRemedies(app), app));
    }
    applyRemedies(command, keptRemedies(app), host, app);
}

} // namespace

Result<> checkStartable(const App &app, const QStringList &arguments) {
    const Kind &kind = kindTable().byId(app.kind);
    if (!app.hasPython())
        return refusalWithoutPython(app);
    if (app.pin && usesDirectMl(app))
        return Finding::fail(kinds::appDirectMlUnpinned, {app.name});
    if (app.hasLauncher && app.launcher.isEmpty())
        return Finding::fail(kinds::appLauncherMissing, {app.name});
    if (!arguments.isEmpty() && (app.hasLauncher || (kind.needsScript && app.usesZluda)))
        return Finding::fail(kinds::appTakesNoArguments, {app.name});
    if (!app.hasLauncher && kind.arguments.isEmpty() && arguments.isEmpty())
        return Finding::fail(kinds::appCannotStart, {app.name});
    const Result<Remedies> remedies = remediesNamed(app.pin.value_or(AppPin()).remedies);
    if (!remedies)
        return remedies.error();
    if ((app.hasLauncher || (kind.needsScript && app.usesZluda)) && needsOwnStart(*remedies, app))
        return Finding::fail(kinds::remedyCannotBeKept, {app.name});
    return {};
}

// Runtimes differ in the GPUs that they accept, so the number comes from the one that the app will load.
Result<int> maskFor(const Host &host, const Machine &machine, const App &app, const Gpu &gpu, const Task &task) {
    if (std::optional<Stack> own = venvStackOf(host, app.python)) {
        listDevices(host, *own, task);
        // A runtime that another GPU makes crash may still serve this one alone.
        if (own->failure && !own->failure->is(kinds::probeCrashed))
            return *own->failure;
        if (!own->failure)
            findMasks(host, *own, machine.devices.adapters, task);
        return confirmMask(host, *own, gpu, task);
    }
    QList<Stack> stacks = machine.stacks;
    std::ranges::stable_partition(stacks, [](const Stack &stack) { return stack.kind == Stack::Kind::Driver; });
    const auto listing = std::ranges::find_if(stacks, [&](const Stack &stack) { return stack.deviceFor(gpu); });
    if (listing == stacks.end())
        return Finding::fail(kinds::appGpuUnlisted, {gpu.name});
    return confirmMask(host, *listing, gpu, task);
}

void showOnly(Command &command, int mask) {
    command.variables.emplaceBack("HIP_VISIBLE_DEVICES", QString::number(mask));
    command.variables.emplaceBack("CUDA_VISIBLE_DEVICES", std::nullopt);
}

Result<Command> environmentOf(const Host &host, const Machine &machine, const App &app, const Gpu *gpu,
                              const Task &task) {
    Command command{.isFromDesktop = true};
    removeTandemsVariables(command, host, machine, app);
    // Triton looks for HIP's headers by the first rocm-sdk on Path, and then by this variable.
    const QString core = join(app.python.sitePackages, "_rocm_sdk_core");
    if (app.python.packages.contains("triton-windows") && QFileInfo::exists(host.nativePath(core))) {
        command.pathFront += host.nativePath(app.python.scripts);
        if (!machine.environment.newShell().contains("ROCM_HOME"))
            command.variables.emplaceBack("ROCM_HOME", host.nativePath(core));
    }
    if (!gpu)
        return command;
    const Result<int> mask = maskFor(host, machine, app, *gpu, task);
    if (!mask)
        return mask.error();
    showOnly(command, *mask);
    return command;
}

void addPython(Command &command, const Host &host, const App &app) {
    command.program = host.nativePath(app.python.program("python"));
    command.folder = host.nativePath(join(app.path, kindTable().byId(app.kind).folder));
    command.pathFront += host.nativePath(winpath::parent(app.python.program("python")));
    for (const QString &folder : kindTable().byId(app.kind).path)
        command.pathFront += host.nativePath(join(app.path, folder));
    const QStringList inherited = host.desktopEnvironment().value("PATH").split(QDir::listSeparator());
    for (const QString &folder : app.variables.value("PATH").split(u';')) {
        if (winpath::hasDrive(folder) && !folder.contains(u'%') &&
            !inherited.contains(host.nativePath(folder), Qt::CaseInsensitive))
            command.pathFront += host.nativePath(folder);
    }
    for (const auto &[name, value] : app.variables.asKeyValueRange()) {
        // What only cmd can work out is left out, and so is what would undo the choice of a GPU.
        if (!value.contains(u'%') && name != u"PATH" &&
            std::ranges::count(command.variables, name, [](const auto &set) { return set.first; }) == 0)
            command.variables.emplaceBack(name, value.isEmpty() ? std::nullopt : std::optional(value));
    }
}

Findings startApp(const Host &host, const Settings &settings, const QString &typed, const QStringList &arguments,
                  const Task &task) {
    const Result<Machine> machine = surveyApps(host, settings, task);
    const Result<App> app = machine ? appNamed(host, *machine->apps, typed) : machine.error();
    if (!app)
        return {app.error()};
    const QStringList given = app->pin.value_or(AppPin()).arguments + arguments;
    if (const Result<> startable = checkStartable(*app, given); !startable)
        return {startable.error()};
    const Gpu *gpu = app->pin ? pinnedGpu(*app->pin, machine->gpus) : nullptr;
    if (app->pin && !gpu)
        return {Finding::fail(kinds::appGpuUnplugged, {app->name, app->pin->gpuName})};
    // Without a PyTorch, the app may be about to install its own.
    if (gpu && app->torchBuild != TorchBuild::Absent && needsRepairFor(*app, *gpu)) {
        Finding unfit = app->torchBuild == TorchBuild::Rocm
                            ? Finding::fail(kinds::appLacksKernels, {app->name, app->torch, gpu->name}).onGpu(gpu->pci)
                            : judgeApp(*app, *machine).first();
        unfit.status = Status::Fail;
        return {unfit};
    }
    // A second one would only bring up the window of the first, which keeps its environment.
    if (gpu && app->hasLauncher && !native::findProcesses(host.nativePath(app->launcher)).isEmpty())
        return {Finding::fail(kinds::appLauncherRunning, {winpath::fileName(app->launcher)})};

    Result<Command> command = environmentOf(host, *machine, *app, gpu, task);
    if (!command)
        return {command.error()};
    addProgram(*command, host, *machine, *app, given);
    if (const Result<> started = host.start(*command); !started)
        return {started.error()};
    Findings overrides = gpu ? judgeOverrides(*app, given) : Findings();
    if (!gpu || !overrides.isEmpty())
        return overrides << Finding::pass(kinds::appStarted, {app->name});
    return {Finding::pass(kinds::appStartedOnGpu, {app->name, gpu->name}).onGpu(gpu->pci)};
}

} // namespace tandem::apps
