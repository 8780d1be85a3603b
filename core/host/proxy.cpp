#include "core/host/proxy.h"

#include <QMap>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tandem {
namespace {

QStringList itemsOf(const QString &list) {
    static const QRegularExpression separator(R"([;\s]+)");
    return list.split(separator, Qt::SkipEmptyParts);
}

bool bypasses(const QString &pattern, const QUrl &address) {
    if (pattern.compare(u"<local>", Qt::CaseInsensitive) == 0)
        return !address.host().contains(u'.');
    const QString bare = pattern.section("://", -1);
    const QRegularExpression form(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(bare).replace("\\*", ".*")),
        QRegularExpression::CaseInsensitiveOption);
    const int port = address.port(address.scheme() == u"https" ? 443 : 80);
    return address.host().contains(form) || (address.host() + u':' + QString::number(port)).contains(form);
}

} // namespace

QString ProxySettings::manualProxyFor(const QString &url) const {
    const QUrl address(url);
    if (std::ranges::any_of(itemsOf(bypass), [&](const QString &pattern) { return bypasses(pattern, address); }))
        return {};
    QMap<QString, QString> byScheme;
    for (const QString &entry : itemsOf(servers)) {
        const QString scheme = entry.contains(u'=') ? entry.section(u'=', 0, 0).toLower() : QString();
        byScheme.insert(scheme, byScheme.value(scheme, entry.section(u'=', -1)));
    }
    // "https=" names the traffic, not the way to the proxy. Windows speaks only version 4 of SOCKS.
    for (const QString &scheme : {address.scheme(), QString(), QStringLiteral("socks")}) {
        if (const QString server = byScheme.value(scheme); !server.isEmpty())
            return server.contains("://") ? server : (scheme == u"socks" ? "socks4://" : "http://") + server;
    }
    return {};
}

} // namespace tandem
