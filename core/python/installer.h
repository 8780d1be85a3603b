#pragma once

#include "core/plan/change.h"
#include "core/python/venv.h"

/// The actions that make, test and remove the venv and its Python. Their programs' output goes to the task as it comes.
namespace tandem {

/// Downloads and unpacks a Python of Tandem's own.
struct FetchPython {
    QString root;
};

[[nodiscard]] OperationRecord describe(const FetchPython &action);
[[nodiscard]] Findings perform(const FetchPython &action, Host &host, const Task &task);

/// Also mends a venv whose Python is gone; its packages stay.
struct CreateVenv {
    QString python;
    QString venv;
};

[[nodiscard]] OperationRecord describe(const CreateVenv &action);
[[nodiscard]] Findings perform(const CreateVenv &action, Host &host, const Task &task);

/// Runs rocm-sdk init, version, targets and test.
struct TestRocm {
    QString venv;
    QStringList archs;
};

[[nodiscard]] OperationRecord describe(const TestRocm &action);
[[nodiscard]] Findings perform(const TestRocm &action, Host &host, const Task &task);

/// Removes for good a folder that Tandem made, but for any files of the user's in it.
struct RemoveFolder {
    enum class Kind { Cache, Venv, Python };

    Kind kind = Kind::Cache;
    QString nativePath;
    QString path;
    qint64 bytes = 0;
};

[[nodiscard]] OperationRecord describe(const RemoveFolder &action);
[[nodiscard]] Findings perform(const RemoveFolder &action, Host &host, const Task &task);

/// Runs `rocm-sdk` with one word, such as "version". A pass has the answer as its evidence.
/// "test" and "targets" can only warn: they go wrong on sound PCs too, and Tandem's own checks decide.
[[nodiscard]] Finding runRocmSdk(const Host &host, const Venv &venv, const QString &word, const Task &task);
/// The answer of `rocm-sdk targets`, or the warning that it does not name this architecture.
[[nodiscard]] Finding judgeTargets(const Finding &answer, const QString &arch);

/// What the venv lacks of ROCm for these architectures, as package names.
[[nodiscard]] QStringList missingPackages(const Venv &venv, const QStringList &archs);

} // namespace tandem
