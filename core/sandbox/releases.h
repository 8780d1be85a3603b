#pragma once

#include "core/base/json.h"

namespace tandem::sandbox {

/// Versions without the label that names their ROCm.
struct TorchSet {
    QString torch;
    QString vision;
    QString audio;
    bool isTied = false; ///< The companions ask for exactly this torch, and do not load beside another.
};

/// A release on the stand-in index.
struct StandInRelease {
    QString rocm;
    QString hip;
    QString triton; ///< Empty for none.
    QStringList targets;
    QList<TorchSet> torchSets;
};

/// AMD's releases, from resources/sandbox/releases.json, and after them the profile's "moreReleases".
/// They are written down apart from the catalogue, so that the two can disagree. Throws on a field of the wrong shape.
[[nodiscard]] QList<StandInRelease> standInReleases(const Json &profile);

} // namespace tandem::sandbox
