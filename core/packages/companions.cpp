#include "core/packages/companions.h"

#include "core/packages/archive.h"
#include "core/packages/fetch.h"
#include "core/packages/torch.h"
#include "core/packages/version.h"

#include <QRegularExpression>
#include <QTemporaryFile>
#include <QUrl>

#include <algorithm>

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

QString chooseCompanion(const Host &host, const QString &package, QList<CompanionWheel> offered,
                        const QString &torchVersion, Trust trust, const Task &task) {
    const auto pairing = [&](const CompanionWheel &wheel) { return pairingOf(package, wheel.version, torchVersion); };
    std::ranges::stable_sort(offered, {}, pairing);
    if (std::ranges::count(offered, Pairing::Known, pairing) == 1)
        return offered.first().version;

    QString unopposed;
    for (const CompanionWheel &wheel : std::as_const(offered)) {
        const QString specifier = torchSpecifierOf(host, wheel.file, task);
        if (!specifier.isEmpty() && meetsSpecifier(torchVersion, specifier))
            return wheel.version;
        if (specifier.isEmpty() && pairing(wheel) == Pairing::Known)
            return wheel.version;
        // A newer torch may well keep an older one's companion, as 2.15 kept torchaudio 2.11.
        const bool isRuledOut =
            trust == Trust::Catalogue && pairing(wheel) == Pairing::Elsewhere && isKnownTorch(torchVersion);
        if (specifier.isEmpty() && !isRuledOut && unopposed.isEmpty())
            unopposed = wheel.version;
    }
    return unopposed;
}

} // namespace tandem
