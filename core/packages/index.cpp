#include "core/packages/index.h"

#include "core/base/text.h"
#include "core/host/native.h"
#include "core/packages/fetch.h"
#include "core/packages/version.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tandem {
namespace {

Result<QStringList> versionsOn(const Host &host, const QString &index, const QString &package, const Task &task) {
    QString url = host.nativeUrl(index.endsWith(u'/') ? index : index + u'/') + package + u'/';
    if (url.startsWith("file:"))
        url += "index.html";
    const Result<std::optional<QByteArray>> page = fetchPage(url, task);
    if (!page)
        return page.error();
    QStringList versions;
    for (const QString &file : parseProjectPage(decodeText(page->value_or(QByteArray()))))
        versions += versionOfFile(file, native::platform().wheelTag);
    versions.removeAll(QString());
    versions.removeDuplicates();
    return versions;
}

// The versions that the index has of every package, or the finding that names the first that is lacking.
Result<QStringList> commonVersions(const Host &host, const QString &index, const QStringList &archs, const Task &task) {
    QStringList packages{"rocm", "rocm-sdk-core", "rocm-sdk-libraries", "rocm-sdk-devel"};
    for (const QString &arch : archs)
        packages += "rocm-sdk-device-" + arch;
    std::optional<QStringList> common;
    for (const QString &package : std::as_const(packages)) {
        const Result<QStringList> versions = versionsOn(host, index, package, task);
        if (!versions)
            return versions.error();
        common = common.value_or(*versions);
        common->removeIf([&](const QString &version) { return !versions->contains(version); });
        if (common->isEmpty())
            return Finding::fail("wrong-package-index", {withoutCredentials(index), package});
    }
    return *common;
}

// Like pip, it takes a pre-release only from an index that has nothing else.
QString newest(QStringList versions) {
    if (!std::ranges::all_of(versions, isPreRelease))
        versions.removeIf(isPreRelease);
    return *std::ranges::max_element(versions, isOlderVersion);
}

} // namespace

QStringList parseProjectPage(const QString &html) {
    static const QRegularExpression anchor(R"(<a\s((?:"[^"]*"|'[^']*'|[^'">])*+)>)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression link(R"re((?:^|\s)href\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))re",
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList files;
    for (const QRegularExpressionMatch &match : anchor.globalMatch(html)) {
        const QString attributes = match.captured(1);
        const QString file = QUrl(link.match(attributes).captured(1)).fileName(QUrl::FullyDecoded);
        if (!file.isEmpty() && !attributes.contains("data-yanked"))
            files += file;
    }
    return files;
}

QString versionOfFile(const QString &fileName, const QString &wheelTag) {
    if (fileName.endsWith(".tar.gz"))
        return fileName.chopped(7).section(u'-', -1);
    if (!fileName.endsWith(".whl"))
        return {};
    const QStringList fields = fileName.chopped(4).split(u'-');
    const QStringList platforms = fields.last().split(u'.');
    return fields.size() >= 5 && (platforms.contains(wheelTag) || platforms.contains("any")) ? fields[1] : QString();
}

Result<Release> findRelease(const Host &host, const QStringList &indexes, const QStringList &archs,
                            const QString &installed, const Task &task) {
    task.report(QCoreApplication::translate("Index", "Asking the package index for a release"));
    std::optional<Release> newestFit;
    std::optional<Finding> firstFailure;
    for (const QString &index : indexes) {
        const Result<QStringList> versions = commonVersions(host, index, archs, task);
        if (!versions) {
            // An index that did not answer may well have had the right release, so no other takes its place.
            if (versions.error().id != u"wrong-package-index")
                return versions.error();
            firstFailure = firstFailure.value_or(versions.error());
        } else if (versions->contains(installed)) {
            return Release{index, installed};
        } else if (!newestFit) {
            newestFit = Release{index, newest(*versions)};
        }
        if (newestFit && installed.isEmpty())
            break;
    }
    return newestFit ? Result<Release>(*newestFit) : *firstFailure;
}

} // namespace tandem
