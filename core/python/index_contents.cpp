#include "core/python/index_contents.h"

#include "core/base/parallel.h"
#include "core/fetch/fetch.h"
#include "core/gpu/catalogue.h"
#include "core/host/native.h"
#include "core/python/findings.h"
#include "core/python/torch.h"
#include "core/python/venv.h"
#include "core/python/version.h"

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

// The file of each version that suits the platform and the Python.
QHash<QString, RemoteFile> byVersion(const QList<RemoteFile> &files, const QVersionNumber &python) {
    QHash<QString, RemoteFile> best;
    for (const RemoteFile &file : files) {
        const QString version = versionOfFile(file.name, native::platform().wheelTag, python);
        // Of two that suit, pip too takes the one that was built for this platform.
        const bool isBetter = file.name.endsWith(".whl") &&
                              (!file.name.endsWith("-any.whl") || !best.value(version).name.endsWith(".whl"));
        if (!version.isEmpty() && (isBetter || !best.contains(version)))
            best.insert(version, file);
    }
    return best;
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

IndexContents::IndexContents(QString index, QStringList archs, ReleaseQuery query)
    : m_index(std::move(index)), m_archs(std::move(archs)), m_query(std::move(query)) {}

Result<IndexContents::Page> IndexContents::readPage(const Host &host, const QString &package, const Task &task) const {
    Page page;
    const QString &platform = native::platform().wheelTag;
    const Result<QList<RemoteFile>> files = listPackage(host, m_index, package, task, [&](const RemoteFile &file) {
        page.isListed = true;
        const QString version = versionOfFile(file.name, platform);
        if (!version.isEmpty())
            page.rocmsForAnyPython += rocmOfBuild(version);
        return !versionOfFile(file.name, platform, m_query.python).isEmpty();
    });
    if (!files)
        return files.error();
    page.files = byVersion(*files, m_query.python);
    for (const QString &version : newestFirst(page.files.keys()))
        page.builds[rocmOfBuild(version)] += version;
    // A pre-release is taken last, as pip does.
    for (QStringList &versions : page.builds)
        std::ranges::stable_partition(versions, std::not_fn(isPreRelease));
    return task.isCancelled() ? Result<Page>(Finding::cancelled()) : page;
}

Result<> IndexContents::list(const Host &host, const QStringList &packages, const Task &task) {
    std::vector<Result<Page>> pages(packages.size());
    QList<std::function<void()>> jobs;
    for (qsizetype i = 0; i < packages.size(); ++i)
        jobs += [&, i] { pages[i] = readPage(host, packages[i], task); };
    if (const Result<> ran = runTogether(jobs); !ran)
        return ran;
    for (qsizetype i = 0; i < packages.size(); ++i) {
        if (!pages[i])
            return pages[i].error();
        m_pages.insert(packages[i], *pages[i]);
    }
    return {};
}

QStringList IndexContents::rocmPackages() const {
    QStringList packages{"rocm", "rocm-sdk-core",
                         m_family.isEmpty() ? "rocm-sdk-libraries" : normalisedName("rocm-sdk-libraries-" + m_family)};
    if (m_query.devel)
        packages += "rocm-sdk-devel";
    for (const QString &arch : m_family.isEmpty() ? m_archs : QStringList())
        packages += devicePrefix + arch;
    return packages;
}

QStringList IndexContents::torchDevicePackages() const {
    QStringList packages;
    for (const QString &arch : m_family.isEmpty() ? m_archs : QStringList())
        packages += torchDevicePrefix + arch;
    return packages;
}

QStringList IndexContents::torchesFor(const QString &rocm) const {
    if (std::ranges::any_of(torchCompanions(), [&](const QString &one) { return !m_pages[one].builds.contains(rocm); }))
        return {};
    const QStringList devices = torchDevicePackages();
    QStringList versions;
    for (const QString &torch : m_pages["torch"].builds.value(rocm)) {
        if (std::ranges::all_of(devices, [&](const QString &one) { return m_pages[one].files.contains(torch); }))
            versions.insert(torch == m_query.torchVersion ? 0 : versions.size(), torch);
    }
    return versions;
}

QStringList IndexContents::torchSetFor(const Host &host, const QString &rocm, const Task &task) const {
    QMap<QString, QList<CompanionWheel>> offered;
    for (const QString &package : torchCompanions()) {
        const Page page = m_pages[package];
        for (const QString &version : page.builds.value(rocm))
            offered[package] += CompanionWheel{version, page.files.value(version)};
    }
    for (const Trust trust : {Trust::Catalogue, Trust::MetadataOnly}) {
        for (const QString &torch : torchesFor(rocm)) {
            if (task.isCancelled())
                return {};
            QStringList set{torch};
            for (const QString &package : torchCompanions()) {
                const QString installed = m_query.companions.value(package);
                const bool stays =
                    torch == m_query.torchVersion && m_pages[package].builds.value(rocm).contains(installed);
                set += stays ? installed : chooseCompanion(host, package, offered[package], torch, trust, task);
            }
            if (!set.contains(QString()))
                return set;
        }
    }
    return {};
}

Result<> IndexContents::findVersions() {
    const QString shown = shownUrl(m_index);
    m_versions = newestFirst(m_pages["rocm"].files.keys());
    for (const QString &package : rocmPackages()) {
        const Page page = m_pages.value(package);
        m_versions.removeIf([&](const QString &version) { return !page.files.contains(version); });
        if (m_versions.isEmpty() && package.startsWith(devicePrefix))
            return Finding::fail(kinds::wrongPackageIndexGpu, {shown, package.mid(devicePrefix.size())}, package);
        if (m_versions.isEmpty())
            return Finding::fail(kinds::wrongPackageIndex, {shown, package});
    }
    if (!m_query.torch)
        return {};
    const QStringList withoutTorch = m_versions;
    m_versions.removeIf([&](const QString &version) { return torchesFor(version).isEmpty(); });
    if (!m_versions.isEmpty())
        return {};
    const QStringList needed = torchPackages() + torchDevicePackages();
    const auto servesSomePython = [&](const QString &rocm) {
        return std::ranges::all_of(needed,
                                   [&](const QString &one) { return m_pages[one].rocmsForAnyPython.contains(rocm); });
    };
    if (std::ranges::any_of(withoutTorch, servesSomePython))
        return Finding::fail(kinds::pythonVersionUnsupportedTorch, {shown, m_query.python.toString()});
    return Finding::fail(kinds::wrongPackageIndexTorch, {shown, m_archs.join(", ")});
}

Result<IndexContents> IndexContents::read(const Host &host, const QString &index, const QStringList &archs,
                                          const ReleaseQuery &query, const Task &task) {
    IndexContents contents(index, archs, query);
    Result<> listed = contents.list(host, contents.rocmPackages(), task);
    if (listed && !contents.m_pages.value("rocm-sdk-libraries").isListed && contents.m_pages.value("rocm").isListed) {
        contents.m_family = familyOf(archs);
        if (contents.m_family.isEmpty() && contents.m_pages.value("rocm-sdk-core").isListed)
            return Finding::fail(kinds::wrongPackageIndexFamilies, {archs.join(", ")}, shownUrl(index));
        listed = contents.list(host, {contents.rocmPackages()[2]}, task);
    }
    if (listed && query.torch && contents.m_pages.value("rocm").isListed) {
        QStringList packages = torchPackages();
        for (const QString &arch : contents.m_family.isEmpty() ? archs : QStringList())
            packages += QStringList{torchDevicePrefix + arch, visionDevicePrefix + arch} + sharedKernelPackages(arch);
        packages.removeDuplicates();
        listed = contents.list(host, packages, task);
    }
    const Result<> found = listed ? contents.findVersions() : listed;
    return found ? Result(contents) : found.error();
}

bool IndexContents::addWheel(Release &release, const QString &package, const QString &version, bool isGuess) const {
    const RemoteFile file = m_pages[package].files.value(version);
    const bool isWheel = file.name.endsWith(".whl");
    if (isWheel && std::ranges::count(release.wheels, package, &Wheel::package) == 0)
        release.wheels += Wheel{package, version, file, isGuess};
    return isWheel;
}

void IndexContents::addTorch(Release &release, const QStringList &set) const {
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

std::optional<Release> IndexContents::release(const Host &host, const QString &version, const Task &task) const {
    Release release{.index = m_index, .version = version};
    release.requirements +=
        requirementOf("rocm", m_query.devel ? QStringList{"libraries", "devel"} : QStringList{"libraries"},
                      m_family.isEmpty() ? m_archs : QStringList(), version);
    // `rocm` itself is a small sdist, which pip fetches and builds once the wheels are there.
    for (const QString &package : rocmPackages().mid(1))
        addWheel(release, package, version);
    if (!m_query.torch)
        return release;
    const QStringList set = torchSetFor(host, version, task);
    if (set.isEmpty())
        return std::nullopt;
    addTorch(release, set);
    return release;
}

} // namespace tandem
