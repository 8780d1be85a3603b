#include "core/setup/steps.h"

#include "core/gpu/catalogue.h"
#include "core/gpu/driver_needs.h"
#include "core/machine/findings.h"
#include "core/python/findings.h"
#include "core/python/installer.h"
#include "core/setup/findings.h"

#include <algorithm>

namespace tandem::steps {
namespace {

constexpr qint64 gibibyte = qint64{1} << 30;

Finding judgeWindows(const SystemInfo &system) {
    const int build = system.windowsBuild;
    if (build < catalogue().windowsBuild.required)
        return Finding::warn(kinds::windowsTooOld, {build});
    if (build < catalogue().windowsBuild.advised)
        return Finding::warn(kinds::windows10, {build});
    return Finding::pass(kinds::windowsVersion, {build});
}

Findings judgeDrivers(const Machine &machine) {
    if (machine.gpus.isEmpty()) {
        QStringList others;
        for (const Adapter &adapter : machine.devices.adapters)
            others += adapter.name;
        return {
            Finding::fail(kinds::noAmdGpu, {}, "Windows lists: " + (others.isEmpty() ? "nothing" : others.join(", ")))};
    }
    const auto lacksDriver = [](const Gpu &gpu) { return gpu.driverVersion.isEmpty(); };
    const bool noneHasOne = std::ranges::all_of(machine.gpus, lacksDriver);
    Findings findings;
    for (const Gpu &gpu : machine.gpus) {
        const auto adapter = std::ranges::find(machine.devices.adapters, gpu.pci, &Adapter::pci);
        Finding finding = lacksDriver(gpu) ? Finding::warn(kinds::driverMissing, {gpu.name, catalogue().driverLink})
                                           : Finding::pass(kinds::driverFound, {gpu.name, gpu.driverVersion});
        if (noneHasOne)
            finding.status = Status::Fail;
        if (adapter != machine.devices.adapters.end() && !adapter->adrenalinVersion.isEmpty())
            finding.evidence = "Adrenalin " + adapter->adrenalinVersion;
        findings += finding.onGpu(gpu.pci);
    }
    return findings;
}

Findings judgeDriverAges(const Machine &machine, const SetupRequest &request) {
    const QString rocm = request.rocmVersion.isEmpty()       ? machine.venv.rocmVersion()
                         : request.rocmVersion == newestRocm ? QString()
                                                             : request.rocmVersion;
    Findings findings;
    for (const Gpu &gpu : arrange(machine, request.settings).chosenGpus()) {
        if (const std::optional<Finding> old = judgeDriverAge(gpu, machine.devices.adapters, rocm))
            findings += *old;
    }
    return findings;
}

Findings judgeSdks(const Machine &machine) {
    Findings findings;
    for (const Stack *sdk : machine.sdks())
        findings += Finding::pass(kinds::hipSdkFound, {sdk->phrase()}, sdk->root);
    return findings.isEmpty() ? Findings{Finding::pass(kinds::hipSdkNotNeeded)} : findings;
}

Finding judgePython(const Machine &machine, const SetupRequest &request) {
    if (const Venv &venv = machine.venv;
        venv.pythonWorks && Python{.ownVcRuntime = venv.baseVcRuntime}.hasOldVcRuntime())
        return Finding::warn(kinds::pythonVersionUnsupportedVenvRuntime, {venv.folder},
                             venv.basePythonFolder + ": msvcp140.dll " + venv.baseVcRuntime);
    const Result<Python> python = choosePython(*machine.pythons, request.python);
    if (python && !python->isUsable())
        return Finding::warn(kinds::pythonVersionUnsupportedNamed, {python->path}, python->evidence);
    if (python)
        return Finding::pass(kinds::pythonFound, {python->version.toString()}, python->path);
    return machine.venv.pythonWorks ? Finding::pass(kinds::pythonInVenv, {machine.venv.folder}) : python.error();
}

Finding judgeVcRuntime(const SystemInfo &system) {
    if (QVersionNumber::fromString(system.vcRuntimeVersion) >= catalogue().vcRuntime)
        return Finding::pass(kinds::vcRuntimeFound, {system.vcRuntimeVersion});
    const QString wanted = catalogue().vcRuntime.toString();
    return system.vcRuntimeVersion.isEmpty()
               ? Finding::fail(kinds::vcRuntimeMissing, {wanted})
               : Finding::warn(kinds::vcRuntimeMissing, {wanted}, system.vcRuntimeVersion);
}

Finding judgeAppControl(const SystemInfo &system) {
    if (system.appControl == SystemInfo::AppControl::Off)
        return Finding::pass(kinds::appControlOff);
    return system.appControl == SystemInfo::AppControl::Enforcing ? Finding::warn(kinds::appControlBlock)
                                                                  : Finding::warn(kinds::appControlEvaluating);
}

} // namespace

Result<Python> choosePython(const QList<Python> &pythons, const QString &named) {
    if (const std::optional<Python> best = bestPython(pythons))
        return *best;
    QStringList seen;
    for (const Python &python : pythons)
        seen += python.evidence;
    const Catalogue &table = catalogue();
    const QString evidence = seen.join(u'\n');
    const QString own = table.privatePythonVersion.toString();
    const bool isNamed = !named.isEmpty();
    // One that the user names is tried, whatever the catalogue thinks of it.
    if (isNamed && !pythons.isEmpty() && pythons.first().fitsWheels && pythons.first().makesVenvs)
        return pythons.first();
    if (!isNamed && std::ranges::any_of(pythons, &Python::hasOldVcRuntime))
        return Finding::warn(kinds::pythonVersionUnsupportedOldRuntime, {own}, evidence);
    if (std::ranges::any_of(pythons, [](const Python &python) { return !python.version.isNull(); })) {
        const QString oldest = table.oldestPython.toString();
        const QString newest = table.newestPython.toString();
        return isNamed ? Finding::fail(kinds::pythonVersionUnsupported,
                                       {oldest, newest, table.preferredPython.toString(), table.pythonLink}, evidence)
                       : Finding::warn(kinds::pythonVersionUnsupportedPrivate, {oldest, newest, own}, evidence);
    }
    if (isNamed)
        return Finding::fail(kinds::pythonNotWorking, {named}, evidence);
    return std::ranges::any_of(pythons, &Python::isStoreStub)
               ? Finding::warn(kinds::pythonMissingStore, {own}, evidence)
               : Finding::warn(kinds::pythonMissing, {own}, evidence);
}

Finding judgeDisk(const Machine &machine, const Settings &settings) {
    const QString drive = settings.root.left(2);
    if (!machine.freeBytes)
        return Finding::fail(kinds::driveMissing, {drive});
    const Bytes free{*machine.freeBytes};
    const qint64 required = catalogue().freeGiB.required * gibibyte;
    const qint64 advised = catalogue().freeGiB.advised * gibibyte;
    if (missingPackages(machine.venv, {}).isEmpty() || free.count >= advised)
        return Finding::pass(kinds::diskSpace, {drive, free});
    if (free.count < required)
        return Finding::fail(kinds::diskFull, {drive, Bytes{required - free.count}});
    return Finding::warn(kinds::diskTight, {drive, free, Bytes{advised}});
}

Findings judgePrerequisites(const Machine &machine, const SetupRequest &request, Goals goals) {
    const SystemInfo &system = *machine.system;
    Findings findings;
    findings += judgeWindows(system);
    findings += machine.isFromListing ? Findings{Finding::skipped(kinds::driverNotChecked)}
                                      : judgeDrivers(machine) + judgeDriverAges(machine, request);
    const bool develops = goals.testFlag(Goal::Develop);
    const bool usesPython = develops || goals.testFlag(Goal::Images);
    if (develops)
        findings += judgeSdks(machine) << judgePython(machine, request);
    if (usesPython)
        findings += judgeVcRuntime(system);
    if (develops) {
        findings += system.msvcVersion.isEmpty() ? Finding::warn(kinds::msvcMissing)
                                                 : Finding::pass(kinds::msvcFound, {system.msvcVersion});
        findings += system.windowsSdkVersion.isEmpty()
                        ? Finding::warn(kinds::windowsSdkMissing)
                        : Finding::pass(kinds::windowsSdkFound, {system.windowsSdkVersion});
        findings += judgeDisk(machine, request.settings);
    }
    if (usesPython)
        findings += system.longPaths ? Finding::pass(kinds::longPathsEnabled) : Finding::warn(kinds::longPathsDisabled);
    findings += judgeAppControl(system);
    return findings;
}

void preflight(StepReport &report, const SetupRequest &request) {
    report.findings += judgePrerequisites(report.machine, request) + report.machine.caveats;
}

} // namespace tandem::steps
