#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> nothingToUpdate{"nothing-to-update",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "There is no ROCm in %1 to update."),
    QT_TRANSLATE_NOOP("Finding", "Set this PC up first: open Tandem, or run \"tandem-cli setup\".")};
inline const FindingKind<QString> upToDate{"up-to-date",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is installed, and there is no newer release for this PC.")};
inline const FindingKind<QString> upToDateAsked{"up-to-date/asked",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is installed already.")};
inline const FindingKind<QString, QString> updateAvailable{"update-available",
    //: %1 = new version, %2 = installed version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is available for this PC. You have %2.")};
inline const FindingKind<QString, QString, QString> updateNeedsDriver{"update-needs-driver",
    //: %1 = version, %2 = driver
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is out, but asks for AMD's driver %2 or later."),
    //: %3 = link
    QT_TRANSLATE_NOOP("Finding", "Update the driver first, from %3")};
inline const FindingKind<QString> updatePassedOver{"update-passed-over",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is not offered, because it failed its checks on this PC."),
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "To try it again all the same, run \"tandem-cli update --rocm %1\".")};
inline const FindingKind<QString, QString> updateBrokeChecks{"update-broke-checks",
    //: %1 = version, %2 = checks
    QT_TRANSLATE_NOOP("Finding", "With ROCm %1, these checks fail that passed before: %2."),
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Tandem will not offer that version again. To try it all the same, run \"tandem-cli update --rocm %1\".")};
inline const FindingKind<QString, QString> updated{"updated",
    //: %1 = new version, %2 = earlier version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 has replaced %2, and passes every check that passed before."),
    QT_TRANSLATE_NOOP("Finding", "To return to the earlier version, choose “Go back” under Updates, or run \"tandem-cli update --back\".")};
inline const FindingKind<> failedBeforeUpdate{"failed-before-update",
    QT_TRANSLATE_NOOP("Finding", "The checks that fail now did not pass before the update either, so the update stays."),
    QT_TRANSLATE_NOOP("Finding", "Ask the doctor, or run \"tandem-cli diagnose\".")};
inline const FindingKind<QString, QString> driverUntested{"driver-untested",
    //: %1 = GPU, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 has a new driver, %2, with which it has not been tested."),
    QT_TRANSLATE_NOOP("Finding", "Open Tandem, or run \"tandem-cli validate\".")};
inline const FindingKind<> packagesUntested{"packages-untested",
    QT_TRANSLATE_NOOP("Finding", "The version of ROCm or PyTorch has changed since the checks last ran."),
    QT_TRANSLATE_NOOP("Finding", "Open Tandem, or run \"tandem-cli validate\".")};
inline const FindingKind<QString> lastRunPassed{"last-run-passed",
    //: %1 = date and time
    QT_TRANSLATE_NOOP("Finding", "The checks passed when they last ran, on %1.")};
inline const FindingKind<QString> lastRunFailed{"last-run-failed",
    //: %1 = date and time
    QT_TRANSLATE_NOOP("Finding", "Some checks failed when they last ran, on %1."),
    QT_TRANSLATE_NOOP("Finding", "Open Tandem, or run \"tandem-cli validate\".")};
inline const FindingKind<> noRunStored{"no-run-stored",
    QT_TRANSLATE_NOOP("Finding", "No results of the checks are stored yet."),
    QT_TRANSLATE_NOOP("Finding", "Open Tandem, or run \"tandem-cli validate\".")};

} // namespace tandem::kinds
// clang-format on
