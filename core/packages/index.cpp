#include "core/packages/index.h"

#include "core/base/parallel.h"
#include "core/gpu/catalogue.h"
#include "core/host/native.h"
#include "core/packages/cache.h"
#include "core/packages/fetch.h"
#include "core/packages/offer.h"
#include "core/packages/version.h"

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
    if (version == question.installed)
        return 0;
    return (question.installed.isEmpty() ? 0 : 1) + (isPreRelease(version) ? 1 : 0) +
           (!wishes.suits || wishes.suits(version) ? 0 : 2);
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
            choices += version;
            if (const int rank = rankOf(version, question); rank >= 0 && (!best || rank < best->first))
                best = {rank, offer->release(version)};
        }
        if (best && best->first == 0)
            break;
    }
    choices.removeDuplicates();
    choices = newestFirst(choices);
    if (choices.isEmpty())
        return *firstFailure;
    if (!best)
        return Finding::fail("release-not-offered", {question.wishes.version, choices.mid(0, 12).join(", ")});
    best->second.choices = choices;
    return best->second;
}

Result<Release> chooseFromCache(const QStringList &indexes, const Question &question) {
    QStringList folders;
    for (const QString &index : indexes)
        folders += QUrl::fromLocalFile(cacheFolderOf(question.host, index)).toString(QUrl::FullyEncoded);
    Result<Release> release = choose(folders, question);
    if (release) {
        release->index = indexes[folders.indexOf(release->index)];
        release->isOffline = true;
    }
    return release;
}

// It is not AMD's, so it comes from PyPI unless the index has it. Each Triton works with its own few torches.
Result<> addTriton(Release &release, const Question &question) {
    const auto torch = std::ranges::find(release.wheels, QStringLiteral("torch"), &Wheel::package);
    const QString torchVersion = torch == release.wheels.end() ? QString() : torch->version;
    const auto later = catalogue().tritonForTorch.upperBound(QVersionNumber::fromString(torchVersion));
    const QVersionNumber wanted = later == catalogue().tritonForTorch.cbegin() ? QVersionNumber(0) : *std::prev(later);
    const QString cache = QUrl::fromLocalFile(cacheFolderOf(question.host, release.index)).toString(QUrl::FullyEncoded);
    for (const QString &index :
         release.isOffline ? QStringList{cache} : QStringList{release.index, catalogue().tritonIndex}) {
        const Result<QList<RemoteFile>> files = listPackage(question.host, index, triton, question.task);
        if (!files)
            return files.error();
        std::optional<Wheel> best;
        for (const RemoteFile &file : *files) {
            const QString version = versionOfFile(file.name, native::platform().wheelTag, question.wishes.python);
            if (file.name.endsWith(".whl") && wanted.isPrefixOf(QVersionNumber::fromString(version)) &&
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
    runTogether(jobs);
}

} // namespace

Result<Release> findRelease(const Host &host, const QStringList &indexes, const QStringList &archs,
                            const QString &installed, const Task &task, const Wishes &wishes) {
    task.report(QCoreApplication::translate("Index", "Asking the package index for a release"));
    const Question question{host, archs, installed, task, wishes};
    Result<Release> release = choose(indexes, question);
    static const QStringList noLine{"index-unreachable", "proxy-misconfigured", "login-page"};
    if (!release && noLine.contains(release.error().id)) {
        // A venv is not moved to whatever other version the cache happens to hold.
        const Result<Release> cached = chooseFromCache(indexes, question);
        if (cached && (installed.isEmpty() || !wishes.version.isEmpty() || cached->version == installed))
            release = cached;
    }
    if (!release)
        return release;
    if (const Result<> added = wishes.triton ? addTriton(*release, question) : Result<>(); !added)
        return added.error();
    askSizes(*release, question);
    if (task.isCancelled())
        return Finding::cancelled();
    return release;
}

} // namespace tandem
