#pragma once

#include "core/base/json.h"
#include "core/env/environment.h"
#include "core/host/health.h"

namespace tandem::sandbox {

/// A HIP runtime that the profile places, or whose behaviour it sets.
struct PretendRuntime {
    QString path;
    QString compiler;
    QString version;
    std::optional<QStringList> lists; ///< The PCI addresses of the GPUs that it sees, in its order.
    QString fault;                    ///< The id of the finding that the probe ends in.
    bool failsInExchange = false;     ///< And not as soon as it starts.
    QString evidence;
};

struct PretendPython {
    QString path;
    QString version; ///< Empty for one that does not answer.
    bool fitsWheels = true;
    bool makesVenvs = true;
};

/// The parts of a profile that give the PC a history and troubles. docs/reference/doctor.md lists them.
struct Details {
    Health health;
    ShellEnvironment builtIn;
    QMap<QString, LibraryFacts> libraries;       ///< By winpath::key().
    QMap<QString, std::optional<qint64>> drives; ///< Free bytes, by a name such as D:.
    QList<PretendRuntime> runtimes;
    std::optional<QList<PretendPython>> pythons;
    std::optional<bool> torchDistributed;
    QString torchError;
    QString systemProxy;
    QStringList blockedPrograms; ///< File names without a suffix.
    bool isDriversRuntimeBroken = false;
};

/// Throws on a field of the wrong shape.
[[nodiscard]] Details parseDetails(const Json &json);
/// The stage and error code with which the probe comes to a finding; none for a hang, a crash, and an unknown id.
[[nodiscard]] std::optional<std::pair<QString, int>> probeErrorOf(const QString &fault);

} // namespace tandem::sandbox
