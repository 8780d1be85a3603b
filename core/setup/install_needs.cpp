#include "core/setup/install_needs.h"
#include "core/apps/findings.h"

#include "core/gpu/driver_needs.h"
#include "core/host/app_control.h"
#include "core/host/findings.h"
#include "core/python/index_contents.h"
#include "core/python/installer.h"
#include "core/python/torch.h"
#include "core/python/version.h"
#include "core/setup/findings.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem::steps {

Result<VenvPython> pythonForVenv(const Machine &machine, const SetupRequest &request) {
    const Venv &venv = machine.venv;
    if (venv.ignoresPackages)
        return Finding::fail(kinds::pythonIgnoresPackages, {venv.folder});
    if (const std::optional<Python> &other = machine.install->otherPython) {
        if (!other->fitsWheels)
            return Finding::fail(kinds::venvBrokenOther, {venv.folder}, other->evidence);
        return VenvPython{other->version};
    }
    if (venv.pythonWorks)
        return VenvPython{venv.pythonVersion};
    // Its compiled packages work only with the version that it had.
    QList<Python> alike = *machine.pythons;
    alike.removeIf([&](const Python &one) { return !one.isUsable() || !venv.pythonVersion.isPrefixOf(one.version); });
    const Result<Python> python = choosePython(alike.isEmpty() ? *machine.pythons : alike, request.python);
    if (python)
        return VenvPython{python->version, python->path};
    if (python.error().status == Status::Fail)
        return python.error();
    return VenvPython{catalogue().privatePythonVersion, privatePythonProgram(request.settings.root), true};
}

QStringList brokenImports(const InstallFacts &facts) {
    // A lost library of ROCm's explains it, and the check after the repair will tell.
    if (!facts.torch || (facts.torch->broken.contains("torch") && !facts.incompletePackages.isEmpty()))
        return {};
    return facts.torch->broken;
}

std::optional<Finding> blockedTorch(const Machine &machine) {
    static const QRegularExpression winError(R"(WinError (\d+))");
    const InstallFacts &facts = *machine.install;
    if (brokenImports(facts).isEmpty() ||
        !app_control::isError(winError.match(facts.torch->evidence).captured(1).toInt()))
        return std::nullopt;
    return Finding::fail(kinds::appControlBlockState, {"PyTorch " + machine.venv.packages.value("torch")},
                         facts.torch->evidence);
}

bool hasWholeTorch(const Venv &venv, const QStringList &archs, bool withTriton) {
    return std::ranges::all_of(torchPackages(), [&](const QString &name) { return venv.packages.contains(name); }) &&
           std::ranges::all_of(archs, [&](const QString &arch) { return torchHasKernelsFor(venv, arch); }) &&
           foreignCompanions(venv).isEmpty() && otherRocmThanTorchs(venv).isEmpty() &&
           (!withTriton || tritonSuitsTorch(venv.packages.value("triton-windows"), venv.packages.value("torch")));
}

bool needsPackages(const Venv &venv, const QStringList &archs, const SetupRequest &request) {
    QStringList missing = missingPackages(venv, archs);
    if (!request.into.isEmpty())
        missing.removeAll("rocm-sdk-devel");
    return !missing.isEmpty() || venv.needsMending() ||
           (request.torch && !hasWholeTorch(venv, archs, request.triton)) ||
           (!request.rocmVersion.isEmpty() && !isSameVersion(request.rocmVersion, venv.rocmVersion()));
}

// A half-made change is carried to its end, for which the cache has the wheels.
QString versionToKeep(const Venv &venv, const SetupRequest &request) {
    // Another index may well have nothing as new.
    if (request.rocmVersion == newestRocm && !request.index.isEmpty())
        return {};
    return venv.unfinished.isEmpty() ? venv.rocmVersion() : venv.unfinished.first().section("==", -1);
}

std::optional<DriverShortfall> driverShortfall(const QString &version, const Arrangement &arrangement) {
    for (const Placement &placement : arrangement.chosen()) {
        if (const std::optional<Catalogue::Driver> needed = newerDriverNeeded(version, placement.gpu))
            return DriverShortfall{placement.gpu, *needed};
    }
    return std::nullopt;
}

} // namespace tandem::steps
