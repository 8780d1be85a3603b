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

} // namespace tandem::kinds
// clang-format on
