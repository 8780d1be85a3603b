#pragma once

#include "core/base/result.h"
#include "core/env/commands.h"
#include "core/plan/journal.h"
#include "core/plan/operation.h"

#include <QStringList>

namespace tandem {

/// No value removes the variable.
struct SetVariable {
    Scope scope = Scope::User;
    QString name;
    std::optional<QString> value;
};

/// An edit, not a new value, so that it keeps whatever lands in Path between the preview and the click.
struct EditPath {
    Scope scope = Scope::User;
    QStringList remove;
    QStringList front;
    QStringList back;
};

struct WriteFile {
    QString path;
    QByteArray content;
    bool executable = false;
};

struct RemoveFile {
    QString path;
};

struct LockFolder {
    QString path;
};

/// Takes back the edits of journal entries.
struct UndoEntries {
    QList<JournalEntry> entries;
};

/// Makes whatever is still missing of entries that were cut off while they were being applied.
struct FinishEntries {
    QList<JournalEntry> entries;
};

/// The first five are edits, and neighbouring edits are made together, all or none. All run in the plan's order.
using Action =
    std::variant<SetVariable, EditPath, WriteFile, RemoveFile, LockFolder, UndoEntries, FinishEntries, Operation>;

/// What one step or feature wants done. The journal records it under `step`.
struct Plan {
    /// The last two hold only operations, which bring the PC into line with what the journal says already.
    enum class Role {
        Journaled,
        Upkeep,
        AfterUndo, ///< The undo stands whatever they do, so all of them run, and a failure is only a warning.
    };

    QString step;
    QList<Action> actions;
    Role role = Role::Journaled;
};

/// Plans that land together or not at all. Having no actions means "already done".
using Plans = QList<Plan>;

/// What the user is shown before anything changes.
struct Preview {
    struct Line {
        QString text;
        bool isForGood = false;
        bool operator==(const Line &) const = default;
    };

    QStringList actions; ///< One translated line for each thing that will be done.
    QList<VariableChange> variables;
    QList<CommandChange> commands;
    bool needsAdministrator = false;
    QStringList irreversible; ///< Those of `actions` that cannot be undone.
    QList<Line> summary;      ///< The same as `actions` in plain words, and with like ones as one.

    /// Adds to the summary, unless it has that line.
    void sumUp(const Line &line);
    void append(const Preview &later);
    bool operator==(const Preview &) const = default;
    [[nodiscard]] bool isEmpty() const { return actions.isEmpty(); }
};

/// Makes the plan's edits on `environment`, and gives those that changed something.
Result<QList<VariableChange>> applyToEnvironment(const Plan &plan, StoredEnvironment &environment);
/// Fills all but the commands and what entries of the journal hold, and leaves `environment` as it will be afterwards.
Result<Preview> previewPlans(const Plans &plans, StoredEnvironment &environment);

} // namespace tandem
