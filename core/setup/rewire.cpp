#include "core/setup/steps.h"

#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/launch/findings.h"
#include "core/machine/findings.h"
#include "core/machine/kit_backups.h"
#include "core/machine/programs.h"
#include "core/machine/stacks.h"
#include "core/plan/elevated.h"
#include "core/setup/adopt_kit.h"
#include "core/setup/findings.h"
#include "core/setup/rollback.h"

#include <algorithm>

namespace tandem::steps {
namespace {

using winpath::join;

const QStringList promisedCommands{"hipconfig", "hipcc", "rocm-sdk", "clang"};

// What rewiring points at.
struct Targets {
    QList<std::pair<QString, QString>> variables;
    QStringList toolFolders;
    // The venv's scripts folder also holds python and pip, which must not displace the user's own. So it stays off
    // Path, and a copy of the one launcher that is needed from it, which works from anywhere, gets a folder to itself.
    QString launcher;
    QString launcherFolder;
    QString launcherCopy;

    explicit Targets(const Venv &venv)
        : variables{{"HIP_PATH", venv.sdkRoot}, {"LLVM_PATH", join(venv.sdkRoot, "lib\\llvm")}},
          toolFolders{join(venv.sdkRoot, "bin"), join(venv.sdkRoot, "lib\\llvm\\bin")},
          launcher(venv.program("rocm-sdk")), launcherFolder(join(venv.folder, "commands")),
          launcherCopy(join(launcherFolder, winpath::fileName(launcher))) {}
};

Result<> surveyPath(Machine &machine, const Targets &targets, const Context &context) {
    const Host &host = context.host;
    machine.kit = readKitBackups(host);
    StoredEnvironment widest = machine.environment;
    widest.builtIn.insert("PATH", (targets.toolFolders + lostMachinePath(machine)).join(u';'));
    listPathPrograms(host, widest, machine.programs);
    machine.programs.insert(winpath::key(targets.launcherFolder), {{"rocm-sdk", winpath::fileName(targets.launcher)}});
    for (const QString &folder : lostMachinePath(machine)) {
        if (host.isOpenToUsers(expandReferences(folder, widest.builtIn)))
            machine.openFolders += winpath::key(folder);
    }
    if (context.settings.scope == Scope::Machine) {
        machine.basePythonIsOpen = host.isOpenToUsers(host.windowsPath(machine.venv.basePythonFolder));
        if (const Result<> lockable = checkLockable(host, context.settings.root); !lockable)
            machine.rootNotLockable = lockable.error();
    }
    return surveyFiles(host, {targets.launcher, targets.launcherCopy}, machine);
}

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

// What rewires that are still in force put on Path for another venv.
QStringList supersededEntries(const Host &host, const Venv &venv, Scope scope) {
    const Result<QList<JournalEntry>> history = readHistory(host);
    QStringList entries;
    for (const JournalEntry &entry : history ? *history : QList<JournalEntry>()) {
        if (entry.step != stepId(Step::Rewire) || entry.state != JournalEntry::State::Applied)
            continue;
        for (const Change &change : entry.changes) {
            const auto *path = std::get_if<VariableChange>(&change);
            if (path && path->scope == scope && isPathName(path->name) && path->after)
                entries += PathList(path->after->text).beyond(PathList(path->before.value_or(StoredValue{}).text));
        }
    }
    entries.removeIf([&](const QString &folder) { return winpath::isWithin(folder, venv.folder); });
    return entries;
}

Result<Plan> planRewire(const Machine &machine, const StoredEnvironment &environment, const Targets &targets,
                        const Context &context) {
    const Settings &settings = context.settings;
    const bool forAll = settings.scope == Scope::Machine;
    Plan plan{stepId(Step::Rewire)};
    if (machine.files.value(targets.launcherCopy) != machine.files.value(targets.launcher)) {
        if (machine.rootLocked)
            return Finding::fail(kinds::venvLocked, {settings.root});
        plan.actions += WriteFile{targets.launcherCopy, machine.files.value(targets.launcher), true};
    }
    if (forAll && !machine.rootLocked) {
        if (machine.rootNotLockable)
            return *machine.rootNotLockable;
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
    (forAll && !machine.basePythonIsOpen ? machinePath : userPath).front += targets.launcherFolder;
    for (EditPath edit : {machinePath, userPath}) {
        if (!isNeeded(edit, environment, machine.programs))
            edit.front.clear();
        // Taking them off the Path of all users needs an administrator, who is asked only in a rewire for all.
        if (forAll || edit.scope == Scope::User)
            edit.remove = supersededEntries(context.host, machine.venv, edit.scope);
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
void judgeCommands(Report &report, const StoredEnvironment &environment, const Targets &targets,
                   const Settings &settings) {
    const Machine &machine = report.machine;
    // AMD is retiring hipcc and hipconfig.
    const auto hasCommand = [&](const QString &name) {
        return std::ranges::any_of(
            targets.toolFolders + QStringList{targets.launcherFolder},
            [&](const QString &folder) { return machine.programs.value(winpath::key(folder)).contains(name); });
    };
    const auto isInVenv = [&](const QString &file) { return winpath::isWithin(file, machine.venv.folder); };
    const QMap<QString, QString> commands = resolveCommands(environment, machine.programs);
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
            report.recommendsAllUsers = settings.scope == Scope::User;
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

Result<> prepareRewire(Report &report, const Context &context) {
    Machine &machine = report.machine;
    const Settings &settings = context.settings;
    if (machine.venv.sdkRoot.isEmpty())
        return Finding::fail(kinds::venvNotReady, {machine.venv.folder}, machine.venv.trouble);
    report.olderSdk = machine.isRewired ? std::nullopt : olderSdkInUse(context.host, machine.environment);
    report.isHeldBack = report.olderSdk && !settings.forcesRewire;
    if (report.isHeldBack) {
        report.findings += Finding::warn(kinds::rewireHeldBack, {report.olderSdk->phrase()}, report.olderSdk->root);
        return {};
    }
    if (report.olderSdk)
        report.findings += Finding::warn(kinds::rewireDisplacesSdk, {report.olderSdk->phrase()}, report.olderSdk->root);
    if (expandReferences(settings.root, machine.environment.newShell()) != settings.root)
        return Finding::fail(kinds::folderNameUnfit, {settings.root, QStringLiteral("%")});
    const Targets targets(machine.venv);
    if (Result<> surveyed = surveyPath(machine, targets, context); !surveyed)
        return surveyed;

    StoredEnvironment environment = machine.environment;
    report.kitFound = kitLeftChanges(machine);
    // The clean-up outlives a rollback, so it must not be laid over a rewire, whose values it would record as the
    // kit's.
    if (report.kitFound && machine.isRewired) {
        report.findings += Finding::warn(kinds::kitNeedsRollback);
    } else if (report.kitFound && settings.adoptKit) {
        report.findings += Finding::pass(kinds::kitFound);
        report.plans += planAdoption(machine, report.findings);
        if (const auto adopted = applyToEnvironment(report.plans.last(), environment); !adopted)
            return adopted.error();
    } else if (report.kitFound) {
        report.findings += Finding::warn(kinds::kitLeftAlone);
    }
    const Result<Plan> plan = planRewire(machine, environment, targets, context);
    if (!plan)
        return plan.error();
    report.plans += *plan;

    environment = machine.environment;
    const Result<Preview> preview = previewPlans(report.plans, environment);
    if (!preview)
        return preview.error();
    report.preview = *preview;
    report.preview.commands = commandChanges(resolveCommands(machine.environment, machine.programs),
                                             resolveCommands(environment, machine.programs));
    report.findings += judgeLength(environment, report.preview);
    judgeCommands(report, environment, targets, settings);
    if (report.preview.isEmpty())
        report.findings += Finding::pass(kinds::rewired, {machine.venv.sdkRoot});
    return {};
}

} // namespace

void rewire(Report &report, const Context &context) {
    if (const Result<> prepared = prepareRewire(report, context); !prepared)
        report.findings += prepared.error();
}

} // namespace tandem::steps
