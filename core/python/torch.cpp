#include "core/python/torch.h"

#include "core/gpu/catalogue.h"
#include "core/python/venv.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <algorithm>

namespace tandem {
namespace {

QString labelOf(const QString &version) {
    return version.section(u'+', 1);
}

bool beginsWith(const QString &version, const QVersionNumber &start) {
    return start.isPrefixOf(QVersionNumber::fromString(version));
}

template <typename Test>
QStringList companionsThat(const Venv &venv, Test test) {
    QStringList found;
    for (const QString &package : torchBuildOf(venv) == TorchBuild::Rocm ? torchCompanions() : QStringList()) {
        if (const QString version = venv.packages.value(package); !version.isEmpty() && test(package, version))
            found += package + u' ' + version;
    }
    return found;
}

} // namespace

QStringList torchPackages() {
    return {"torch", "torchvision", "torchaudio"};
}

TorchBuild torchBuildOf(const Venv &venv) {
    if (!venv.packages.contains("torch"))
        return TorchBuild::Absent;
    return labelOf(venv.packages.value("torch")).contains("rocm") ? TorchBuild::Rocm : TorchBuild::Other;
}

QStringList torchCompanions() {
    return torchPackages().mid(1);
}

Pairing pairingOf(const QString &companion, const QString &version, const QString &torchVersion) {
    Pairing pairing = Pairing::Unknown;
    for (const auto &[torch, set] : catalogue().torchSets.asKeyValueRange()) {
        if (!beginsWith(version, set.value(companion)))
            continue;
        if (beginsWith(torchVersion, torch))
            return Pairing::Known;
        pairing = Pairing::Elsewhere;
    }
    return pairing;
}

bool isKnownTorch(const QString &torchVersion) {
    return std::ranges::any_of(catalogue().torchSets.keys(),
                               [&](const QVersionNumber &torch) { return beginsWith(torchVersion, torch); });
}

bool tritonSuitsTorch(const QString &version, const QString &torchVersion) {
    const QMap<QVersionNumber, QVersionNumber> &table = catalogue().tritonForTorch;
    const QVersionNumber *triton = entryFor(table, torchVersion);
    if (!triton || version.isEmpty())
        return false;
    const bool isBeyondTable =
        QVersionNumber::fromString(torchVersion) > table.lastKey() && !beginsWith(torchVersion, table.lastKey());
    return isBeyondTable || beginsWith(version, *triton);
}

QStringList foreignCompanions(const Venv &venv) {
    // PyPI's has no label. torchaudio is left to the import, since one build of it may serve every torch.
    static const QRegularExpression otherBuild("^($|cpu|cu[0-9]|xpu)");
    return companionsThat(venv, [](const QString &package, const QString &version) {
        return package == u"torchvision" && labelOf(version).contains(otherBuild);
    });
}

QStringList unprovenCompanions(const Venv &venv) {
    const QString torch = venv.packages.value("torch");
    return companionsThat(venv, [&](const QString &package, const QString &version) {
        return labelOf(version) != labelOf(torch) || pairingOf(package, version, torch) != Pairing::Known;
    });
}

QStringList otherRocmThanTorchs(const Venv &venv) {
    const QString wanted = rocmOfBuild(venv.packages.value("torch"));
    const bool differs = !wanted.isEmpty() && !venv.rocmVersion().isEmpty() && wanted != venv.rocmVersion();
    return differs ? QStringList{"rocm " + venv.rocmVersion()} : QStringList();
}

bool torchHasKernelsFor(const Venv &venv, const QString &arch) {
    // A per-family torch holds its kernels itself.
    const bool isSplit = venv.packages.contains("rocm-sdk-libraries");
    return torchBuildOf(venv) == TorchBuild::Rocm && venv.hasKernelsFor(arch) &&
           (!isSplit || venv.packages.value("amd-torch-device-" + arch) == venv.packages.value("torch"));
}

QString rocmOfBuild(const QString &version) {
    const QString label = labelOf(version);
    return label.startsWith("rocm") && label.size() > 4 && label[4].isDigit() ? label.mid(4) : QString();
}

} // namespace tandem
