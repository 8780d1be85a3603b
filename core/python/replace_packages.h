#pragma once

#include "core/plan/change.h"
#include "core/python/release.h"
#include "core/python/venv.h"

/// The actions that change a venv's packages, and take such a change back.
namespace tandem {

/// Exchanges the venv's packages for those of a release. A replacement is then on trial: the
/// plan's checks follow, and a KeepPackages must end it.
struct InstallRocm {
    /// Only a replacement has something worth going back to.
    enum class Kind { First, Repair, Replacement };

    QString venv;
    Release release;      ///< Its wheels are those to install.
    QStringList damaged;  ///< Installed afresh.
    QStringList obsolete; ///< Removed.
    bool isOwn = true;    ///< It is Tandem's venv, and not another app's.
    Kind kind = Kind::Replacement;
    bool addsPythonHeaders = false; ///< Triton needs them, and an embedded Python has none.

    [[nodiscard]] bool isOnTrial() const { return kind == Kind::Replacement; }
};

[[nodiscard]] OperationRecord describe(const InstallRocm &action);
/// No package changes until all the new ones are unpacked beside the venv's own.
[[nodiscard]] Findings perform(const InstallRocm &action, Host &host, const Task &task);
[[nodiscard]] Findings takeBack(const InstallRocm &action, Host &host, const Task &task);

struct KeepPackages {
    QString venv;
};

[[nodiscard]] OperationRecord describe(const KeepPackages &action);
[[nodiscard]] Findings perform(const KeepPackages &action, Host &host, const Task &task);

/// Goes back to the version that is set aside.
struct RestorePackages {
    QString venv;
    QString changes; ///< Such as "rocm 10.2.0 → 10.1.0".
};

[[nodiscard]] OperationRecord describe(const RestorePackages &action);
[[nodiscard]] Findings perform(const RestorePackages &action, Host &host, const Task &task);

/// Makes whole again a venv whose change was cut off.
struct SettlePackages {
    QString venv;
    bool finishes = false; ///< As settlePackages() takes it.
};

[[nodiscard]] OperationRecord describe(const SettlePackages &action);
[[nodiscard]] Findings perform(const SettlePackages &action, Host &host, const Task &task);

/// Deletes what is set aside.
struct DiscardEarlier {
    QString venv;
    qint64 bytes = 0;
};

[[nodiscard]] OperationRecord describe(const DiscardEarlier &action);
[[nodiscard]] Findings perform(const DiscardEarlier &action, Host &host, const Task &task);

} // namespace tandem
