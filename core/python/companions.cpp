#include "core/python/companions.h"

#include "core/fetch/archive.h"
#include "core/fetch/fetch.h"
#include "core/python/torch.h"
#include "core/python/version.h"

#include <QRegularExpression>
#include <QTemporaryFile>
#include <QUrl>

#include <algorithm>
#include <map>

namespace tandem {
namespace {

QByteArray fetchMetadata(const Host &host, const RemoteFile &file, const Task &task) {
    if (const QUrl address(file.url); address.isLocalFile())
        return metadataOf(address.toLocalFile());
    const http::Response response = sendPatiently(requestFor(file.url, host.proxyFor(file.url)), task);
    QTemporaryFile wheel;
    const bool isThere = response.status == 200 && wheel.open() && wheel.write(response.body) > 0 && wheel.flush();
    return isThere ? metadataOf(wheel.fileName()) : QByteArray();
}

// Empty if it takes any torch, or cannot be read. pip then has the last word, before it changes the venv.
QString torchSpecifierOf(const Host &host, const RemoteFile &file, const Task &task) {
    static const QRegularExpression line(R"(^Requires-Dist: *torch *(?:\[[^\]]*\])? *\(? *([=!~<>][^;\r\n]*)\r?$)",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    return line.match(QString::fromUtf8(fetchMetadata(host, file, task))).captured(1);
}

} // namespace

QString chooseCompanion(const Host &host, const QString &package, QList<CompanionWheel> &offered,
                        const QString &torchVersion, Trust trust, const Task &task) {
    std::multimap<Pairing, CompanionWheel *> ranked;
    for (CompanionWheel &wheel : offered)
        ranked.emplace(pairingOf(package, wheel.version, torchVersion), &wheel);
    if (ranked.count(Pairing::Known) == 1)
        return ranked.begin()->second->version;

    QString unopposed;
    for (const auto &[pairing, wheel] : ranked) {
        if (task.isCancelled())
            return {};
        if (!wheel->torchSpecifier)
            wheel->torchSpecifier = torchSpecifierOf(host, wheel->file, task);
        const QString &specifier = *wheel->torchSpecifier;
        if (!specifier.isEmpty() && meetsSpecifier(torchVersion, specifier))
            return wheel->version;
        if (specifier.isEmpty() && pairing == Pairing::Known)
            return wheel->version;
        // A newer torch may well keep an older one's companion, as 2.15 kept torchaudio 2.11.
        const bool isRuledOut =
            trust == Trust::Catalogue && pairing == Pairing::Elsewhere && isKnownTorch(torchVersion);
        if (specifier.isEmpty() && !isRuledOut && unopposed.isEmpty())
            unopposed = wheel->version;
    }
    return unopposed;
}

} // namespace tandem
