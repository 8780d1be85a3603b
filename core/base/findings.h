#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> elevationDeclined{"elevation-declined",
    QT_TRANSLATE_NOOP("Finding", "Administrator rights were not given, so no variable was changed."),
    QT_TRANSLATE_NOOP("Finding", "Try again and choose Yes, or leave the settings of all users alone.")};
inline const FindingKind<> cancelled{"cancelled",
    QT_TRANSLATE_NOOP("Finding", "Cancelled.")};
inline const FindingKind<QString> fileInvalid{"file-invalid",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is not in the form that Tandem expects."),
    QT_TRANSLATE_NOOP("Finding", "Correct the file or move it away. Tandem has not changed it.")};
inline const FindingKind<QString> settingsTooNew{"settings-too-new",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 was written by a newer Tandem."),
    QT_TRANSLATE_NOOP("Finding", "Update Tandem. The file has not been changed.")};
inline const FindingKind<QString> fileIsFolder{"file-is-folder",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 is a folder, not a file."),
    QT_TRANSLATE_NOOP("Finding", "Name a file inside it.")};
inline const FindingKind<QString> fileNotText{"file-not-text",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is not a text file."),
    QT_TRANSLATE_NOOP("Finding", "Save the program's output as text, and use that file. If it is text already, save it again with the encoding UTF-8.")};
inline const FindingKind<QString> fileNotTextEncoding{"file-not-text/encoding",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is saved in an encoding that Tandem cannot read."),
    QT_TRANSLATE_NOOP("Finding", "Open it in Notepad, choose Save As, and pick the encoding UTF-8.")};
inline const FindingKind<> internalError{"internal-error",
    QT_TRANSLATE_NOOP("Finding", "Tandem could not finish, because of a fault of its own."),
    QT_TRANSLATE_NOOP("Finding", "Try again. If it happens again, please report it with these details.")};
inline const FindingKind<QString, Bytes> fileTooLarge{"file-too-large",
    //: %1 = file, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 is larger than the limit of %2."),
    QT_TRANSLATE_NOOP("Finding", "Keep only the part that matters, and try again.")};
inline const FindingKind<QString, Bytes> fileTooLargeJson{"file-too-large/json",
    //: %1 = file, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 has a line of JSON that is longer than %2."),
    QT_TRANSLATE_NOOP("Finding", "Save the log as plain text.")};
inline const FindingKind<QString, QString> fileUnreadable{"file-unreadable",
    //: %1 = file, %2 = reason
    QT_TRANSLATE_NOOP("Finding", "%1 could not be read: %2"),
    QT_TRANSLATE_NOOP("Finding", "Check the name, and that you may open it.")};
inline const FindingKind<> checkPending{"check-pending",
    QT_TRANSLATE_NOOP("Finding", "Not tested yet.")};
inline const FindingKind<QString> exported{"exported",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "Saved as %1.")};

} // namespace tandem::kinds
// clang-format on
