#pragma once

#include "core/gpu/catalogue.h"
#include "core/setup/steps.h"

/// What an install needs. Its survey goes by these to know what to look at, and its planner to plan. All are pure, and
/// `machine` needs as much of its install part as the survey has by then.
namespace tandem::steps {

/// The Python that the venv has, or will be given.
struct VenvPython {
    QVersionNumber version;
    QString program;        ///< Empty for a venv that works.
    bool isFetched = false; ///< It is Tandem's own, and still to be downloaded.
};

Result<VenvPython> pythonForVenv(const Machine &machine, const SetupRequest &request);

/// Those of PyTorch's packages that do not import, and that a new install may mend.
[[nodiscard]] QStringList brokenImports(const InstallFacts &facts);
/// The failure for a PyTorch that a policy of Windows blocks, which no install mends.
[[nodiscard]] std::optional<Finding> blockedTorch(const Machine &machine);
[[nodiscard]] bool hasWholeTorch(const Venv &venv, const QStringList &archs, bool withTriton);

/// Whether the index must be asked. A venv that has it all causes no request.
[[nodiscard]] bool needsPackages(const Venv &venv, const QStringList &archs, const SetupRequest &request);
/// The version of ROCm that stays if the index has it; empty for none.
[[nodiscard]] QString versionToKeep(const Venv &venv, const SetupRequest &request);

struct DriverShortfall {
    Gpu gpu;
    Catalogue::Driver needed;
};

/// The first chosen GPU whose driver is too old for this version of ROCm.
[[nodiscard]] std::optional<DriverShortfall> driverShortfall(const QString &version, const Arrangement &arrangement);

} // namespace tandem::steps
