#pragma once

#include "core/plan/elevated.h"
#include "core/plan/plan.h"

namespace tandem {

enum class Direction { Forward, Back };

/// What must be written, on the PC as it is now, to make some recorded changes or to take them back.
/// Each `before` in here is the present value.
struct Writes {
    Direction direction = Direction::Forward;
    QList<FileChange> files;
    ElevatedRequest elevated;
    QList<VariableChange> userVariables;
    QStringList emptiedFolders; ///< Removed if nothing is left in them.
    QList<Change> kept;         ///< Locks that cannot be lifted yet, and the changes inside those folders.
    Findings left;              ///< What others have changed since, and so stays.
};

/// `changes` are in the order in which they were made.
Result<Writes> workOutWrites(const Host &host, QList<Change> changes, Direction direction);
[[nodiscard]] Preview previewOf(const Writes &writes);
/// Going forward it stops at the first failure; going back it carries on past all but a declined prompt.
[[nodiscard]] Findings performWrites(Host &host, const Writes &writes);

/// The file's content; no value when it does not exist.
Result<std::optional<QByteArray>> contentOf(const Host &host, const QString &path);

} // namespace tandem
