#include "core/python/index.h"

#include "core/base/parallel.h"
#include "core/fetch/cache.h"
#include "core/fetch/fetch.h"
#include "core/fetch/findings.h"
#include "core/gpu/catalogue.h"
#include "core/host/files.h"
#include "core/host/native.h"
#include "core/logs/findings.h"
#include "core/python/findings.h"
#include "core/python/index_contents.h"
#include "core/python/torch.h"
#include "core/python/version.h"

#include <QCoreApplication>

#include <algorithm>

namespace tandem {
namespace {

const QString triton = QStringLiteral("triton-windows");

struct ReleaseSearch {
    const Host &host;
    const QStringList &archs;
    const QString &installed;
    const Task &task;
    const ReleaseQuery &query;
};

// Lower is better, and zero ends the search. Like pip, it takes a pre-release only where there is nothing else.
int rankOf(const QString &version, const ReleaseSearch &search) {
    const ReleaseQuery &query = search.query;
    if (!query.version.isEmpty())
        return isSameVersion(version, query.version) ? 0 : -1;
    const int unsuited = !query.suits || query.suits(version) ? 0 : 2;
    if (query.upgrades && isOlderVersion(version, search.installed))
        return -1;
    if (query.upgrades)
        return unsuited + (isPreRelease(version) && !isPreRelease(search.installed) ? 1 : 0);
    if (version == search.installed)
        return 0;
    return (search.installed.isEmpty() ? 0 : 1) + (isPreRelease(version) ? 1 : 0) + unsuited;
}

Result<Release> choose(const QStringList &indexes, const ReleaseSearch &search) {
    std::optional<std::pair<int, Release>> best;
    std::optional<Finding> firstFailure;
    QStringList choices;
    for (const QString &index : indexes) {
        const Result<IndexContents> contents =
            IndexContents::read(search.host, index, search.archs, search.query, search.task);
        // An index that did not answer may well have had the right release, so no other takes its place.
        if (!contents && !contents.error().is(kinds::wrongPackageIndex) &&
            !contents.error().is(kinds::pythonVersionUnsupportedLog))
            return contents.error();
        if (!contents)
            firstFailure = firstFailure.value_or(contents.error());
        for (const QString &version : contents ? contents->versions() : QStringList()) {
            if (const int rank = rankOf(version, search); rank >= 0 && (!best || rank < best->first)) {
                const std::optional<Release> release = contents->release(search.host, version, search.task);
                if (search.task.isCancelled())
                    return Finding::cancelled();
                if (!release) {
                    firstFailure = firstFailure.value_or(
                        Finding::fail(kinds::wrongPackageIndexTorch, {shownUrl(index), search.archs.join(", ")}));
                    continue;
                }
                best = {rank, *release};
            }
            choices += version;
        }
        if (best && best->first == 0)
            break;
    }
    choices.removeDuplicates();
    choices = newestFirst(choices);
    if (choices.isEmpty())
        return *firstFailure;
    if (!best)
        return Finding::fail(
            kinds::releaseNotOffered,
            {search.query.version.isEmpty() ? search.installed : search.query.version, choices.mid(0, 12).join(", ")});
    best->second.choices = choices;
    return best->second;
}

Result<Release> chooseFromCache(const QStringList &indexes, const ReleaseSearch &search) {
    QStringList folders;
    for (const QString &index : indexes)
        folders += fileUrl(cacheFolderOf(search.host, index));
    Result<Release> release = choose(folders, search);
    if (release) {
        release->index = indexes[folders.indexOf(release->index)];
        release->isOffline = true;
    }
    return release;
}

// It is not AMD's, so it comes from PyPI unless the index has it.
Result<> addTriton(Release &release, const ReleaseSearch &search) {
    const auto torch = std::ranges::find(release.wheels, QStringLiteral("torch"), &Wheel::package);
    const QString torchVersion = torch == release.wheels.end() ? QString() : torch->version;
    const QString cache = fileUrl(cacheFolderOf(search.host, release.index));
    for (const QString &index :
         release.isOffline ? QStringList{cache} : QStringList{release.index, catalogue().tritonIndex}) {
        const Result<QList<RemoteFile>> files = listPackage(search.host, index, triton, search.task);
        if (!files)
            return files.error();
        std::optional<Wheel> best;
        for (const RemoteFile &file : *files) {
            const QString version = versionOfFile(file.name, native::platform().wheelTag, search.query.python);
            if (file.name.endsWith(".whl") && tritonSuitsTorch(version, torchVersion) &&
                (!best || isOlderVersion(best->version, version)))
                best = Wheel{triton, version, file};
        }
        if (best) {
            release.wheels += *best;
            release.requirements += requirementOf(triton, {}, {}, best->version);
            return {};
        }
    }
    return Finding::fail(kinds::tritonNotOffered, {torchVersion});
}

void askSizes(Release &release, const ReleaseSearch &search) {
    QList<std::function<void()>> jobs;
    for (Wheel &wheel : release.wheels) {
        if (RemoteFile &file = wheel.file; file.size == 0)
            jobs += [&, one = &file] { one->size = fetchSize(one->url, search.task, search.host.proxyFor(one->url)); };
    }
    // A size may stay unknown.
    std::ignore = runTogether(jobs);
}

} // namespace

Result<Release> findRelease(const Host &host, const QStringList &indexes, const QStringList &archs,
                            const QString &installed, const Task &task, const ReleaseQuery &query) {
    task.report(QCoreApplication::translate("Index", "Asking the package index for a release"));
    const ReleaseSearch search{host, archs, installed, task, query};
    // A venv is not moved to whatever other version the cache happens to hold.
    const auto fromCache = [&]() -> std::optional<Release> {
        const Result<Release> found = chooseFromCache(indexes, search);
        const bool fits = found && (installed.isEmpty() || !query.version.isEmpty() || found->version == installed);
        return fits ? std::optional(*found) : std::nullopt;
    };
    std::optional<Release> cached = query.cacheFirst ? fromCache() : std::nullopt;
    Result<Release> release = cached ? Result(*cached) : choose(indexes, search);
    static const QStringList noLine{kinds::indexUnreachable.findingId(), kinds::proxyMisconfigured.findingId(),
                                    kinds::loginPage.findingId()};
    if (!release && !query.cacheFirst && noLine.contains(release.error().id))
        cached = fromCache();
    if (cached)
        release = *cached;
    if (!release)
        return release;
    if (const Result<> added = query.triton || query.keepsTriton ? addTriton(*release, search) : Result<>();
        !added && query.triton)
        return added.error();
    if (query.needsSizes)
        askSizes(*release, search);
    if (task.isCancelled())
        return Finding::cancelled();
    return release;
}

} // namespace tandem
