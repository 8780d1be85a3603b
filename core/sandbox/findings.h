#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString, QString> profileUnknown{"profile-unknown",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "There is no profile or file called \"%1\"."),
    //: %2 = choices
    QT_TRANSLATE_NOOP("Finding", "Choose one of: %2.")};
inline const FindingKind<QString> sandboxFolderInUse{"sandbox-folder-in-use",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 is not empty."),
    QT_TRANSLATE_NOOP("Finding", "Choose a new or empty folder, so that nothing is overwritten.")};
inline const FindingKind<QString> sandboxMissing{"sandbox-missing",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "There is no sandbox in \"%1\"."),
    QT_TRANSLATE_NOOP("Finding", "Make one with \"tandem-cli sandbox create DIR\".")};
inline const FindingKind<> sandboxWithoutPython{"sandbox-without-python",
    QT_TRANSLATE_NOOP("Finding", "There is no usable Python on the real PC, so the sandbox unpacks its packages itself and leaves out pip and ROCm's own tests.")};
inline const FindingKind<> sandboxRealOllama{"sandbox-real-ollama",
    QT_TRANSLATE_NOOP("Finding", "This sandbox uses a real Ollama, but lacks the program or an address of its own."),
    QT_TRANSLATE_NOOP("Finding", "Name the program in TANDEM_OLLAMA, and store an OLLAMA_HOST such as 127.0.0.1:21434 in the sandbox.")};

} // namespace tandem::kinds
// clang-format on
