#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> confirmationNeeded{"confirmation-needed",
    QT_TRANSLATE_NOOP("Finding", "Nothing was changed."),
    QT_TRANSLATE_NOOP("Finding", "Add --yes to go ahead without a question.")};
inline const FindingKind<> dryRunStops{"dry-run-stops",
    QT_TRANSLATE_NOOP("Finding", "The later steps can be planned only once ROCm is installed.")};
inline const FindingKind<QString> usage{"usage",
    //: %1 = what is wrong
    QT_TRANSLATE_NOOP("Finding", "%1"),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli --help\" to see the commands and their options.")};
inline const FindingKind<QString, QString> usageCommand{"usage/command",
    //: %1 = what is wrong
    QT_TRANSLATE_NOOP("Finding", "%1"),
    //: %2 = command
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli help %2\" to see its options and examples.")};
inline const FindingKind<QString, QString> usageMistyped{"usage/mistyped",
    //: %1 = what is wrong
    QT_TRANSLATE_NOOP("Finding", "%1"),
    //: %2 = suggestion
    QT_TRANSLATE_NOOP("Finding", "Did you mean \"%2\"?")};
inline const FindingKind<QString, QString, QString> profileUnknownMistyped{"profile-unknown/mistyped",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "There is no profile or file called \"%1\"."),
    //: %2 = choices, %3 = suggestion
    QT_TRANSLATE_NOOP("Finding", "Did you mean \"%3\"? The profiles are: %2.")};
inline const FindingKind<QString> sandboxCreated{"sandbox-created",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "A simulated PC is ready in %1.")};
inline const FindingKind<QString> gpuNotDiscrete{"gpu-not-discrete",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is not a dGPU."),
    QT_TRANSLATE_NOOP("Finding", "Use \"tandem-cli run --gpu igpu\", or open a terminal on it from Tandem.")};
inline const FindingKind<QString, QString> helperOutOfDate{"helper-out-of-date",
    //: %1 = folder, %2 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "The script was written for %1, but this GPU now uses %2."),
    QT_TRANSLATE_NOOP("Finding", "Run the dGPU helper step again.")};
inline const FindingKind<QString, int> programFailed{"program-failed",
    //: %1 = program, %2 = number
    QT_TRANSLATE_NOOP("Finding", "%1 ended with status %2."),
    QT_TRANSLATE_NOOP("Finding", "Its own output says why.")};
inline const FindingKind<QString> fileWouldBeReplaced{"file-would-be-replaced",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 exists, and is not an earlier result of this command. It would be replaced."),
    QT_TRANSLATE_NOOP("Finding", "To keep it, give another name with --out.")};

} // namespace tandem::kinds
// clang-format on
