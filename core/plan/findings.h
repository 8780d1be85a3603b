#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> variableNotText{"variable-not-text",
    //: %1 = variable
    QT_TRANSLATE_NOOP("Finding", "%1 is stored as something other than text, so Tandem will not touch it."),
    QT_TRANSLATE_NOOP("Finding", "Repair or delete that value in the Registry Editor, then try again.")};
inline const FindingKind<QString, int> variableTooLong{"variable-too-long",
    //: %1 = variable, %2 = number
    QT_TRANSLATE_NOOP("Finding", "%1 would pass Windows' limit of %2 characters."),
    QT_TRANSLATE_NOOP("Finding", "Remove folders that you no longer use from it.")};
inline const FindingKind<> elevationRefused{"elevation-refused",
    QT_TRANSLATE_NOOP("Finding", "Tandem will not make this change with administrator rights."),
    QT_TRANSLATE_NOOP("Finding", "Rewire for yourself only.")};
inline const FindingKind<QString> folderNotRecognised{"folder-not-recognised",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 stays locked, because its venv is gone and it holds files that are not Tandem's."),
    QT_TRANSLATE_NOOP("Finding", "Move those files away, as an administrator, then roll back again.")};
inline const FindingKind<QString> folderOpen{"folder-open",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "Any user can change %1, so it must not be given to all users."),
    QT_TRANSLATE_NOOP("Finding", "Rewire for yourself only.")};
inline const FindingKind<QString> folderParentOpen{"folder-parent-open",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "Locking %1 would not protect it, because any user can replace a folder above it."),
    QT_TRANSLATE_NOOP("Finding", "Install in a folder directly under a drive, such as C:\\rocm-sdk, or rewire for yourself only.")};
inline const FindingKind<QString> folderShared{"folder-shared",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 must be locked to serve all users, but it also holds files that are not ROCm's."),
    QT_TRANSLATE_NOOP("Finding", "Move those files elsewhere, or rewire for yourself only.")};
inline const FindingKind<QString> folderStillLocked{"folder-still-locked",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 stays locked, because the Path of all users still has an entry in it that is not Tandem's."),
    QT_TRANSLATE_NOOP("Finding", "Remove that entry, then roll back again.")};
inline const FindingKind<> anotherTandem{"another-tandem",
    QT_TRANSLATE_NOOP("Finding", "Another Tandem is changing this PC right now."),
    QT_TRANSLATE_NOOP("Finding", "Wait for it to finish, then try again.")};
inline const FindingKind<> changesTakenBack{"changes-taken-back",
    QT_TRANSLATE_NOOP("Finding", "What this step had begun was taken back.")};
inline const FindingKind<QString> fileChangedSince{"file-changed-since",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 has been changed since Tandem wrote it, so it is left as it is.")};
inline const FindingKind<QString, int> journalDamaged{"journal-damaged",
    //: %1 = file, %2 = number
    QT_TRANSLATE_NOOP("Finding", "Tandem's record of its changes, %1, is damaged at line %2. Nothing will be changed while it is there."),
    QT_TRANSLATE_NOOP("Finding", "Restore it from a backup, or move it away and keep it: it holds your earlier settings as readable text.")};
inline const FindingKind<QString> journalTooNew{"journal-too-new",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "Tandem's record of its changes, %1, was written by a newer Tandem."),
    QT_TRANSLATE_NOOP("Finding", "Update Tandem. The file has not been changed.")};
inline const FindingKind<> stepIncomplete{"step-incomplete",
    QT_TRANSLATE_NOOP("Finding", "The step ran, but the PC is not yet as it should be."),
    QT_TRANSLATE_NOOP("Finding", "Run the step again. Another program may have changed the same settings meanwhile.")};
inline const FindingKind<> planChanged{"plan-changed",
    QT_TRANSLATE_NOOP("Finding", "This PC has changed since you saw the plan, and more would now have to be done. Nothing was changed."),
    QT_TRANSLATE_NOOP("Finding", "Try again to see the new plan.")};
inline const FindingKind<> runInterrupted{"run-interrupted",
    QT_TRANSLATE_NOOP("Finding", "An earlier run was cut off before it finished."),
    QT_TRANSLATE_NOOP("Finding", "Finish it or undo it: open Tandem, or run \"tandem-cli recover --finish\" or \"tandem-cli recover --undo\".")};
inline const FindingKind<QString> variableChangedSince{"variable-changed-since",
    //: %1 = variable
    QT_TRANSLATE_NOOP("Finding", "Someone else has changed %1 in the meantime, so it is left as it is.")};

} // namespace tandem::kinds
// clang-format on
