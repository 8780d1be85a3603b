#pragma once

#include "core/env/environment.h"

#include <QStringList>

namespace tandem {

/// The programs in some folders: winpath::key(folder), then lower-case command name, then file name.
using ProgramListing = QMap<QString, QMap<QString, QString>>;

/// A command that a new shell will find elsewhere. An empty path means "not found".
struct CommandChange {
    QString name;
    QString before;
    QString after;
    bool operator==(const CommandChange &) const = default;
};

/// The file that each command name starts in a new shell.
[[nodiscard]] QMap<QString, QString> resolveCommands(const StoredEnvironment &environment,
                                                     const ProgramListing &programs);
/// Commands that pass from one file to another come first, then those that appear or go.
[[nodiscard]] QList<CommandChange> commandChanges(const QMap<QString, QString> &before,
                                                  const QMap<QString, QString> &after);

} // namespace tandem
