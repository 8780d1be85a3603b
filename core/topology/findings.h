#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> noRuntime{"no-runtime",
    QT_TRANSLATE_NOOP("Finding", "No HIP runtime on this PC lists the GPUs."),
    QT_TRANSLATE_NOOP("Finding", "Install the AMD driver, and run the Install step. On Linux, install ROCm, or set ROCM_PATH.")};
inline const FindingKind<QString> exportFormatUnknown{"export-format-unknown",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "Tandem cannot tell which format %1 should have."),
    QT_TRANSLATE_NOOP("Finding", "End the name with .html, .csv or .json.")};
inline const FindingKind<QString> folderMissing{"folder-missing",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The folder %1 does not exist."),
    QT_TRANSLATE_NOOP("Finding", "Create it, or choose another.")};
inline const FindingKind<QString, Decimal, Decimal> linkNarrow{"link-narrow",
    //: %1 = GPU, %2 = number
    QT_TRANSLATE_NOOP("Finding", "The link of %1 carries %2 GB/s, because it came up much narrower or slower than the card can go."),
    QT_TRANSLATE_NOOP("Finding", "That is normal in a small slot or an OCuLink dock, and slows only the loading of data. Otherwise reseat the card, and check any riser cable.")};
inline const FindingKind<QString, Decimal, Decimal> linkNotRated{"link-not-rated",
    //: %1 = GPU, %2 = number
    QT_TRANSLATE_NOOP("Finding", "The link of %1 carries %2 GB/s. The system says too little about it to tell whether that is normal.")};
inline const FindingKind<QString, Decimal, Decimal> linkSlow{"link-slow",
    //: %1 = GPU, %2 = number, %3 = rating
    QT_TRANSLATE_NOOP("Finding", "The link of %1 carries only %2 GB/s of the %3 GB/s that it is rated for."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs that use the GPU, and measure again. Then reseat the card; in a dock, try a short 40 Gb/s cable straight into a USB4 port.")};
inline const FindingKind<QString, Decimal, Decimal> linkSound{"link-sound",
    //: %1 = GPU, %2 = number, %3 = rating
    QT_TRANSLATE_NOOP("Finding", "The link of %1 carries %2 GB/s of the %3 GB/s that it is rated for, which is normal.")};
inline const FindingKind<QString, QString> measuredCopyWrong{"measured-copy-wrong",
    //: %1 = GPU, %2 = other GPU
    QT_TRANSLATE_NOOP("Finding", "A copy from %1 to %2 delivered wrong data, so it has no figure."),
    QT_TRANSLATE_NOOP("Finding", "Run Validate, which names the part that is at fault.")};
inline const FindingKind<> noPeerAccess{"no-peer-access",
    QT_TRANSLATE_NOOP("Finding", "The GPUs have no peer access. That is normal on Windows, and nothing is broken: data between them passes through the host's memory, which is slower. Programs that each use one GPU lose nothing.")};
inline const FindingKind<int, int> peerAccess{"peer-access",
    //: %1 = number, %2 = total
    QT_TRANSLATE_NOOP("Finding", "Peer access works in %1 of %2 directions. There, data goes straight from one GPU to the other.")};

} // namespace tandem::kinds
// clang-format on
