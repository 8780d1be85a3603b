#include "core/packages/offer.h"

#include "core/base/parallel.h"
#include "core/gpu/catalogue.h"
#include "core/host/native.h"
#include "core/packages/fetch.h"
#include "core/packages/torch.h"
#include "core/packages/venv.h"
#include "core/packages/version.h"

#include <algorithm>

namespace tandem {
namespace {

const QString devicePrefix = QStringLiteral("rocm-sdk-device-");
const QString torchDevicePrefix = QStringLiteral("amd-torch-device-");
const QString visionDevicePrefix = QStringLiteral("amd-torchvision-device-");

// Kernels that several GPUs share come in a wheel of their own. Its name has been gfx11, gfx115x and gfx12-0.
QStringList sharedKernelPackages(const QString &arch) {
    const QString major = torchDevicePrefix + arch.chopped(2);
    const QChar minor = arch[arch.size() - 2];
    return {major + minor + u'x', major + u'-' + minor, major};
}

bool hasVersion(const QList<CompanionWheel> &wheels, const QString &version) {
    return std::ranges::count(wheels, version, &CompanionWheel::version) > 0;
}

} // namespace

QString familyOf(const QStringList &archs) {
    QStringList families;
    for (const QString &arch : archs) {
        const Catalogue::Model *model = catalogue().byArch(arch);
        families += model && model->family != u"none" ? model->family : QString();
    }
    families.removeDuplicates();
    return families.size() == 1 ? families.first() : QString();
}

QString requirementOf(const QString &package, QStringList extras, const QStringList &archs, const QString &version) {
    for (const QString &arch : archs)
        extras += "device-" + arch;
    return package + (extras.isEmpty() ? QString() : u'[' + extras.join(u',') + u']') + "==" + version;
}

QStringList torchRequirements(const QStringList &archs, const QStringList &versions) {
    return {requirementOf("torch", {}, archs, versions[0]), requirementOf("torchvision", {}, archs, versions[1]),
            requirementOf("torchaudio", {}, {}, versions[2])};
}

Offer::Offer(QString index, QStringList archs, Wishes wishes)
    : m_index(std::move(index)), m_archs(std::move(archs)), m_wishes(std::move(wishes)) {}

Result<> Offer::list(const Host &host, const QStringList &packages, const Task &task) {
    std::vector<Result<QList<RemoteFile>>> pages(packages.size());
    QList<std::function<void()>> jobs;
    for (qsizetype i = 0; i < packages.size(); ++i)
        jobs += [&, i] { pages[i] = listPackage(host, m_index, packages[i], task); };
    runTogether(jobs);
    for (qsizetype i = 0; i < packages.size(); ++i) {
        if (!pages[i])
            return pages[i].error();
        m_files.insert(packages[i], *pages[i]);
    }
    return {};
}

QStringList Offer::versionsOf(const QString &package, const QVersionNumber &python) const {
    QStringList versions;
    for (const RemoteFile &file : m_files.value(package))
        versions += versionOfFile(file.name, native::platform().wheelTag, python);
    versions.removeAll(QString());
    versions.removeDuplicates();
    return newestFirst(versions);
}

QStringList Offer::rocmPackages() const {
    QStringList packages{"rocm", "rocm-sdk-core",
                         m_family.isEmpty() ? "rocm-sdk-libraries" : normalisedName("rocm-sdk-libraries-" + m_family)};
    if (m_wishes.devel)
        packages += "rocm-sdk-devel";
    for (const QString &arch : m_family.isEmpty() ? m_archs : QStringList())
        packages += devicePrefix + arch;
    return packages;
}

QList<CompanionWheel> Offer::builtFor(const QString &package, const QString &rocm, const QVersionNumber &python) const {
    QList<CompanionWheel> wheels;
    for (const RemoteFile &file : m_files.value(package)) {
        if (!file.name.contains("+rocm" + rocm + u'-'))
            continue;
        if (const QString version = versionOfFile(file.name, native::platform().wheelTag, python);
            !version.isEmpty() && !hasVersion(wheels, version))
            wheels += CompanionWheel{version, file};
    }
    std::ranges::sort(
        wheels, [](const QString &a, const QString &b) { return isOlderVersion(b, a); }, &CompanionWheel::version);
    // A pre-release is taken last, as pip does.
    std::ranges::stable_partition(wheels, std::not_fn(isPreRelease), &CompanionWheel::version);
    return wheels;
}

QStringList Offer::torchesFor(const QString &rocm, const QVersionNumber &python) const {
    if (std::ranges::any_of(torchCompanions(),
                            [&](const QString &one) { return builtFor(one, rocm, python).isEmpty(); }))
        return {};
    QStringList versions;
    for (const CompanionWheel &torch : builtFor("torch", rocm, python)) {
        const auto hasKernels = [&](const QString &arch) {
            return hasVersion(builtFor(torchDevicePrefix + arch, rocm, python), torch.version);
        };
        if (!m_family.isEmpty() || std::ranges::all_of(m_archs, hasKernels))
            versions.insert(torch.version == m_wishes.torchVersion ? 0 : versions.size(), torch.version);
    }
    return versions;
}

QStringList Offer::torchSetFor(const Host &host, const QString &rocm, const Task &task) const {
    for (const Trust trust : {Trust::Catalogue, Trust::MetadataOnly}) {
        for (const QString &torch : torchesFor(rocm, m_wishes.python)) {
            QStringList set{torch};
            for (const QString &package : torchCompanions()) {
                const QList<CompanionWheel> offered = builtFor(package, rocm, m_wishes.python);
                const QString installed = m_wishes.companions.value(package);
                const bool stays = torch == m_wishes.torchVersion && hasVersion(offered, installed);
                set += stays ? installed : chooseCompanion(host, package, offered, torch, trust, task);
            }
            if (!set.contains(QString()))
                return set;
        }
    }
    return {};
}

Result<> Offer::findVersions() {
    const QString shown = shownUrl(m_index);
    m_versions = versionsOf("rocm", m_wishes.python);
    for (const QString &package : rocmPackages()) {
        const QStringList versions = versionsOf(package, m_wishes.python);
        m_versions.removeIf([&](const QString &version) { return !versions.contains(version); });
        if (m_versions.isEmpty() && package.startsWith(devicePrefix))
            return Finding::fail("wrong-package-index/gpu", {shown, package.mid(devicePrefix.size())}, package);
        if (m_versions.isEmpty())
            return Finding::fail("wrong-package-index", {shown, package});
    }
    if (!m_wishes.torch)
        return {};
    const QStringList withoutTorch = m_versions;
    m_versions.removeIf([&](const QString &version) { return torchesFor(version, m_wishes.python).isEmpty(); });
    if (!m_versions.isEmpty())
        return {};
    if (std::ranges::any_of(withoutTorch, [&](const QString &version) { return !torchesFor(version, {}).isEmpty(); }))
        return Finding::fail("python-version-unsupported/torch", {shown, m_wishes.python.toString()});
    return Finding::fail("wrong-package-index/torch", {shown, m_archs.join(", ")});
}

Result<Offer> Offer::read(const Host &host, const QString &index, const QStringList &archs, const Wishes &wishes,
                          const Task &task) {
    Offer offer(index, archs, wishes);
    Result<> listed = offer.list(host, offer.rocmPackages(), task);
    if (listed && offer.m_files.value("rocm-sdk-libraries").isEmpty() && !offer.m_files.value("rocm").isEmpty()) {
        offer.m_family = familyOf(archs);
        if (offer.m_family.isEmpty() && !offer.m_files.value("rocm-sdk-core").isEmpty())
            return Finding::fail("wrong-package-index/families", {archs.join(", ")}, shownUrl(index));
        listed = offer.list(host, {offer.rocmPackages()[2]}, task);
    }
    if (listed && wishes.torch && !offer.m_files.value("rocm").isEmpty()) {
        QStringList packages = torchPackages();
        for (const QString &arch : offer.m_family.isEmpty() ? archs : QStringList())
            packages += QStringList{torchDevicePrefix + arch, visionDevicePrefix + arch} + sharedKernelPackages(arch);
        packages.removeDuplicates();
        listed = offer.list(host, packages, task);
    }
    const Result<> found = listed ? offer.findVersions() : listed;
    return found ? Result(offer) : found.error();
}

bool Offer::addWheel(Release &release, const QString &package, const QString &version, bool isGuess) const {
    std::optional<RemoteFile> best;
    for (const RemoteFile &file : m_files.value(package)) {
        // Of two that suit, pip too takes the one that was built for this platform.
        if (file.name.endsWith(".whl") &&
            versionOfFile(file.name, native::platform().wheelTag, m_wishes.python) == version &&
            (!best || !file.name.endsWith("-any.whl")))
            best = file;
    }
    if (best && std::ranges::count(release.wheels, package, &Wheel::package) == 0)
        release.wheels += Wheel{package, version, *best, isGuess};
    return best.has_value();
}

void Offer::addTorch(Release &release, const QStringList &set) const {
    const QStringList archs = m_family.isEmpty() ? m_archs : QStringList();
    release.requirements += torchRequirements(archs, set);
    for (qsizetype i = 0; i < set.size(); ++i)
        addWheel(release, torchPackages()[i], set[i]);
    for (const QString &arch : archs) {
        addWheel(release, torchDevicePrefix + arch, set[0]);
        addWheel(release, visionDevicePrefix + arch, set[1], true);
        for (const QString &shared : sharedKernelPackages(arch)) {
            if (addWheel(release, shared, set[0], true))
                break;
        }
    }
}

std::optional<Release> Offer::release(const Host &host, const QString &version, const Task &task) const {
    Release release{.index = m_index, .version = version};
    release.requirements +=
        requirementOf("rocm", m_wishes.devel ? QStringList{"libraries", "devel"} : QStringList{"libraries"},
                      m_family.isEmpty() ? m_archs : QStringList(), version);
    // `rocm` itself is a small sdist, which pip fetches and builds once the wheels are there.
    for (const QString &package : rocmPackages().mid(1))
        addWheel(release, package, version);
    if (!m_wishes.torch)
        return release;
    const QStringList set = torchSetFor(host, version, task);
    if (set.isEmpty())
        return std::nullopt;
    addTorch(release, set);
    return release;
}

} // namespace tandem
