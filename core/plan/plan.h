#pragma once

#include "core/base/result.h"
#include "core/env/commands.h"
#include "core/gpu/gpu.h"
#include "core/packages/release.h"
#include "core/plan/change.h"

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

/// Also mends a venv whose Python is gone; its packages stay.
struct CreateVenv {
    QString python;
    QString venv;
};

/// Downloads the large wheels, has pip install them and the rest, and checks that they are really there.
struct InstallRocm {
    QString venv;
    Release release;
    /// False if it leaves out wheels that are installed and not in the cache.
    bool isComplete = false;
    QStringList damaged;  ///< Installed afresh.
    QStringList obsolete; ///< Uninstalled, once all that replaces them is in the cache.
};

/// Runs rocm-sdk init, version, targets and test.
struct TestRocm {
    QString venv;
    QStringList archs;
    QString replacedVersion;
};

/// Has a venv's PyTorch multiply matrices on each GPU.
struct TestTorch {
    QString venv;
    QList<Gpu> gpus;
};

/// Downloads and unpacks a Python of Tandem's own.
struct FetchPython {
    QString root;
};

/// Has winget install one of the catalogue's prerequisites. Rollback leaves it there.
struct InstallProgram {
    QString name;
};

/// Removes for good a folder that Tandem made, but for any files of the user's in it.
struct RemoveFolder {
    enum class Kind { Cache, Venv, Python };

    Kind kind = Kind::Cache;
    QString nativePath;
    QString path;
    qint64 bytes = 0;
};

using Action = std::variant<SetVariable, EditPath, WriteFile, LockFolder, CreateVenv, InstallRocm, TestRocm, TestTorch,
                            FetchPython, InstallProgram, RemoveFolder>;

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
