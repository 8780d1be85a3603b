#include "core/packages/torch.h"

#include "core/gpu/catalogue.h"
#include "core/packages/venv.h"

#include <QVersionNumber>

namespace tandem {
namespace {

// torchvision 0.29 goes with torch 2.14. torchaudio kept step with torch up to 2.11, which serves all later ones.
constexpr int visionLead = 15;
constexpr int lastAudioInStep = 11;

QString labelOf(const QString &version) {
    return version.section(u'+', 1);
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

bool goesWithTorch(const QString &package, const QString &version, const QString &torchVersion) {
    if (package == u"triton-windows") {
        const QVersionNumber *triton = entryFor(catalogue().tritonForTorch, torchVersion);
        return triton && triton->isPrefixOf(QVersionNumber::fromString(version));
    }
    const int minor = QVersionNumber::fromString(version).minorVersion();
    const int torchMinor = QVersionNumber::fromString(torchVersion).minorVersion();
    if (labelOf(version) != labelOf(torchVersion))
        return false;
    return package == u"torchvision" ? minor == torchMinor + visionLead
                                     : minor == torchMinor || (minor >= lastAudioInStep && minor < torchMinor);
}

QStringList mismatchedWithTorch(const Venv &venv) {
    if (torchBuildOf(venv) != TorchBuild::Rocm)
        return {};
    const QString torch = venv.packages.value("torch");
    QStringList found;
    for (const QString &package : torchPackages().mid(1)) {
        if (const QString version = venv.packages.value(package);
            !version.isEmpty() && !goesWithTorch(package, version, torch))
            found += package + u' ' + version;
    }
    if (const QString rocm = rocmOfBuild(torch);
        !rocm.isEmpty() && !venv.rocmVersion().isEmpty() && rocm != venv.rocmVersion())
        found += "rocm " + venv.rocmVersion();
    return found;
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
