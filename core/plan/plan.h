#pragma once

#include "core/base/result.h"
#include "core/env/commands.h"
#include "core/plan/change.h"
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

struct LockFolder {
    QString path;
};

/// Neighbouring edits are made together, all or none. They and the operations run in the plan's order.
using Action = std::variant<SetVariable, EditPath, WriteFile, LockFolder, Operation>;

/// What one step wants done. The journal records it as one entry, under `step`.
struct Plan {
    QString step;
    QList<Action> actions;
};

/// Plans that land together or not at all. Having no actions means "already done".
using Plans = QList<Plan>;

/// What the user is shown before anything changes.
struct Preview {
    QStringList actions; ///< One translated line for each thing that will be done.
    QList<VariableChange> variables;
    QList<CommandChange> commands;
    bool needsAdministrator = false;

    [[nodiscard]] bool isEmpty() const { return actions.isEmpty(); }
};

/// Makes the plan's edits on `environment`, and gives those that changed something.
Result<QList<VariableChange>> applyToEnvironment(const Plan &plan, StoredEnvironment &environment);
/// Fills all but the commands, and leaves `environment` as it will be afterwards.
Result<Preview> previewPlans(const Plans &plans, StoredEnvironment &environment);

} // namespace tandem
