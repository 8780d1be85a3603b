#pragma once

#include "core/host/host.h"
#include "core/plan/change.h"

/// The little that Tandem does with administrator rights. The elevated process may belong to another user, so it
/// touches neither the user's variables nor the journal, and it checks the request again for itself.
namespace tandem {

/// Carried out in the order of its members.
struct ElevatedRequest {
    std::optional<FolderLock> lock;
    /// Edits of Tandem's own machine variables, or the restoring of a lost machine Path.
    QList<VariableChange> variables;
    QList<FolderLock> unlocks;

    [[nodiscard]] bool isEmpty() const { return !lock && variables.isEmpty() && unlocks.isEmpty(); }
};

/// The elevated process has no output, so this is its exit status.
enum class ElevatedStatus { Done = 0, Unreadable = 10, Refused, ChangedMeanwhile, WriteFailed };

[[nodiscard]] QByteArray serialise(const ElevatedRequest &request);
[[nodiscard]] ElevatedStatus performElevated(Host &host, const QByteArray &bytes);
/// Shows the administrator prompt, and reads the result back.
Result<> requestElevated(Host &host, const ElevatedRequest &request);

/// Whether `folder` may be locked: it holds a venv and nothing but what Tandem or the kit put there.
Result<> checkLockable(const Host &host, const QString &folder);
/// Whether the elevated process would remove this machine variable, and later put it back.
[[nodiscard]] bool isRemovableForAllUsers(const QString &name, const QString &value);
/// Whether a Path leads to Windows' own commands.
[[nodiscard]] bool reachesSystem32(const QString &path, const ShellEnvironment &builtIn);
/// Whether `folder` may be opened to users again: it is still an install folder, and not on the machine Path.
Result<> checkUnlockable(const Host &host, const QString &folder, const StoredEnvironment &environment);

} // namespace tandem
