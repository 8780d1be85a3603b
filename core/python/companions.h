#pragma once

#include "core/host/host.h"

/// Chooses the torchvision and the torchaudio for a torch. Their version numbers follow no rule, so none is assumed.
namespace tandem {

/// A wheel of a companion that is built for the right ROCm, Python and platform.
struct CompanionWheel {
    QString version;
    RemoteFile file;
    std::optional<QString> torchSpecifier; ///< From its metadata, once that has been fetched.
};

/// What may speak against a wheel.
enum class Trust {
    Catalogue, ///< Its metadata, and its being known only beside other versions of torch.
    MetadataOnly,
};

/// The one that the catalogue's sets name, or else the one that its own metadata ties to this torch, or else the first
/// that nothing speaks against. `offered` is in order of preference. Empty if none will do.
/// Where the sets do not settle it, this downloads the wheels, each once, which are a few megabytes each.
[[nodiscard]] QString chooseCompanion(const Host &host, const QString &package, QList<CompanionWheel> &offered,
                                      const QString &torchVersion, Trust trust, const Task &task);

} // namespace tandem
