#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> indexNotUnderstood{"index-not-understood",
    //: %1 = index
    QT_TRANSLATE_NOOP("Finding", "%1 did not answer as a package index does."),
    QT_TRANSLATE_NOOP("Finding", "Check the address, or use another index.")};
inline const FindingKind<QString, QString> releaseNotOffered{"release-not-offered",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is not on the index for these GPUs."),
    //: %2 = versions
    QT_TRANSLATE_NOOP("Finding", "Pick one of these: %2.")};
inline const FindingKind<QString> tritonNotOffered{"triton-not-offered",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "No triton-windows was found for torch %1 and this Python."),
    QT_TRANSLATE_NOOP("Finding", "Install without Triton.")};
inline const FindingKind<QString> wrongPackageIndexFamilies{"wrong-package-index/families",
    //: %1 = GPUs
    QT_TRANSLATE_NOOP("Finding", "A per-family index serves one family of GPUs, and cannot serve %1."),
    QT_TRANSLATE_NOOP("Finding", "Use AMD's current index, which serves all at once, or tick the GPUs of one family only.")};
inline const FindingKind<QString, QString> wrongPackageIndexGpu{"wrong-package-index/gpu",
    //: %1 = index, %2 = GPUs
    QT_TRANSLATE_NOOP("Finding", "%1 has no ROCm with kernels for %2."),
    QT_TRANSLATE_NOOP("Finding", "Use an index that carries this GPU, or untick the GPU.")};
inline const FindingKind<QString, QString> wrongPackageIndexTorch{"wrong-package-index/torch",
    //: %1 = index, %2 = GPUs
    QT_TRANSLATE_NOOP("Finding", "%1 has no matching set of torch, torchvision and torchaudio for %2."),
    QT_TRANSLATE_NOOP("Finding", "Use another index, or install without PyTorch.")};
inline const FindingKind<QString> archNotInBuildUnlisted{"arch-not-in-build/unlisted",
    //: %1 = target
    QT_TRANSLATE_NOOP("Finding", "This ROCm does not name %1 among its targets, though its kernels for it are installed."),
    QT_TRANSLATE_NOOP("Finding", "Nothing to do if Tandem's own checks of each GPU pass.")};
inline const FindingKind<QString> packagesMissing{"packages-missing",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "The packages on this index do not bring in all that is needed: %1."),
    QT_TRANSLATE_NOOP("Finding", "Try again, or use another index.")};
inline const FindingKind<QString> packagesMissingUnpacked{"packages-missing/unpacked",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "pip reported success, but these are not installed: %1."),
    QT_TRANSLATE_NOOP("Finding", "Remove any variable whose name starts with PIP_, and try again.")};
inline const FindingKind<> pipFailed{"pip-failed",
    QT_TRANSLATE_NOOP("Finding", "ROCm could not be installed."),
    QT_TRANSLATE_NOOP("Finding", "The details say why. Put that right, and try again; what was installed before is kept.")};
inline const FindingKind<QString, QString, QString> pipTooOld{"pip-too-old",
    //: %1 = folder, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 has pip %2, which cannot try an install before it changes anything."),
    //: %3 = program
    QT_TRANSLATE_NOOP("Finding", "Run %3 -m pip install --upgrade pip, and then install again.")};
inline const FindingKind<QString> rocmSdkFailed{"rocm-sdk-failed",
    //: %1 = command
    QT_TRANSLATE_NOOP("Finding", "\"rocm-sdk %1\" failed."),
    QT_TRANSLATE_NOOP("Finding", "Its last lines say why. Update the AMD driver if they mention a device, then install again.")};
inline const FindingKind<QString> rocmSdkFailedHarmless{"rocm-sdk-failed/harmless",
    //: %1 = command
    QT_TRANSLATE_NOOP("Finding", "\"rocm-sdk %1\" failed. That can happen on a PC that works."),
    QT_TRANSLATE_NOOP("Finding", "Nothing to do if Tandem's own checks of each GPU pass.")};
inline const FindingKind<QString> rocmSdkFailedTests{"rocm-sdk-failed/tests",
    //: %1 = tests
    QT_TRANSLATE_NOOP("Finding", "Some of ROCm's own tests failed: %1. That can happen on a PC that works."),
    QT_TRANSLATE_NOOP("Finding", "Nothing to do if Tandem's own checks of each GPU pass.")};
inline const FindingKind<> rocmSdkFailedEarlier{"rocm-sdk-failed/earlier",
    QT_TRANSLATE_NOOP("Finding", "ROCm's own tests did not pass when they were last tried. That can happen on a PC that works."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli validate\". It tries them again, and its checks of each GPU decide.")};
inline const FindingKind<> rocmSdkRanNothing{"rocm-sdk-ran-nothing",
    QT_TRANSLATE_NOOP("Finding", "ROCm's own tests were all skipped.")};
inline const FindingKind<QString> rocmSdkPassed{"rocm-sdk-passed",
    //: %1 = command
    QT_TRANSLATE_NOOP("Finding", "\"rocm-sdk %1\" passed.")};
inline const FindingKind<QString> venvNotCreated{"venv-not-created",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The Python environment %1 could not be created."),
    QT_TRANSLATE_NOOP("Finding", "Check that you may write to that folder, or choose another.")};
inline const FindingKind<QString, QString> wrongPackageIndex{"wrong-package-index",
    //: %1 = index, %2 = package
    QT_TRANSLATE_NOOP("Finding", "%1 has no suitable release of %2."),
    QT_TRANSLATE_NOOP("Finding", "Use an index that carries this GPU, or untick the GPU.")};
inline const FindingKind<QString> pipMissing{"pip-missing",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 has no pip, and none could be downloaded."),
    QT_TRANSLATE_NOOP("Finding", "Check the internet connection and any proxy, then try again.")};
inline const FindingKind<QString, QString> pythonInUse{"python-in-use",
    //: %1 = folder, %2 = programs
    QT_TRANSLATE_NOOP("Finding", "The packages in %1 are in use by %2."),
    QT_TRANSLATE_NOOP("Finding", "Close that program, and try again. The number is its process id in Task Manager.")};
inline const FindingKind<QString> noEarlierVersion{"no-earlier-version",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "No earlier version is set aside in %1."),
    QT_TRANSLATE_NOOP("Finding", "To download an older ROCm, run \"tandem-cli update --rocm VERSION\".")};
inline const FindingKind<QString> asideInvalid{"aside-invalid",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1, which lists what is set aside, is damaged."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli storage --free\", which deletes the earlier version, and try again.")};
inline const FindingKind<QString> wentBack{"went-back",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The earlier packages are back in %1.")};
inline const FindingKind<QString> wentBackByItself{"went-back/by-itself",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "Tandem has gone back: the packages in %1 are as they were before.")};
inline const FindingKind<QString, QString> packagesSettled{"packages-settled",
    //: %1 = folder, %2 = version
    QT_TRANSLATE_NOOP("Finding", "The packages in %1 are whole again, with ROCm %2."),
    QT_TRANSLATE_NOOP("Finding", "If an install or update was cut off, start it again. It goes on from the files already downloaded.")};
inline const FindingKind<QString> packagesSettledWithoutRocm{"packages-settled/without-rocm",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The packages in %1 are as they were before the install."),
    QT_TRANSLATE_NOOP("Finding", "If an install or update was cut off, start it again. It goes on from the files already downloaded.")};
inline const FindingKind<QString, QString> pythonVersionUnsupportedTorch{"python-version-unsupported/torch",
    //: %1 = index, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 has PyTorch, but not for Python %2."),
    QT_TRANSLATE_NOOP("Finding", "Make the venv with a Python that it serves, such as 3.12, or install without PyTorch.")};
inline const FindingKind<QString> programInstalled{"program-installed",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "%1 is now installed.")};
inline const FindingKind<QString> programNeedsRestart{"program-needs-restart",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "%1 is installed, and works once Windows has restarted."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC.")};
inline const FindingKind<QString> programNeedsRestartFirst{"program-needs-restart/first",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "%1 cannot be installed until Windows has restarted."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC, and try again.")};
inline const FindingKind<QString> programNeedsRestartUnseen{"program-needs-restart/unseen",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "winget reports that %1 is installed, but Tandem does not find it yet."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC.")};
inline const FindingKind<QString, QString> wingetFailed{"winget-failed",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "winget could not install %1."),
    //: %2 = link
    QT_TRANSLATE_NOOP("Finding", "Its last lines say why. You can also install it yourself, from %2")};
inline const FindingKind<QString> wingetMissing{"winget-missing",
    QT_TRANSLATE_NOOP("Finding", "winget, Windows' package manager, is not on this PC."),
    //: %1 = link
    QT_TRANSLATE_NOOP("Finding", "Install the program yourself, from %1")};
inline const FindingKind<QString, Bytes> folderRemoved{"folder-removed",
    //: %1 = folder, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 is deleted, which freed %2.")};
inline const FindingKind<QString, Bytes> folderRemovedPartly{"folder-removed/partly",
    //: %1 = folder, %2 = size
    QT_TRANSLATE_NOOP("Finding", "Everything but your own files is deleted from %1, which freed %2.")};
inline const FindingKind<QString, Bytes> diskFull{"disk-full",
    //: %1 = drive, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 needs %2 more free space."),
    QT_TRANSLATE_NOOP("Finding", "Free some space, or choose an install folder on another drive.")};
inline const FindingKind<QString> pythonFound{"python-found",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Python %1 is installed.")};
inline const FindingKind<QString> pythonNotWorking{"python-not-working",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 did not answer as Python does."),
    QT_TRANSLATE_NOOP("Finding", "Name the full path of a python.exe, or let Tandem find one.")};

} // namespace tandem::kinds
// clang-format on
