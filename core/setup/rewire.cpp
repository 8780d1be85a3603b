#include "core/setup/steps.h"

#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/launch/findings.h"
#include "core/machine/findings.h"
#include "core/setup/adopt_kit.h"
#include "core/setup/findings.h"
#include "core/setup/rewire_targets.h"

#include <algorithm>

namespace tandem::steps {
namespace {

const QStringList promisedCommands{"hipconfig", "hipcc", "rocm-sdk", "clang"};

// Whether putting the folders first would add one that is missing, or take back a command from a rival.
bool isNeeded(const EditPath &edit, const StoredEnvironment &environment, const ProgramListing &programs) {
    const PathList reached(edit.scope == Scope::User ? environment.newShell().value("PATH")
                                                     : environment.machine.text(pathName));
    if (!std::ranges::all_of(edit.front, [&](const QString &folder) { return reached.contains(folder); }))
        return true;
    StoredEnvironment edited = environment;
    std::ignore = applyToEnvironment({.actions = {edit}}, edited);
    const QMap<QString, QString> now = resolveCommands(environment, programs);
    const QMap<QString, QString> then = resolveCommands(edited, programs);
    return std::ranges::any_of(promisedCommands, [&](const QString &name) { return now[name] != then[name]; });
}

Result<Plan> planRewire(const Machine &machine, const StoredEnvironment &environment, const RewireTargets &targets,
                        const SetupRequest &request) {
    const RewireFacts &facts = *machine.rewire;
    const Settings &settings = request.settings;
    const bool forAll = request.scope == Scope::Machine;
    Plan plan{stepId(Step::Rewire)};
    if (facts.launchers.value(targets.launcherCopy) != facts.launchers.value(targets.launcher)) {
        if (machine.rootLocked)
            return Finding::fail(kinds::venvLocked, {settings.root});
        plan.actions += WriteFile{targets.launcherCopy, facts.launchers.value(targets.launcher), true};
    }
    if (forAll && !machine.rootLocked) {
        if (facts.rootNotLockable)
            return *facts.rootNotLockable;
        plan.actions += LockFolder{settings.root};
    }
    for (const auto &[name, value] : targets.variables) {
        if (forAll)
            plan.actions += SetVariable{Scope::Machine, name, value};
        // The user's own value outranks the machine's, so for all users it has to agree as well.
        const bool wouldWin = !forAll || !environment.user.text(name).isEmpty();
        if (wouldWin && !winpath::same(environment.newShell().value(name), value))
            plan.actions += SetVariable{Scope::User, name, value};
    }

    EditPath machinePath{Scope::Machine};
    EditPath userPath{Scope::User};
    (forAll ? machinePath : userPath).front = targets.toolFolders;
    // rocm-sdk runs the Python that the venv was made from, which the lock does not cover.
    (forAll && !facts.basePythonIsOpen ? machinePath : userPath).front += targets.launcherFolder;
    for (EditPath edit : {machinePath, userPath}) {
        if (!isNeeded(edit, environment, facts.programs))
            edit.front.clear();
        // Taking them off the Path of all users needs an administrator, who is asked only in a rewire for all.
        if (forAll || edit.scope == Scope::User)
            edit.remove = facts.addedToPath.value(scopeId(edit.scope));
        // What is left was put there for another venv.
        edit.remove.removeIf([&](const QString &folder) { return winpath::isWithin(folder, machine.venv.folder); });
        if (!edit.front.isEmpty() || !edit.remove.isEmpty())
            plan.actions += edit;
    }
    return plan;
}

// The limits of Windows' own editor, of Explorer, and of cmd.
Findings judgeLength(const StoredEnvironment &environment, const Preview &preview) {
    const int whole = static_cast<int>(environment.newShell().value("PATH").size());
    int longest = 0;
    for (const VariableChange &change : preview.variables) {
        if (isPathName(change.name) && change.after)
            longest = std::max(longest, static_cast<int>(change.after->text.size()));
    }
    if (whole > 8191)
        return {Finding::warn(kinds::pathTooLongForCmd, {whole, 8191})};
    if (whole > 4095)
        return {Finding::warn(kinds::pathTooLongForExplorer, {whole, 4095})};
    return longest > 2047 ? Findings{Finding::warn(kinds::pathTooLongForEditor, {longest, 2047})} : Findings();
}

// Judges the environment as it will be once the plan has landed, which with no plan is as it is.
void judgeCommands(StepReport &report, const StoredEnvironment &environment, const RewireTargets &targets,
                   const SetupRequest &request) {
    const Machine &machine = report.machine;
    const RewireFacts &facts = *machine.rewire;
    // AMD is retiring hipcc and hipconfig.
    const auto hasCommand = [&](const QString &name) {
        return std::ranges::any_of(
            targets.toolFolders + QStringList{targets.launcherFolder},
            [&](const QString &folder) { return facts.programs.value(winpath::key(folder)).contains(name); });
    };
    const auto isInVenv = [&](const QString &file) { return winpath::isWithin(file, machine.venv.folder); };
    const QMap<QString, QString> commands = resolveCommands(environment, facts.programs);
    const PathList machinePath(environment.expandedMachinePath());
    for (const QString &name : promisedCommands) {
        const QString file = commands.value(name);
        if (isInVenv(file)) {
            if (report.preview.isEmpty())
                report.findings += Finding::pass(kinds::commandResolves, {name}, file);
        } else if (!hasCommand(name)) {
            report.findings += Finding::warn(kinds::commandMissingNotShipped, {name}, file);
        } else if (machinePath.contains(winpath::parent(file)) && !file.isEmpty()) {
            report.findings += Finding::warn(kinds::commandShadowed, {name, file});
            // That entry may be all that keeps a ZLUDA app on its SDK.
            report.recommendsAllUsers = request.scope == Scope::User && report.machine.rewire->zludaApp.isEmpty();
        } else {
            report.findings += Finding::fail(kinds::commandMissing, {name}, file);
        }
    }
    for (const CommandChange &change : std::as_const(report.preview.commands)) {
        const bool isUsers = (change.name == u"python" || change.name == u"pip") && !change.before.isEmpty();
        if (isUsers && isInVenv(change.after))
            report.findings += Finding::fail(kinds::pythonDisplaced, {change.name}, change.after);
    }
}

Result<> prepareRewire(StepReport &report, const SetupRequest &request) {
    const Machine &machine = report.machine;
    const RewireFacts &facts = *machine.rewire;
    const Settings &settings = request.settings;
    if (machine.venv.sdkRoot.isEmpty())
        return Finding::fail(kinds::venvNotReady, {machine.venv.folder}, machine.venv.trouble);
    report.isHeldBack = (facts.olderSdk || !facts.zludaApp.isEmpty()) && !request.forcesRewire;
    if (facts.olderSdk)
        report.findings += Finding::warn(report.isHeldBack ? kinds::rewireHeldBack : kinds::rewireDisplacesSdk,
                                         {facts.olderSdk->phrase()}, facts.olderSdk->root);
    else if (!facts.zludaApp.isEmpty())
        report.findings +=
            Finding::warn(report.isHeldBack ? kinds::rewireHeldBackApp : kinds::rewireDisplacesApp, {facts.zludaApp});
    if (report.isHeldBack)
        return {};
    if (expandReferences(settings.root, machine.environment.newShell()) != settings.root)
        return Finding::fail(kinds::folderNameUnfit, {settings.root, QStringLiteral("%")});
    const RewireTargets targets(machine.venv);

    StoredEnvironment environment = machine.environment;
    report.kitFound = kitLeftChanges(machine);
    // The clean-up outlives a rollback, so it must not be laid over a rewire, whose values it would record as the
    // kit's.
    if (report.kitFound && machine.isRewired) {
        report.findings += Finding::warn(kinds::kitNeedsRollback);
    } else if (report.kitFound && request.adoptKit) {
        report.findings += Finding::pass(kinds::kitFound);
        report.plans += planAdoption(machine, report.findings);
        if (const auto adopted = applyToEnvironment(report.plans.last(), environment); !adopted)
            return adopted.error();
    } else if (report.kitFound) {
        report.findings += Finding::warn(kinds::kitLeftAlone);
    }
    const Result<Plan> plan = planRewire(machine, environment, targets, request);
    if (!plan)
        return plan.error();
    report.plans += *plan;

    environment = machine.environment;
    const Result<Preview> preview = previewPlans(report.plans, environment);
    if (!preview)
        return preview.error();
    report.preview = *preview;
    report.preview.commands = commandChanges(resolveCommands(machine.environment, facts.programs),
                                             resolveCommands(environment, facts.programs));
    report.findings += judgeLength(environment, report.preview);
    judgeCommands(report, environment, targets, request);
    if (report.preview.isEmpty())
        report.findings += Finding::pass(kinds::rewired, {}, machine.venv.sdkRoot);
    return {};
}

} // namespace

void rewire(StepReport &report, const SetupRequest &request) {
    if (const Result<> prepared = prepareRewire(report, request); !prepared)
        report.findings += prepared.error();
}

} // namespace tandem::steps
