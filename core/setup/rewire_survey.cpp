#include "core/apps/find.h"
#include "core/setup/steps.h"

#include "core/env/path_list.h"
#include "core/machine/kit_backups.h"
#include "core/machine/programs.h"
#include "core/machine/stacks.h"
#include "core/plan/elevated.h"
#include "core/setup/adopt_kit.h"
#include "core/setup/rewire_targets.h"
#include "core/setup/rollback.h"

namespace tandem::steps {
namespace {

QMap<QString, QStringList> addedByRewires(const Host &host) {
    const Result<QList<JournalEntry>> history = readHistory(host);
    QMap<QString, QStringList> added;
    for (const JournalEntry &entry : history ? *history : QList<JournalEntry>()) {
        if (entry.step != stepId(Step::Rewire) || entry.state != JournalEntry::State::Applied)
            continue;
        for (const Change &change : entry.changes) {
            const auto *path = std::get_if<VariableChange>(&change);
            if (path && isPathName(path->name) && path->after)
                added[scopeId(path->scope)] +=
                    PathList(path->after->text).beyond(PathList(path->before.value_or(StoredValue{}).text));
        }
    }
    return added;
}

} // namespace

Result<> surveyRewire(Machine &machine, const Context &context) {
    const Host &host = context.host;
    RewireFacts &facts = machine.rewire.emplace(RewireFacts());
    if (machine.venv.sdkRoot.isEmpty())
        return {};
    const RewireTargets targets(machine.venv);
    facts.olderSdk = machine.isRewired ? std::nullopt : olderSdkInUse(host, machine.environment);
    for (const App &app : machine.isRewired ? QList<App>() : apps::findApps(host, context.task).apps) {
        if (app.usesZluda)
            facts.zludaApp = app.name;
    }
    facts.kit = readKitBackups(host);
    facts.addedToPath = addedByRewires(host);
    StoredEnvironment widest = machine.environment;
    widest.builtIn.insert("PATH", (targets.toolFolders + lostMachinePath(machine)).join(u';'));
    listPathPrograms(host, widest, facts.programs);
    facts.programs.insert(winpath::key(targets.launcherFolder), {{"rocm-sdk", winpath::fileName(targets.launcher)}});
    for (const QString &folder : lostMachinePath(machine)) {
        if (host.isOpenToUsers(expandReferences(folder, widest.builtIn)))
            facts.openFolders += winpath::key(folder);
    }
    if (context.request.scope == Scope::Machine) {
        facts.basePythonIsOpen = host.isOpenToUsers(host.windowsPath(machine.venv.basePythonFolder));
        if (const Result<> lockable = checkLockable(host, context.request.settings.root); !lockable)
            facts.rootNotLockable = lockable.error();
    }
    const Result<QMap<QString, QByteArray>> launchers = surveyFiles(host, {targets.launcher, targets.launcherCopy});
    if (!launchers)
        return launchers.error();
    facts.launchers = *launchers;
    return {};
}

} // namespace tandem::steps
