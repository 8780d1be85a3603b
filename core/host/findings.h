#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> elevationFailed{"elevation-failed",
    QT_TRANSLATE_NOOP("Finding", "The change for all users did not succeed."),
    QT_TRANSLATE_NOOP("Finding", "Try again. If it keeps failing, rewire for yourself only.")};
inline const FindingKind<Argument> appControlBlockState{"app-control-block/state",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "Smart App Control or a company policy blocked %1."),
    QT_TRANSLATE_NOOP("Finding", "Look in Windows Security, under App & browser control, or ask your administrator. Turning it off lowers the PC's protection, so Tandem leaves the choice to you.")};
inline const FindingKind<QString> diskFullWriting{"disk-full/writing",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "The disk is full, so %1 could not be written."),
    QT_TRANSLATE_NOOP("Finding", "Free some space on that drive, and install again; the download goes on where it stopped.")};
inline const FindingKind<QString> fileInUse{"file-in-use",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 could not be removed or replaced."),
    QT_TRANSLATE_NOOP("Finding", "Close the programs and terminals that use it, and try again.")};
inline const FindingKind<> needsWindows{"needs-windows",
    QT_TRANSLATE_NOOP("Finding", "This works on Windows only, because it deals with a Windows environment."),
    QT_TRANSLATE_NOOP("Finding", "To try it here, make a simulated PC with \"tandem-cli sandbox create DIR\" and add \"--sandbox DIR\".")};
inline const FindingKind<QString> registryUnreadable{"registry-unreadable",
    //: %1 = registry key
    QT_TRANSLATE_NOOP("Finding", "Windows would not show the variables in %1."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC and try again. Nothing was changed.")};
inline const FindingKind<QString, QString> writeFailed{"write-failed",
    //: %1 = file, %2 = reason
    QT_TRANSLATE_NOOP("Finding", "%1 could not be written: %2"),
    QT_TRANSLATE_NOOP("Finding", "Check that the drive has room, and that no other program or security software is holding it.")};
inline const FindingKind<> terminalNotOpened{"terminal-not-opened",
    QT_TRANSLATE_NOOP("Finding", "A terminal could not be opened."),
    QT_TRANSLATE_NOOP("Finding", "Open one yourself, and use \"tandem-cli run\" or activate-dgpu in it.")};
inline const FindingKind<QString> programNotDetached{"program-not-detached",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "%1 could not be started."),
    QT_TRANSLATE_NOOP("Finding", "Check that it is still installed, and that security software is not blocking it.")};

} // namespace tandem::kinds
// clang-format on
