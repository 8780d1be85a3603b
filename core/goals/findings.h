#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> noImageApp{"no-image-app",
    QT_TRANSLATE_NOOP("Finding", "No app for making images was found on this PC."),
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "Download ComfyUI for AMD from %1, unpack it in your user folder, and set up again.")};
inline const FindingKind<QString> appLeftOut{"app-left-out",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 is not set up."),
    QT_TRANSLATE_NOOP("Finding", "Put right what Tandem found, and set up again.")};
inline const FindingKind<QString> appOnAnotherGpu{"app-on-another-makers-gpu",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 is set up for another maker's GPU in this PC, so Tandem leaves it as it is."),
    QT_TRANSLATE_NOOP("Finding", "To move it to an AMD GPU, repair it on the Apps page.")};

} // namespace tandem::kinds
// clang-format on
