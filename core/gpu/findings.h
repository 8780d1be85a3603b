#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString, QString, QString, QString> driverMismatchState{"driver-mismatch/state",
    //: %1 = GPU, %2 = version
    QT_TRANSLATE_NOOP("Finding", "The driver of %1 is older than ROCm %2 asks for."),
    //: %3 = release, %4 = link
    QT_TRANSLATE_NOOP("Finding", "Install Adrenalin %3 or later from %4 and restart the PC.")};
inline const FindingKind<QString, QString, QString> driverMismatchStateBad{"driver-mismatch/state-bad",
    //: %1 = GPU, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 has Adrenalin %2, on which some ROCm programs are reported to hang or fail."),
    //: %3 = link
    QT_TRANSLATE_NOOP("Finding", "Install a newer driver from %3 and restart the PC.")};
inline const BadInputKind<> listingNotRecognised{"listing-not-recognised",
    QT_TRANSLATE_NOOP("Finding", "This text is not a list of GPUs that Tandem can read."),
    QT_TRANSLATE_NOOP("Finding", "Copy all that hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo, dxdiag, Win32_VideoController or PyTorch's collect_env prints, or the start of a log of llama.cpp or Ollama.")};
inline const BadInputKind<> listingNotRecognisedWrapped{"listing-not-recognised/wrapped",
    QT_TRANSLATE_NOOP("Finding", "The lines of this text were broken by the window that showed it, and Tandem cannot be sure how they go together."),
    QT_TRANSLATE_NOOP("Finding", "Make that window wider and run the program again, or save its output to a file.")};
inline const FindingKind<QString, Bytes> listingTooLong{"listing-too-long",
    //: %1 = file, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 has more than %2 of lines about GPUs."),
    QT_TRANSLATE_NOOP("Finding", "Keep one listing of the GPUs, and try again.")};
inline const FindingKind<Phrase> hipCallFailed{"hip-call-failed",
    //: %1 = function
    QT_TRANSLATE_NOOP("Finding", "A call to %1 failed."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs that use the GPU, and try again. If it keeps failing, update the AMD driver.")};
inline const FindingKind<QString, QString> hipDllShadowed{"hip-dll-shadowed",
    //: %1 = file, %2 = other file
    QT_TRANSLATE_NOOP("Finding", "%2 was loaded in place of %1."),
    QT_TRANSLATE_NOOP("Finding", "Something on this PC redirects that file. Look for DLL redirection or compatibility software.")};
inline const FindingKind<Phrase> kernelNotCompiled{"kernel-not-compiled",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 could not compile the test kernel."),
    QT_TRANSLATE_NOOP("Finding", "This release may not know the GPU. Install a newer one, or choose the other layout.")};
inline const FindingKind<QString, Phrase> noHipDevice{"no-hip-device",
    //: %1 = GPU, %2 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%2 does not list %1."),
    QT_TRANSLATE_NOOP("Finding", "Check that the GPU is attached, update the AMD driver, and restart the PC.")};
inline const FindingKind<Phrase> probeCrashed{"probe-crashed",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 crashed."),
    QT_TRANSLATE_NOOP("Finding", "Update or reinstall the AMD driver, and restart the PC. If detection keeps failing, paste the output of hipInfo.")};
inline const FindingKind<Phrase> probeHung{"probe-hung",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 stopped answering."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC, and update the AMD driver. If detection keeps failing, paste the output of hipInfo.")};
inline const FindingKind<QString> probeMissing{"probe-missing",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "Tandem's own %1 could not be started."),
    QT_TRANSLATE_NOOP("Finding", "Reinstall Tandem, and check that security software has not removed the file.")};
inline const FindingKind<Phrase> runtimeBlocked{"runtime-blocked",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "Smart App Control or a company policy blocked %1."),
    QT_TRANSLATE_NOOP("Finding", "Look in Windows Security, under App & browser control, or ask your administrator.")};
inline const FindingKind<Phrase> runtimeNotLoaded{"runtime-not-loaded",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 could not be loaded."),
    QT_TRANSLATE_NOOP("Finding", "Install the latest Visual C++ Redistributable and AMD driver. If that does not help, reinstall this part of ROCm.")};
inline const FindingKind<QString, QString> runtimeNotLoadedDriver{"runtime-not-loaded/driver",
    QT_TRANSLATE_NOOP("Finding", "The AMD driver's own HIP runtime could not be loaded."),
    //: %1 = version, %2 = link
    QT_TRANSLATE_NOOP("Finding", "The ROCm that Tandem installs brings its own runtime, so set-up can go on. For programs that use the driver's, install Adrenalin %1 or later from %2")};
inline const FindingKind<QString, QString> runtimeNotLoadedKpack{"runtime-not-loaded/kpack",
    QT_TRANSLATE_NOOP("Finding", "The AMD driver's own HIP runtime needs rocm_kpack.dll, which this driver package does not install."),
    //: %1 = version, %2 = link
    QT_TRANSLATE_NOOP("Finding", "The ROCm that Tandem installs brings its own runtime, so set-up can go on. For programs that use the driver's, install Adrenalin %1 or later from %2")};
inline const FindingKind<Phrase> compilerCrashed{"compiler-crashed",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "The compiler of %1 crashed, as it does on a GPU that it does not know."),
    QT_TRANSLATE_NOOP("Finding", "Install a newer release, or choose the other layout.")};
inline const FindingKind<> gpuOutOfMemory{"gpu-out-of-memory",
    QT_TRANSLATE_NOOP("Finding", "There is too little free memory to test with."),
    QT_TRANSLATE_NOOP("Finding", "Close the programs that use the GPU, such as a game or a loaded model, and test again.")};
inline const FindingKind<Phrase> kernelNotAccepted{"kernel-not-accepted",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 has no code that this GPU accepts."),
    QT_TRANSLATE_NOOP("Finding", "This release may not know the GPU. Install a newer one, or choose the other layout.")};

} // namespace tandem::kinds
// clang-format on
