#pragma once

#include "core/base/argument.h"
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

/// How an operation is taken back.
enum class Undo {
    NotNeeded,    ///< It changes nothing that lasts, and so is not journaled.
    WithSettings, ///< Its feature takes it back when the edits that called for it are undone.
    ByUninstall,
    Impossible, ///< The user is told so beforehand.
    SetAside,   ///< What it replaces is kept in its `folder`, until a later change there takes that place.
};

/// What an operation is, for the preview and the journal.
struct OperationRecord {
    OperationRecord(QString itsKind, Phrase itsSentence, Undo itsUndo)
        : kind(std::move(itsKind)), sentence(std::move(itsSentence)), undo(itsUndo) {}

    QString kind;    ///< Such as "start-server". It is stored, so it never changes.
    Phrase sentence; ///< Its first argument names what the operation acts on.
    Undo undo;
    QString folder;          ///< Where its feature keeps what it needs to take it back, or to recover from a cut.
    bool freesSpace = false; ///< It runs even if the journal cannot be written, as on a full disk.

    std::optional<Phrase> plainSentence; ///< For a preview's summary, where `sentence` is technical. It is not stored.

    bool operator==(const OperationRecord &) const = default;
};

/// What the journal holds: an edit with all that is needed to take it back, or the record of an operation.
using Change = std::variant<VariableChange, FileChange, NewFolder, FolderLock, OperationRecord>;

/// A translated line that says what the change did.
[[nodiscard]] QString describe(const Change &change);

} // namespace tandem
