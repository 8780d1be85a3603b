#include "core/plan/writes.h"

#include "core/base/contexts.h"
#include "core/base/log.h"
#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/plan/findings.h"
#include "core/plan/merge.h"

#include <QCoreApplication>
#include <QDir>

namespace tandem {
namespace {

template <typename Kind>
QList<Kind> ofKind(const QList<Change> &changes) {
    QList<Kind> found;
    for (const Change &change : changes) {
        if (const auto *one = std::get_if<Kind>(&change))
            found += *one;
    }
    return found;
}

template <typename Edit>
QList<QList<Edit>> chainsIn(const QList<Change> &changes, Direction direction) {
    QList<Edit> edits = ofKind<Edit>(changes);
    if (direction == Direction::Back) {
        for (Edit &edit : edits)
            std::swap(edit.before, edit.after);
    }
    return chainsOf(edits);
}

void addVariables(Writes &writes, const QList<Change> &changes, StoredEnvironment &environment) {
    for (const QList<VariableChange> &chain : chainsIn<VariableChange>(changes, writes.direction)) {
        VariableChange write = chain.first();
        write.before = environment.in(write.scope).value(write.name);
        const Merged<MaybeValue> merged = merge(write.before, chain);
        write.after = merged.value;
        if (merged.conflict) {
            writes.left += Finding::warn(kinds::variableChangedSince, {write.name},
                                         scopeId(write.scope) + ": " + write.after.value_or(StoredValue{}).text);
        }
        if (write.before != write.after)
            (write.scope == Scope::User ? writes.userVariables : writes.elevated.variables) += write;
        environment.in(write.scope).set(write.name, write.after);
    }
}

Result<> addFiles(Writes &writes, const QList<Change> &changes, const Host &host) {
    for (const QList<FileChange> &chain : chainsIn<FileChange>(changes, writes.direction)) {
        FileChange write = chain.first();
        const Result<std::optional<QByteArray>> current = contentOf(host, write.path);
        if (!current && writes.direction == Direction::Forward)
            return current.error();
        // A file that cannot be read is no reason to leave the environment as it is.
        const auto merged = current ? merge(*current, chain) : Merged<std::optional<QByteArray>>{{}, true};
        if (merged.conflict && (!current || *current))
            writes.left += Finding::warn(kinds::fileChangedSince, {write.path});
        if (current && merged.value != *current)
            writes.files += FileChange{write.path, *current, merged.value, write.executable};
    }
    return {};
}

void addLocks(Writes &writes, const QList<Change> &changes, const Host &host, const StoredEnvironment &after) {
    QList<FolderLock> locks;
    // Of two locks on one folder, the older knows how it was at first; going back, that one comes last.
    for (const FolderLock &lock : ofKind<FolderLock>(changes)) {
        locks.removeIf([&](const FolderLock &other) { return winpath::same(other.path, lock.path); });
        locks += lock;
    }
    for (const FolderLock &lock : std::as_const(locks)) {
        if (writes.direction == Direction::Forward) {
            if (!writes.elevated.variables.isEmpty() || host.isOpenToUsers(lock.path))
                writes.elevated.lock = lock;
            continue;
        }
        const Result<QString> security = host.folderSecurity(lock.path);
        if (!QDir(host.nativePath(lock.path)).exists() || (security && *security == lock.securityBefore))
            continue;
        if (const Result<> allowed = checkUnlockable(host, lock.path, after)) {
            writes.elevated.unlocks += lock;
        } else {
            writes.kept += lock;
            writes.left += allowed.error();
            writes.left.last().status = Status::Warn;
        }
    }
}

// Nothing can be deleted in a folder that stays locked, so those changes wait with the lock. They come newest first.
void keepWhatIsLockedIn(Writes &writes, QList<Change> &changes) {
    const QList<FolderLock> locks = ofKind<FolderLock>(writes.kept);
    changes.removeIf([&](const Change &change) {
        const auto *file = std::get_if<FileChange>(&change);
        const auto *folder = std::get_if<NewFolder>(&change);
        const bool isLockedIn = (file || folder) && std::ranges::any_of(locks, [&](const FolderLock &lock) {
                                    return winpath::isWithin(file ? file->path : folder->path, lock.path);
                                });
        if (isLockedIn)
            writes.kept.prepend(change);
        return isLockedIn;
    });
}

Result<> write(Host &host, const FileChange &file) {
    const QString path = host.nativePath(file.path);
    return file.after ? host.writeFile(path, *file.after, file.executable) : host.removeFile(path);
}

// Locking and the administrator prompt take time, in which an installer may have edited the variable.
Result<> write(Host &host, const VariableChange &variable) {
    const Result<Variables> now = host.readVariables(variable.scope);
    if (!now)
        return now.error();
    const Merged<MaybeValue> merged = merge(now->value(variable.name), {variable});
    if (merged.conflict)
        return Finding::fail(kinds::variableChangedSince, {variable.name});
    return host.writeVariable(variable.scope, variable.name, merged.value);
}

} // namespace

Result<std::optional<QByteArray>> contentOf(const Host &host, const QString &path) {
    const QString native = host.nativePath(path);
    if (!QFile::exists(native))
        return std::optional<QByteArray>();
    const Result<QByteArray> content = readFile(native);
    return content ? Result<std::optional<QByteArray>>(*content) : content.error();
}

Result<Writes> workOutWrites(const Host &host, QList<Change> changes, Direction direction) {
    Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return environment.error();
    Writes writes{.direction = direction};
    if (direction == Direction::Back)
        std::ranges::reverse(changes);
    addVariables(writes, changes, *environment);
    addLocks(writes, changes, host, *environment);
    keepWhatIsLockedIn(writes, changes);
    for (const NewFolder &folder : direction == Direction::Back ? ofKind<NewFolder>(changes) : QList<NewFolder>())
        writes.emptiedFolders += folder.path;
    const Result<> added = addFiles(writes, changes, host);
    return added ? Result(writes) : added.error();
}

Preview previewOf(const Writes &writes) {
    Preview preview{.variables = writes.elevated.variables + writes.userVariables,
                    .needsAdministrator = !writes.elevated.isEmpty()};
    for (const VariableChange &variable : std::as_const(preview.variables))
        preview.actions += describe(variable);
    if (!preview.variables.isEmpty())
        preview.sumUp({ChangeText::tr("Put your Windows settings back as they were")});
    for (const FolderLock &unlock : writes.elevated.unlocks) {
        preview.actions += ChangeText::tr("Unlock %1").arg(unlock.path);
        preview.sumUp({preview.actions.last()});
    }
    for (const FileChange &file : writes.files) {
        preview.actions += describe(file);
        preview.sumUp({ChangeText::tr("Take back the notes and scripts that Tandem saved")});
    }
    return preview;
}

Findings performWrites(Host &host, const Writes &writes) {
    Findings failures;
    const bool isForward = writes.direction == Direction::Forward;
    const auto attempt = [&](const QString &what, const auto &work) {
        if (!failures.isEmpty() && (isForward || outcomeOf(failures) == Outcome::Cancelled))
            return;
        logLine(what);
        if (const Result<> done = work(); !done)
            failures += done.error();
    };
    const auto writeAll = [&](const auto &changes) {
        for (const auto &change : changes)
            attempt(describe(change), [&] { return write(host, change); });
    };

    // Files go in before their folder is locked, and come out after it is unlocked. The prompt comes before the
    // user's variables, so that declining it leaves both scopes untouched.
    if (isForward)
        writeAll(writes.files);
    if (!writes.elevated.isEmpty())
        attempt("Ask for administrator rights", [&] { return requestElevated(host, writes.elevated); });
    writeAll(writes.userVariables);
    if (!isForward)
        writeAll(writes.files);
    for (const QString &folder : writes.emptiedFolders)
        QDir().rmdir(host.nativePath(folder));
    if (!writes.userVariables.isEmpty() || !writes.elevated.variables.isEmpty())
        host.announceEnvironment();
    return failures;
}

} // namespace tandem
