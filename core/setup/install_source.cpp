#include "core/setup/install_source.h"

#include "core/base/secrets.h"
#include "core/base/win_path.h"
#include "core/gpu/catalogue.h"
#include "core/host/files.h"
#include "core/python/findings.h"
#include "core/python/index_contents.h"
#include "core/setup/findings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tandem {

QStringList indexNames() {
    return {"stable", "nightly", "family", "family-nightly"};
}

Result<QString> checkedIndex(const Host &host, const QString &typed) {
    const QString text = QString(typed).remove(u'"').trimmed();
    const QUrl address(text);
    if (indexNames().contains(text))
        return text;
    if (QStringList{"https", "http"}.contains(address.scheme()) && isSoundAddress(text))
        return address.toString(QUrl::FullyEncoded);
    // A share, or a folder outside a sandbox, has no Windows path of the Host's.
    const QStringList folders =
        address.isLocalFile() ? QStringList{address.toLocalFile()} : QStringList{host.nativePath(text), text};
    for (const QString &folder : folders) {
        if (!text.isEmpty() && QFileInfo(folder).isDir())
            return fileUrl(QFileInfo(folder).absoluteFilePath());
    }
    // Nobody can say which part of such a text is secret.
    const bool isFolder = address.isLocalFile() || winpath::hasDrive(text) || text.startsWith(u'/');
    if (!isFolder && text.contains(QRegularExpression("[:@?]")))
        return Finding::fail(kinds::usageAddress);
    return Finding::fail(kinds::usageIndex, {typed, indexNames().join(", ")});
}

Result<QStringList> indexesFor(const QString &choice, const QStringList &archs, const QString &earlier) {
    const Catalogue &table = catalogue();
    const QString family = familyOf(archs);
    const auto ofFamily = [&family](QString pattern) { return pattern.replace("{family}", family); };
    if (choice.isEmpty()) {
        const QStringList others =
            table.nightlyIndexes + QStringList{ofFamily(table.familyIndex), ofFamily(table.familyNightlyIndex)};
        return others.contains(earlier) ? QStringList{earlier} + table.indexes : table.indexes;
    }
    if (!indexNames().contains(choice))
        return QStringList{choice};
    if (!choice.startsWith("family"))
        return choice == u"stable" ? table.indexes : table.nightlyIndexes;
    if (family.isEmpty())
        return Finding::fail(kinds::wrongPackageIndexFamilies, {archs.join(", ")});
    return QStringList{ofFamily(choice == u"family" ? table.familyIndex : table.familyNightlyIndex)};
}

} // namespace tandem
