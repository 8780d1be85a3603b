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
/// Whether a version of torchvision or torchaudio was built for this version of torch.
[[nodiscard]] bool goesWithTorch(const QString &package, const QString &version, const QString &torchVersion);
/// The installed packages that do not go with the installed ROCm build of torch, each as "name version".
[[nodiscard]] QStringList mismatchedWithTorch(const Venv &venv);
/// Whether the installed ROCm build of torch has kernels for the architecture.
[[nodiscard]] bool torchHasKernelsFor(const Venv &venv, const QString &arch);
/// "10.1.0" for torch 2.14.0+rocm10.1.0; empty for any other build.
[[nodiscard]] QString rocmOfBuild(const QString &version);

} // namespace tandem
