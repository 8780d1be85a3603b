#include "core/setup/install_release.h"
#include "core/python/tools.h"

#include "core/fetch/fetch.h"
#include "core/python/findings.h"
#include "core/python/torch.h"
#include "core/python/version.h"
#include "core/setup/findings.h"
#include "core/setup/install_needs.h"

#include <algorithm>

namespace tandem::steps {
namespace {

// Public reports give 3 to 3.6 for ROCm with torch. The exact figure is read from each wheel before it is unpacked.
constexpr double installedPerDownloaded = 3.5;
constexpr qsizetype namedChoices = 8;

// `isFree` means that neither the user nor the venv had settled the version.
std::optional<Finding> judgeDriver(const Release &release, bool isFree, const Arrangement &arrangement) {
    const auto fits = [&](const QString &version) { return !driverShortfall(version, arrangement); };
    const auto finding = [&](const auto &kind, const QString &version, const QString &other) {
        const DriverShortfall shortfall = *driverShortfall(version, arrangement);
        return Finding::warn(kind,
                             {version, shortfall.needed.adrenalin, shortfall.gpu.name, catalogue().driverLink, other},
                             "driver " + shortfall.gpu.driverVersion + ", needed " + shortfall.needed.version)
            .onGpu(shortfall.gpu.pci);
    };
    if (fits(release.version)) {
        const auto newest = std::ranges::find(release.choices, isPreRelease(release.version), isPreRelease);
        if (!isFree || fits(*newest))
            return std::nullopt;
        return finding(kinds::driverMismatchOlderTaken, *newest, release.version);
    }
    if (const auto fitting = std::ranges::find_if(release.choices, fits); fitting != release.choices.end())
        return finding(kinds::driverMismatchOlderOffered, release.version, *fitting);
    return finding(kinds::driverMismatchNoneFits, release.version, {});
}

Findings judgeRoom(const Release &release, const Machine &machine, const Settings &settings) {
    const InstallFacts &facts = *machine.install;
    qint64 packed = 0;
    qint64 coming = 0;
    for (const Wheel &wheel : release.wheels) {
        if (wheel.file.size == 0)
            return {judgeDisk(machine, settings)};
        packed += wheel.file.size;
        coming += facts.bytesToFetch.value(wheel.file.name);
    }
    const auto installed = static_cast<qint64>(static_cast<double>(packed) * installedPerDownloaded);
    const QString &cache = facts.cacheFolder;
    const auto driveOf = [](const QString &path) { return path.left(2).toUpper(); };
    for (const QString &path : {machine.venv.folder, cache}) {
        const QString drive = driveOf(path);
        const auto needs = [&](qint64 inVenv) {
            return (drive == driveOf(machine.venv.folder) ? inVenv : 0) + (drive == driveOf(cache) ? coming : 0);
        };
        const std::optional<qint64> free =
            facts.freeBytes.contains(path) ? std::optional(facts.freeBytes[path]) : std::nullopt;
        if (!free && path != cache)
            return {Finding::fail(kinds::driveMissing, {drive})};
        // No wheel shrinks as it is installed, so that much is certain. The rest is an estimate, which stops nobody.
        if (free && *free < needs(packed))
            return {Finding::fail(kinds::diskFull, {drive, Bytes{needs(installed) - *free}})};
        if (free && *free < needs(installed))
            return {Finding::warn(kinds::diskTight, {drive, Bytes{*free}, Bytes{needs(installed)}})};
    }
    return {Finding::pass(kinds::downloadSize, {Bytes{coming}, Bytes{installed}})};
}

Findings judgeRelease(const Release &release, const Venv &venv, const SetupRequest &request) {
    Findings findings{
        Finding::pass(kinds::releaseChosen, {release.version, release.choices.mid(0, namedChoices).join(", ")})};
    if (release.isOffline && venv.unfinished.isEmpty())
        findings += Finding::warn(kinds::installingFromCache, {shownUrl(release.index)});
    QStringList unhashed;
    for (const Wheel &wheel : release.wheels) {
        if (wheel.file.sha256.isEmpty() && !release.isOffline)
            unhashed += wheel.file.name;
        if (const QString present = venv.packages.value(wheel.package, wheel.version);
            wheel.package == u"torch" && present != wheel.version)
            findings += Finding::warn(kinds::torchIsReplaced, {present, wheel.version});
    }
    if (!unhashed.isEmpty())
        findings += Finding::pass(kinds::downloadWithoutHash, {}, unhashed.join(u'\n'));
    if (!venv.rocmVersion().isEmpty() && venv.rocmVersion() != release.version) {
        const TypedArguments<QString, QString> change{venv.rocmVersion(), release.version};
        findings += request.rocmVersion.isEmpty() && venv.unfinished.isEmpty()
                        ? Finding::warn(kinds::rocmVersionChanges, change)
                        : Finding::pass(kinds::rocmVersionChangesAsked, change);
    }
    return findings;
}

// One version number names different files on a per-family index and on any other.
QStringList obsoletePackages(const Venv &venv, const Release &release) {
    QStringList names = venv.packages.keys();
    const bool changesLayout = std::ranges::any_of(names, [&](const QString &name) {
        return name.startsWith("rocm-sdk-libraries") && std::ranges::count(release.wheels, name, &Wheel::package) == 0;
    });
    const bool bringsTorch = std::ranges::count(release.wheels, QStringLiteral("torch"), &Wheel::package) > 0;
    names.removeIf([&](const QString &name) {
        return !changesLayout || !isAmdPackage(name) || (!bringsTorch && torchPackages().contains(name));
    });
    return names;
}

// The user's other packages that need one which gets another version, or goes.
Findings judgeDependents(const Machine &machine, const QStringList &obsolete) {
    const Venv &venv = machine.venv;
    const Release &release = *machine.install->release;
    QMap<QString, QString> next;
    for (const QString &name : obsolete)
        next.insert(name, {});
    for (const Wheel &wheel : release.wheels + QList<Wheel>{{"rocm", release.version}})
        next.insert(wheel.package, wheel.version);
    next.removeIf([&](const auto &one) { return venv.packages.value(one.key(), one.value()) == one.value(); });

    QStringList tied;
    QStringList allowing;
    for (const auto &[name, needs] : machine.install->requirements.asKeyValueRange()) {
        for (const auto &[needed, specifier] : needs.asKeyValueRange()) {
            if (!next.contains(needed))
                continue;
            if (!next[needed].isEmpty() && meetsSpecifier(next[needed], specifier))
                allowing += name;
            else
                tied += name + " (" + needed + specifier + u')';
        }
    }
    allowing.removeDuplicates();
    allowing.removeIf([&](const QString &name) { return tied.join(u' ').prepend(u' ').contains(u' ' + name + " ("); });
    Findings findings;
    if (!tied.isEmpty())
        findings += Finding::warn(kinds::packagesDepend, {tied.join(", ")});
    if (!allowing.isEmpty())
        findings += Finding::pass(kinds::packagesDependAllowed, {allowing.join(", ")});
    return findings;
}

} // namespace

PackageChoice choosePackages(const Machine &machine, const Arrangement &arrangement, const SetupRequest &request) {
    const Venv &venv = machine.venv;
    const Release &release = *machine.install->release;
    InstallRocm action{venv.folder, release, venv.damaged, obsoletePackages(venv, release), request.into.isEmpty()};
    const bool changesVersions =
        !action.obsolete.isEmpty() || std::ranges::any_of(release.wheels, [&](const Wheel &wheel) {
            return venv.packages.value(wheel.package, wheel.version) != wheel.version;
        });
    if (venv.needsMending() && !changesVersions)
        action.kind = InstallRocm::Kind::Repair;
    else if (action.isOwn && venv.rocmVersion().isEmpty())
        action.kind = InstallRocm::Kind::First;
    Release &coming = action.release;
    coming.wheels.removeIf([&](const Wheel &wheel) {
        return venv.unfinished.isEmpty() && !venv.damaged.contains(wheel.package) && action.obsolete.isEmpty() &&
               venv.packages.value(wheel.package) == wheel.version;
    });

    Findings findings = judgeRelease(coming, venv, request) + judgeDependents(machine, action.obsolete) +
                        judgeRoom(coming, machine, request.settings);
    const bool isNamed = !request.rocmVersion.isEmpty() && request.rocmVersion != newestRocm;
    if (const auto driver =
            judgeDriver(release, !isNamed && release.version != versionToKeep(venv, request), arrangement))
        findings += *driver;
    if (request.triton) {
        const InstallFacts &facts = *machine.install;
        const QVersionNumber python = facts.otherPython.value_or(Python()).version;
        action.addsPythonHeaders = facts.lacksPythonHeaders && canAddPythonHeaders(python);
        if (facts.lacksPythonHeaders && !action.addsPythonHeaders)
            findings += Finding::warn(kinds::tritonNeedsHeaders, {python.toString(), venv.folder});
        if (machine.system && (machine.system->msvcVersion.isEmpty() || machine.system->windowsSdkVersion.isEmpty()))
            findings += Finding::warn(kinds::tritonNeedsBuildTools);
    }
    if (changesVersions && !machine.install->earlierRocm.isEmpty())
        findings += Finding::pass(kinds::earlierVersionGoes, {machine.install->earlierRocm});
    if (machine.install->obstacle)
        findings += *machine.install->obstacle;
    return {action, findings};
}

} // namespace tandem::steps
