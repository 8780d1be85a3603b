#include "core/plan/elevated.h"

#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/host/findings.h"
#include "core/plan/change_json.h"
#include "core/plan/findings.h"
#include "core/plan/install_folder.h"

#include <QDir>
#include <QRegularExpression>

namespace tandem {
namespace {

Finding refusal(const QString &reason) {
    return Finding::fail(kinds::elevationRefused, {}, reason);
}

const QStringList ownNames{"HIP_PATH", "LLVM_PATH", pathName};

bool isInVenv(const QString &path) {
    return winpath::join(winpath::key(path), {}).contains("\\.VENV\\");
}

QStringList foreignEntries(const Host &host, const QString &folder) {
    static const QRegularExpression own(R"(^(\.venv|cache|(de)?activate-dgpu\.(ps1|cmd)|env-backup(-machine)?\.xml)$)",
                                        QRegularExpression::CaseInsensitiveOption);
    QStringList names =
        QDir(host.nativePath(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    names.removeIf([](const QString &name) { return name.contains(own); });
    if (QFile::exists(host.nativePath(winpath::join(privatePythonFolder(folder), ownFolderMark))))
        names.removeAll(winpath::fileName(privatePythonFolder(folder)));
    return names;
}

bool holdsVenv(const Host &host, const QString &folder) {
    return QFile::exists(host.nativePath(winpath::join(folder, ".venv\\pyvenv.cfg")));
}

bool isFolderBelowRoot(const QString &folder) {
    return winpath::hasDrive(folder) && !winpath::parent(folder).isEmpty();
}

// `isClosed` says whether a folder will be out of ordinary users' reach by the time the variable is written.
Result<> checkVariable(const VariableChange &change, const StoredEnvironment &environment,
                       const std::function<bool(const QString &)> &isClosed) {
    const StoredValue after = change.after.value_or(StoredValue{});
    const StoredValue before = change.before.value_or(StoredValue{});
    const bool isOwnName = ownNames.contains(change.name, Qt::CaseInsensitive);
    if (change.scope != Scope::Machine || !isOwnName)
        return refusal(change.name + " is not one of Tandem's machine variables");
    if (after.type == StoredValue::Type::Other || before.type == StoredValue::Type::Other ||
        after.text.contains(QChar::Null))
        return refusal(change.name + " is not text");
    if (!isPathName(change.name)) {
        // Going back from Tandem's value, the earlier one may have been in someone's own venv.
        const bool entersOpenVenv = isInVenv(after.text) && !isClosed(after.text) && !isInVenv(before.text);
        return entersOpenVenv ? Finding::fail(kinds::folderOpen, {after.text}) : Result<>();
    }

    const PathList old(before.text);
    const PathList next(after.text);
    const QStringList added = next.beyond(old);
    if (!std::ranges::all_of(old.beyond(next), isInVenv))
        return refusal("it would take someone else's entry out of the machine Path");
    // Other folders go in only to bring back a Path that was lost.
    const bool restores =
        !reachesSystem32(before.text, environment.builtIn) && reachesSystem32(after.text, environment.builtIn);
    if (!restores && !std::ranges::all_of(added, isInVenv))
        return refusal("it would put a folder that is not Tandem's on the machine Path");
    for (const QString &folder : added) {
        if (!isClosed(expandReferences(folder, environment.builtIn)))
            return Finding::fail(kinds::folderOpen, {folder});
    }
    return {};
}

Result<> check(const Host &host, const ElevatedRequest &request, StoredEnvironment environment) {
    if (request.lock) {
        if (Result<> lockable = checkLockable(host, request.lock->path); !lockable)
            return lockable;
    }
    const auto isClosed = [&](const QString &folder) {
        return (request.lock && winpath::isWithin(folder, request.lock->path)) || !host.isOpenToUsers(folder);
    };
    for (const VariableChange &change : request.variables) {
        if (Result<> allowed = checkVariable(change, environment, isClosed); !allowed)
            return allowed;
        environment.machine.set(change.name, change.after);
    }
    for (const FolderLock &unlock : request.unlocks) {
        if (Result<> allowed = checkUnlockable(host, unlock.path, environment); !allowed)
            return allowed;
    }
    return {};
}

std::optional<ElevatedRequest> parse(const QByteArray &bytes) {
    try {
        const Json json = parseJson(QString::fromUtf8(bytes));
        ElevatedRequest request;
        if (!json.at("lock").is_null())
            request.lock = std::get<FolderLock>(changeFromJson(json.at("lock")));
        for (const Json &change : json.at("variables"))
            request.variables += std::get<VariableChange>(changeFromJson(change));
        for (const Json &change : json.at("unlocks"))
            request.unlocks += std::get<FolderLock>(changeFromJson(change));
        return request;
    } catch (const std::exception &) {
        return std::nullopt;
    }
}

QString meaningOf(int status) {
    static const QMap<ElevatedStatus, QString> meanings{
        {ElevatedStatus::Done, "it reported success, but the change is not there"},
        {ElevatedStatus::Unreadable, "the request could not be read"},
        {ElevatedStatus::Refused, "the request was refused"},
        {ElevatedStatus::ChangedMeanwhile, "another program changed a variable meanwhile"},
        {ElevatedStatus::WriteFailed, "a variable or the folder's permissions could not be written"}};
    return QStringLiteral("exit status %1: %2")
        .arg(status)
        .arg(meanings.value(static_cast<ElevatedStatus>(status), "?"));
}

} // namespace

bool isRemovableForAllUsers(const QString &name, const QString &value) {
    return ownNames.contains(name, Qt::CaseInsensitive) && !isPathName(name) && !isInVenv(value);
}

bool reachesSystem32(const QString &path, const ShellEnvironment &builtIn) {
    return PathList(expandReferences(path, builtIn)).contains(winpath::join(builtIn.value("SYSTEMROOT"), "System32"));
}

Result<> checkUnlockable(const Host &host, const QString &folder, const StoredEnvironment &environment) {
    if (!isFolderBelowRoot(folder))
        return refusal(folder + " is not an install folder");
    if (const QStringList foreign = foreignEntries(host, folder); !holdsVenv(host, folder) && !foreign.isEmpty())
        return Finding::fail(kinds::folderNotRecognised, {folder}, foreign.join(", "));
    const QStringList entries = PathList(environment.expandedMachinePath()).folders();
    if (std::ranges::any_of(entries, [&](const QString &entry) { return winpath::isWithin(entry, folder); }))
        return Finding::fail(kinds::folderStillLocked, {folder});
    return {};
}

Result<> checkLockable(const Host &host, const QString &folder) {
    if (!isFolderBelowRoot(folder) || !holdsVenv(host, folder))
        return refusal(folder + " is not an install folder");
    if (const QStringList foreign = foreignEntries(host, folder); !foreign.isEmpty())
        return Finding::fail(kinds::folderShared, {folder}, foreign.join(", "));
    if (host.hasOpenParent(folder))
        return Finding::fail(kinds::folderParentOpen, {folder});
    return {};
}

QByteArray serialise(const ElevatedRequest &request) {
    Json json{{"lock", request.lock ? toJson(Change(*request.lock)) : Json()},
              {"variables", Json::array()},
              {"unlocks", Json::array()}};
    for (const VariableChange &change : request.variables)
        json["variables"].push_back(toJson(Change(change)));
    for (const FolderLock &unlock : request.unlocks)
        json["unlocks"].push_back(toJson(Change(unlock)));
    return dumpJson(json);
}

ElevatedStatus performElevated(Host &host, const QByteArray &bytes) {
    const std::optional<ElevatedRequest> request = parse(bytes);
    const Result<StoredEnvironment> environment = host.readMachineEnvironment();
    if (!request || !environment)
        return ElevatedStatus::Unreadable;
    if (!check(host, *request, *environment))
        return ElevatedStatus::Refused;
    if (request->lock &&
        (!host.setFolderSecurity(request->lock->path, lockedSecurity) || host.isOpenToUsers(request->lock->path)))
        return ElevatedStatus::WriteFailed;
    for (const VariableChange &change : request->variables) {
        // Read again for each: the prompt may have been open for minutes, and locking takes a while too.
        const Result<StoredEnvironment> now = host.readMachineEnvironment();
        if (!now || now->machine.value(change.name) != change.before)
            return ElevatedStatus::ChangedMeanwhile;
        if (!host.writeVariable(Scope::Machine, change.name, change.after))
            return ElevatedStatus::WriteFailed;
    }
    for (const FolderLock &unlock : request->unlocks) {
        if (!host.setFolderSecurity(unlock.path, unlock.securityBefore))
            return ElevatedStatus::WriteFailed;
    }
    return ElevatedStatus::Done;
}

Result<> requestElevated(Host &host, const ElevatedRequest &request) {
    // The same check as the elevated process makes, here where it can say what is wrong.
    const Result<StoredEnvironment> before = host.readMachineEnvironment();
    if (Result<> allowed = before ? check(host, request, *before) : before.error(); !allowed)
        return allowed;
    const Result<int> status = host.elevate(serialise(request));
    if (!status)
        return status.error();

    const Result<StoredEnvironment> after = host.readMachineEnvironment();
    if (!after)
        return after.error();
    const auto hasLanded = [&](const VariableChange &change) {
        return after->machine.value(change.name) == change.after;
    };
    const bool isLocked = !request.lock || !host.isOpenToUsers(request.lock->path);
    if (*status != 0 || !isLocked || !std::ranges::all_of(request.variables, hasLanded))
        return Finding::fail(kinds::elevationFailed, {}, meaningOf(*status));
    return {};
}

} // namespace tandem
