#pragma once

#include "core/env/environment.h"

#include <QByteArray>

#include <variant>

namespace tandem {

struct VariableChange {
    Scope scope = Scope::User;
    QString name;
    MaybeValue before;
    MaybeValue after;
    bool operator==(const VariableChange &) const = default;
};

/// No content means that there is no file.
struct FileChange {
    QString path;
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
    bool executable = false;
    bool operator==(const FileChange &) const = default;
};

/// A folder that Tandem made to hold a file.
struct NewFolder {
    QString path;
    bool operator==(const NewFolder &) const = default;
};

/// The install folder, closed to ordinary users.
struct FolderLock {
    QString path;
    QString securityBefore;
    bool operator==(const FolderLock &) const = default;
};

/// An edit with all that is needed to take it back. The journal holds these.
using Change = std::variant<VariableChange, FileChange, NewFolder, FolderLock>;

/// A translated line that says what the change did.
[[nodiscard]] QString describe(const Change &change);

} // namespace tandem
