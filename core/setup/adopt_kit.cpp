#include "core/setup/adopt_kit.h"

#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/machine/kit_backups.h"
#include "core/plan/elevated.h"
#include "core/setup/findings.h"
#include "core/setup/step.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem::steps {
namespace {

bool isInKitVenv(const QString &path) {
    return winpath::isWithin(path, venvFolder(kitRoot));
}

// Tandem never names the core package's folder, and the kit always does.
bool isKitsOwn(const QString &path) {
    return isInKitVenv(path) && path.contains("\\_rocm_sdk_core", Qt::CaseInsensitive);
}

QStringList foldersOf(const Variables &variables) {
    return PathList(variables.text(pathName)).folders();
}

bool backupHasMachinePath(const Machine &machine) {
    return machine.rewire->kit.machine &&
           reachesSystem32(machine.rewire->kit.machine->text(pathName), machine.environment.builtIn);
}

// After two runs of the kit its backup holds its own value. The SDK's installer gives HIP_PATH_71 the same one.
std::optional<QString> newestSdkRoot(const Variables &variables) {
    static const QRegularExpression versioned(R"(^HIP_PATH_(\d+)$)", QRegularExpression::CaseInsensitiveOption);
    QMap<int, QString> roots;
    for (const Variables::Entry &entry : variables.entries()) {
        if (const QRegularExpressionMatch match = versioned.match(entry.first); match.hasMatch())
            roots.insert(match.captured(1).toInt(), entry.second.text);
    }
    return roots.isEmpty() ? std::nullopt : std::optional(roots.last());
}

std::optional<QString> valueBeforeKit(const Machine &machine, Scope scope, const QString &name) {
    const std::optional<Variables> &backup =
        scope == Scope::User ? machine.rewire->kit.user : machine.rewire->kit.machine;
    QString saved = backup ? backup->text(name) : QString();
    if (!saved.isEmpty() && !isInKitVenv(saved))
        return saved;
    return scope == Scope::Machine && name == u"HIP_PATH" ? newestSdkRoot(machine.environment.machine) : std::nullopt;
}

// Someone may have mended an erased Path in part, or have removed these on purpose; only they can tell.
Findings judgeMendedPath(const Machine &machine) {
    if (!backupHasMachinePath(machine) || std::ranges::none_of(foldersOf(machine.environment.machine), isKitsOwn))
        return {};
    const PathList present(machine.environment.expandedMachinePath());
    QStringList missing = foldersOf(*machine.rewire->kit.machine);
    missing.removeIf([&](const QString &folder) { return isInKitVenv(folder) || present.contains(folder); });
    return missing.isEmpty() ? Findings() : Findings{Finding::warn(kinds::kitEntriesMissing, {}, missing.join(u'\n'))};
}

} // namespace

bool kitLeftChanges(const Machine &machine) {
    const StoredEnvironment &environment = machine.environment;
    for (const Variables &variables : {environment.user, environment.machine}) {
        if (isKitsOwn(variables.text("HIP_PATH")) || std::ranges::any_of(foldersOf(variables), isKitsOwn))
            return true;
    }
    return backupHasMachinePath(machine) && !lostMachinePath(machine).isEmpty();
}

QStringList lostMachinePath(const Machine &machine) {
    const StoredEnvironment &environment = machine.environment;
    if (reachesSystem32(environment.machine.text(pathName), environment.builtIn))
        return {};
    if (backupHasMachinePath(machine)) {
        QStringList folders = foldersOf(*machine.rewire->kit.machine);
        folders.removeIf(isInKitVenv);
        return folders;
    }
    const QString windows = environment.builtIn.value("SYSTEMROOT");
    return {windows + R"(\system32)", windows, windows + R"(\System32\Wbem)",
            windows + R"(\System32\WindowsPowerShell\v1.0\)"};
}

Plan planAdoption(const Machine &machine, Findings &findings) {
    findings += machine.rewire->kit.unreadable;
    EditPath paths[] = {{Scope::Machine}, {Scope::User}};
    for (const QString &folder : lostMachinePath(machine)) {
        // Anyone could have edited the backup, and a folder that users can write is never put on the machine Path.
        const bool isOpen = machine.rewire->openFolders.contains(winpath::key(folder));
        (isOpen ? paths[1].back : paths[0].front) += folder;
        if (isOpen)
            findings += Finding::warn(kinds::kitEntryMoved, {folder});
    }
    if (!paths[0].front.isEmpty())
        findings +=
            backupHasMachinePath(machine) ? Finding::warn(kinds::kitPathRestorable) : Finding::warn(kinds::kitPathLost);
    else
        findings += judgeMendedPath(machine);

    Plan plan{adoptionStep};
    for (EditPath &path : paths) {
        const Variables &variables = machine.environment.in(path.scope);
        for (const char *name : {"HIP_PATH", "LLVM_PATH"}) {
            if (isInKitVenv(variables.text(name)))
                plan.actions += SetVariable{path.scope, name, valueBeforeKit(machine, path.scope, name)};
        }
        path.remove = foldersOf(variables);
        path.remove.removeIf(std::not_fn(isInKitVenv));
        plan.actions += path;
    }
    return plan;
}

} // namespace tandem::steps
