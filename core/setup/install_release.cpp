#include "core/setup/install_release.h"

#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/fetch/fetch.h"
#include "core/gpu/driver_needs.h"
#include "core/python/findings.h"
#include "core/python/index.h"
#include "core/python/records.h"
#include "core/python/torch.h"
#include "core/python/version.h"
#include "core/setup/findings.h"
#include "core/setup/install_source.h"

#include <QFile>

#include <algorithm>

namespace tandem::steps {
namespace {

// Public reports give 3 to 3.6 for ROCm with torch. The exact figure is read from the wheels before pip starts.
constexpr double installedPerDownloaded = 3.5;
constexpr qsizetype namedChoices = 8;

struct Shortfall {
    Gpu gpu;
    Catalogue::Driver needed;
};

std::optional<Shortfall> driverShortfall(const QString &version, const Arrangement &arrangement) {
    for (const Placement &placement : arrangement.chosen()) {
        if (const std::optional<Catalogue::Driver> needed = newerDriverNeeded(version, placement.gpu))
            return Shortfall{placement.gpu, *needed};
    }
    return std::nullopt;
}

// `isFree` means that neither the user nor the venv had settled the version.
std::optional<Finding> judgeDriver(const Release &release, bool isFree, const Arrangement &arrangement) {
    const auto fits = [&](const QString &version) { return !driverShortfall(version, arrangement); };
    const auto finding = [&](const auto &kind, const QString &version, const QString &other) {
        const Shortfall shortfall = *driverShortfall(version, arrangement);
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

Findings judgeRoom(const Release &release, const Machine &machine, const Context &context) {
    QList<RemoteFile> files;
    qint64 packed = 0;
    for (const Wheel &wheel : release.wheels) {
        files += wheel.file;
        packed += wheel.file.size;
    }
    if (std::ranges::count(files, 0, &RemoteFile::size) > 0)
        return {judgeDisk(machine, context.settings)};
    const auto installed = static_cast<qint64>(static_cast<double>(packed) * installedPerDownloaded);
    const qint64 coming = bytesToDownload(files, cacheFolderOf(context.host, release.index));
    const QString cache = cacheDrive(context.host);
    const auto driveOf = [](const QString &path) { return path.left(2).toUpper(); };
    for (const QString &path : {machine.venv.folder, cache}) {
        const QString drive = driveOf(path);
        const auto needs = [&](qint64 inVenv) {
            return (drive == driveOf(machine.venv.folder) ? inVenv : 0) + (drive == driveOf(cache) ? coming : 0);
        };
        const std::optional<qint64> free = context.host.freeBytes(path);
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

Findings describe(const Release &release, const Venv &venv, const Settings &settings) {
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
        findings += settings.rocmVersion.isEmpty() && venv.unfinished.isEmpty()
                        ? Finding::warn(kinds::rocmVersionChanges, change)
                        : Finding::pass(kinds::rocmVersionChangesAsked, change);
    }
    return findings;
}

// A half-made change is carried to its end, for which the cache has the wheels.
QString versionToKeep(const Venv &venv, const Settings &settings) {
    // Another index may well have nothing as new.
    if (settings.rocmVersion == newestRocm && !settings.index.isEmpty())
        return {};
    return venv.unfinished.isEmpty() ? venv.rocmVersion() : venv.unfinished.first().section("==", -1);
}

QMap<QString, QString> companionsToKeep(const Venv &venv, const PackageRequest &order) {
    QMap<QString, QString> kept;
    for (const QString &name : torchCompanions()) {
        if (!order.brokenCompanions.contains(name))
            kept.insert(name, venv.packages.value(name));
    }
    return kept;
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
Findings judgeDependents(const Host &host, const Venv &venv, const Release &release, const QStringList &obsolete) {
    QMap<QString, QString> next;
    for (const QString &name : obsolete)
        next.insert(name, {});
    for (const Wheel &wheel : release.wheels + QList<Wheel>{{"rocm", release.version}})
        next.insert(wheel.package, wheel.version);
    next.removeIf([&](const auto &one) { return venv.packages.value(one.key(), one.value()) == one.value(); });

    const QDir site(host.nativePath(venv.sitePackages));
    QStringList tied;
    QStringList allowing;
    for (const QString &info : next.isEmpty() ? QStringList() : site.entryList({"*.dist-info"}, QDir::Dirs)) {
        const QString name = packageOfRecord(info);
        const QMap<QString, QString> needs = isAmdPackage(name) ? QMap<QString, QString>() : requirementsOf(site, info);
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

Result<PackageChoice> choosePackages(const Report &report, const PackageRequest &order, const Context &context) {
    const Settings &settings = context.settings;
    const Venv &venv = report.machine.venv;
    const bool resumes = !venv.unfinished.isEmpty() && !venv.index.isEmpty() && settings.index.isEmpty() &&
                         settings.rocmVersion.isEmpty();
    const Result<QStringList> indexes =
        resumes ? QStringList{venv.index} : indexesFor(settings.index, order.archs, venv.index);
    if (!indexes)
        return indexes.error();
    const QString kept = versionToKeep(venv, settings);
    const ReleaseQuery query{
        .version = settings.rocmVersion == newestRocm ? QString() : settings.rocmVersion,
        .python = order.python,
        .devel = order.devel,
        .torch = order.torch,
        .triton = order.torch && (settings.triton || !venv.unfinished.filter("triton").isEmpty()),
        .keepsTriton = order.torch && venv.packages.contains("triton-windows"),
        .torchVersion = venv.packages.value("torch"),
        .companions = companionsToKeep(venv, order),
        .upgrades = settings.rocmVersion == newestRocm,
        .cacheFirst = resumes,
        .suits = [&report](const QString &version) { return !driverShortfall(version, *report.arrangement); }};
    const Result<Release> release = findRelease(context.host, *indexes, order.archs, kept, context.task, query);
    if (!release)
        return release.error();

    InstallRocm action{venv.folder, *release, true, venv.damaged, obsoletePackages(venv, *release)};
    const QString cache = cacheFolderOf(context.host, release->index);
    const auto isInstalled = [&](const Wheel &wheel) {
        return venv.unfinished.isEmpty() && !venv.damaged.contains(wheel.package) && action.obsolete.isEmpty() &&
               venv.packages.value(wheel.package) == wheel.version;
    };
    if (std::ranges::any_of(release->wheels, [&](const Wheel &wheel) {
            return isInstalled(wheel) && !QFile::exists(cache + u'/' + wheel.file.name);
        }))
        action.isComplete = false;
    Release coming = *release;
    coming.wheels.removeIf(isInstalled);
    if (!action.isComplete)
        action.release = coming;

    Findings findings = describe(coming, venv, settings) +
                        judgeDependents(context.host, venv, *release, action.obsolete) +
                        judgeRoom(coming, report.machine, context);
    if (const auto driver =
            judgeDriver(*release, query.version.isEmpty() && release->version != kept, *report.arrangement))
        findings += *driver;
    return PackageChoice{*release, action, findings};
}

} // namespace tandem::steps
