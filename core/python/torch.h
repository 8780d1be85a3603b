#pragma once

#include <QStringList>

/// What the list of a venv's packages says about its PyTorch.
namespace tandem {

struct Venv;

enum class TorchBuild { Absent, Rocm, Other };

/// torch, torchvision and torchaudio.
[[nodiscard]] QStringList torchPackages();
/// Other is a build for the CPU or for NVIDIA.
[[nodiscard]] TorchBuild torchBuildOf(const Venv &venv);
/// torchvision and torchaudio.
[[nodiscard]] QStringList torchCompanions();

/// What the catalogue's sets say of a companion beside a torch.
enum class Pairing {
    Known,
    Unknown,
    Elsewhere, ///< It is known with other versions of torch only.
};
[[nodiscard]] Pairing pairingOf(const QString &companion, const QString &version, const QString &torchVersion);
[[nodiscard]] bool isKnownTorch(const QString &torchVersion);
/// Whether to take this triton-windows. A torch that is newer than the catalogue takes any.
[[nodiscard]] bool tritonSuitsTorch(const QString &version, const QString &torchVersion);

// These three give packages beside the installed ROCm build of torch, each as "name version".

/// A torchvision that is built for the CPU or for another maker. It loads, but has no operators for an AMD GPU.
[[nodiscard]] QStringList foreignCompanions(const Venv &venv);
/// The companions that the catalogue does not vouch for. They may well work; only importing them tells.
[[nodiscard]] QStringList unprovenCompanions(const Venv &venv);
/// ROCm, if it is not the version that torch was built for and asks for.
[[nodiscard]] QStringList otherRocmThanTorchs(const Venv &venv);
/// Whether the installed ROCm build of torch has kernels for the architecture.
[[nodiscard]] bool torchHasKernelsFor(const Venv &venv, const QString &arch);
/// "10.1.0" for torch 2.14.0+rocm10.1.0; empty for any other build.
[[nodiscard]] QString rocmOfBuild(const QString &version);

} // namespace tandem
