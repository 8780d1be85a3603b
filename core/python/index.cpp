#include "core/python/index.h"

#include "core/base/parallel.h"
#include "core/fetch/cache.h"
#include "core/fetch/fetch.h"
#include "core/gpu/catalogue.h"
#include "core/host/files.h"
#include "core/host/native.h"
#include "core/python/index_contents.h"
#include "core/python/torch.h"
#include "core/python/version.h"

#include <QCoreApplication>

#include <algorithm>

namespace tandem {
namespace {

const QString triton = QStringLiteral("triton-windows");

struct Question {
    const Host &host;
    const QStringList &archs;
    const QString &installed;
    const Task &task;
    const Wishes &wishes;
};

// Lower is better, and zero ends the search. Like pip, it takes a pre-release only where there is nothing else.
int rankOf(const QString &version, const Question &question) {
    const Wishes &wishes = question.wishes;
    if (!wishes.version.isEmpty())
        return isSameVersion(version, wishes.version) ? 0 : -1;
    const int unsuited = !wishes.suits || wishes.suits(version) ? 0 : 2;
    if (wishes.upgrades && isOlderVersion(version, question.installed))
        return -1;
    if (wishes.upgrades)
        return unsuited + (isPreRelease(version) && !isPreRelease(question.installed) ? 1 : 0);
    if (version == question.installed)
        return 0;
    return (question.installed.isEmpty() ? 0 : 1) + (isPreRelease(version) ? 1 : 0) + unsuited;
}

Result<Release> choose(const QStringList &indexes, const Question &question) {
    std::optional<std::pair<int, Release>> best;
    std::optional<Finding> firstFailure;
    QStringList choices;
    for (const QString &index : indexes) {
        const Result<Offer> offer = Offer::read(question.host, index, question.archs, question.wishes, question.task);
        // An index that did not answer may well have had the right release, so no other takes its place.
        if (!offer && offer.error().id != u"wrong-package-index" && offer.error().id != u"python-version-unsupported")
            return offer.error();
        if (!offer)
            firstFailure = firstFailure.value_or(offer.error());
        for (const QString &version : offer ? offer->versions() : QStringList()) {
            if (const int rank = rankOf(version, question); rank >= 0 && (!best || rank < best->first)) {
                const std::optional<Release> release = offer->release(question.host, version, question.task);
                if (question.task.isCancelled())
                    return Finding::cancelled();
                if (!release) {
                    firstFailure = firstFailure.value_or(
                        Finding::fail("wrong-package-index/torch", {shownUrl(index), question.archs.join(", ")}));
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
        return Finding::fail("release-not-offered",
                             {question.wishes.version.isEmpty() ? question.installed : question.wishes.version,
                              choices.mid(0, 12).join(", ")});
    best->second.choices = choices;
    return best->second;
}

Result<Release> chooseFromCache(const QStringList &indexes, const Question &question) {
    QStringList folders;
    for (const QString &index : indexes)
        folders += fileUrl(cacheFolderOf(question.host, index));
    Result<Release> release = choose(folders, question);
    if (release) {
        release->index = indexes[folders.indexOf(release->index)];
        release->isOffline = true;
    }
    return release;
}

// It is not AMD's, so it comes from PyPI unless the index has it.
Result<> addTriton(Release &release, const Question &question) {
    const auto torch = std::ranges::find(release.wheels, QStringLiteral("torch"), &Wheel::package);
    const QString torchVersion = torch == release.wheels.end() ? QString() : torch->version;
    const QString cache = fileUrl(cacheFolderOf(question.host, release.index));
    for (const QString &index :
         release.isOffline ? QStringList{cache} : QStringList{release.index, catalogue().tritonIndex}) {
        const Result<QList<RemoteFile>> files = listPackage(question.host, index, triton, question.task);
        if (!files)
            return files.error();
        std::optional<Wheel> best;
        for (const RemoteFile &file : *files) {
            const QString version = versionOfFile(file.name, native::platform().wheelTag, question.wishes.python);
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
    return Finding::fail("triton-not-offered", {torchVersion});
}

void askSizes(Release &release, const Question &question) {
    QList<std::function<void()>> jobs;
    for (Wheel &wheel : release.wheels) {
        if (RemoteFile &file = wheel.file; file.size == 0)
            jobs +=
                [&, one = &file] { one->size = fetchSize(one->url, question.task, question.host.proxyFor(one->url)); };
    }
    // A size may stay unknown.
    std::ignore = runTogether(jobs);
}

} // namespace

Result<Release> findRelease(const Host &host, const QStringList &indexes, const QStringList &archs,
                            const QString &installed, const Task &task, const Wishes &wishes) {
    task.report(QCoreApplication::translate("Index", "Asking the package index for a release"));
    const Question question{host, archs, installed, task, wishes};
    // A venv is not moved to whatever other version the cache happens to hold.
    const auto fromCache = [&]() -> std::optional<Release> {
        const Result<Release> found = chooseFromCache(indexes, question);
        const bool fits = found && (installed.isEmpty() || !wishes.version.isEmpty() || found->version == installed);
        return fits ? std::optional(*found) : std::nullopt;
    };
    std::optional<Release> cached = wishes.cacheFirst ? fromCache() : std::nullopt;
    Result<Release> release = cached ? Result(*cached) : choose(indexes, question);
    static const QStringList noLine{"index-unreachable", "proxy-misconfigured", "login-page"};
    if (!release && !wishes.cacheFirst && noLine.contains(release.error().id))
        cached = fromCache();
    if (cached)
        release = *cached;
    if (!release)
        return release;
    if (const Result<> added = wishes.triton || wishes.keepsTriton ? addTriton(*release, question) : Result<>();
        !added && wishes.triton)
        return added.error();
    if (wishes.needsSizes)
        askSizes(*release, question);
    if (task.isCancelled())
        return Finding::cancelled();
    return release;
}

} // namespace tandem
