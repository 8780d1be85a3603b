#include "core/fetch/cache.h"

#include <QCryptographicHash>
#include <QUrl>

namespace tandem {

QString cacheFolder(const Host &host) {
    return host.dataFolder() + "/cache";
}

QString cacheFolderOf(const Host &host, const QString &index) {
    const QByteArray key = QUrl(index).toEncoded(QUrl::RemoveUserInfo | QUrl::StripTrailingSlash);
    return cacheFolder(host) + u'/' + QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(12);
}

QString cacheDrive(const Host &host) {
    return host.builtInVariables().value("LOCALAPPDATA");
}

} // namespace tandem
