#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString, Phrase> msvcTooNewState{"msvc-too-new/state",
    //: %1 = version, %2 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "Microsoft's C++ build tools %1 are too new for the compiler of %2."),
    QT_TRANSLATE_NOOP("Finding", "To compile with it, add the toolset 14.44 in the Visual Studio Installer and select that, or use a newer ROCm.")};
inline const FindingKind<QString> batchArgumentUnsafe{"batch-argument-unsafe",
    //: %1 = argument
    QT_TRANSLATE_NOOP("Finding", "\"%1\" cannot be passed safely to a batch file, because Command Prompt would act on characters in it."),
    QT_TRANSLATE_NOOP("Finding", "Open a terminal on this GPU, and start the batch file there.")};
inline const FindingKind<QString, QString, QString> gpuAddressReused{"gpu-address-reused",
    //: %1 = address, %2 = GPU, %3 = other GPU
    QT_TRANSLATE_NOOP("Finding", "%1 was the address of %2, but now belongs to %3."),
    QT_TRANSLATE_NOOP("Finding", "Use igpu or dgpu, or run the Install step again so that Tandem learns the new addresses.")};
inline const BadInputKind<QString, QString> gpuAmbiguous{"gpu-ambiguous",
    //: %1 = name, %2 = choices
    QT_TRANSLATE_NOOP("Finding", "\"%1\" could mean any of: %2."),
    QT_TRANSLATE_NOOP("Finding", "Name the GPU by its PCI address. If one of them is gone for good, run \"tandem-cli detect --forget-absent\".")};
inline const BadInputKind<QString> gpuNameInvalid{"gpu-name-invalid",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "\"%1\" does not name a GPU."),
    QT_TRANSLATE_NOOP("Finding", "Use igpu, dgpu, a part of its name such as R9700, its number, or a PCI address such as 0000:03:00.0.")};
inline const FindingKind<QString> gpuNotFound{"gpu-not-found",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "This PC has no AMD GPU that matches \"%1\"."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli detect\" to see its GPUs, and check that any dock is attached.")};
inline const FindingKind<QString> gpuUnplugged{"gpu-unplugged",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 was set up, but is not attached now."),
    QT_TRANSLATE_NOOP("Finding", "Attach it and try again. If it is gone for good, choose “Forget it” on the page of your GPUs, or run \"tandem-cli detect --forget-absent\".")};
inline const FindingKind<QString> programNotFound{"program-not-found",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "The program \"%1\" was not found."),
    QT_TRANSLATE_NOOP("Finding", "Check its name, or give its full path.")};
inline const FindingKind<QString> programNotStarted{"program-not-started",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "%1 could not be started."),
    QT_TRANSLATE_NOOP("Finding", "Check that it is a program, and that you may run it.")};
inline const FindingKind<QString> venvNotReady{"venv-not-ready",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "There is no working ROCm in %1."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step first.")};
inline const FindingKind<QString, Phrase> buildFailed{"build-failed",
    //: %1 = file, %2 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%2 could not build %1."),
    QT_TRANSLATE_NOOP("Finding", "The compiler's last lines say why.")};
inline const FindingKind<> buildNeedsMsvc{"build-needs-msvc",
    QT_TRANSLATE_NOOP("Finding", "Building a HIP program needs Microsoft's C++ build tools and the Windows SDK, which are not installed."),
    QT_TRANSLATE_NOOP("Finding", "Only programmers need them. They come with \"Desktop development with C++\" in the Visual Studio Build Tools.")};
inline const FindingKind<Phrase> builtProgramCorrect{"built-program-correct",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "A HIP program was built with the clang of %1, and ran right on this GPU.")};
inline const FindingKind<Phrase> builtProgramFailed{"built-program-failed",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "A HIP program was built with the clang of %1, but did not run right on this GPU."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver, or choose the unified layout.")};
inline const FindingKind<QString> gpuLost{"gpu-lost",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 was disconnected while it was being tested."),
    QT_TRANSLATE_NOOP("Finding", "Check its cable and its power, attach it again, and test again.")};
inline const FindingKind<QString, QString> programBuilt{"program-built",
    //: %1 = program, %2 = target
    QT_TRANSLATE_NOOP("Finding", "%1 was built for %2.")};

} // namespace tandem::kinds
// clang-format on
