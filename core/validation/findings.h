#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> torchImportFailsApp{"torch-import-fails/app",
    QT_TRANSLATE_NOOP("Finding", "PyTorch is installed, but cannot be imported."),
    QT_TRANSLATE_NOOP("Finding", "Repair the app. If that does not help, its last lines say why.")};
inline const FindingKind<QString> torchCompanionsFailApp{"torch-import-fails/companions",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "These do not load beside PyTorch: %1."),
    QT_TRANSLATE_NOOP("Finding", "Repair the app. If that does not help, its last lines say why.")};
inline const FindingKind<> torchImportFails{"torch-import-fails",
    QT_TRANSLATE_NOOP("Finding", "PyTorch is installed, but cannot be imported."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli install --torch\". If that does not help, its last lines say why.")};
inline const FindingKind<QString, Phrase, int> kernelCorrect{"kernel-correct",
    //: %1 = GPU, %2 = ROCm stack, %3 = number
    QT_TRANSLATE_NOOP("Finding", "%1 ran a kernel through %2, and all %3 results are right.")};
inline const FindingKind<QString, int, int> kernelWrong{"kernel-wrong",
    //: %1 = GPU, %2 = number, %3 = total
    QT_TRANSLATE_NOOP("Finding", "%1 computed %2 of %3 results wrongly."),
    QT_TRANSLATE_NOOP("Finding", "Do not rely on this GPU yet. Undo any overclock or undervolt, update the AMD driver, and validate again.")};
inline const FindingKind<QString> archNotInBuildTorch{"arch-not-in-build/torch",
    //: %1 = target
    QT_TRANSLATE_NOOP("Finding", "The installed PyTorch has no kernels for %1."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step with this GPU and PyTorch ticked (install --torch).")};
inline const FindingKind<QString, Phrase, int> torchCorrect{"torch-correct",
    //: %1 = version, %2 = GPU, %3 = number
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 computes right on %2. Kinds of operation tried: %3.")};
inline const FindingKind<QString, Phrase, int> torchCorrectWithTriton{"torch-correct/triton",
    //: %1 = version, %2 = GPU, %3 = number
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 and Triton compute right on %2. Kinds of operation tried: %3.")};
inline const FindingKind<Phrase, Phrase, int> torchOperationCorrect{"torch-correct/operation",
    //: %1 = GPU, %2 = operation, %3 = number
    QT_TRANSLATE_NOOP("Finding", "On %1, PyTorch got all %3 values of %2 right.")};
inline const FindingKind<Phrase, Phrase> torchOperationFailed{"torch-failed/operation",
    //: %1 = GPU, %2 = operation
    QT_TRANSLATE_NOOP("Finding", "On %1, PyTorch stopped with an error in %2."),
    QT_TRANSLATE_NOOP("Finding", "Its last lines say why. If they name a missing file or kernel, install or repair PyTorch again.")};
inline const FindingKind<Phrase, Phrase> torchOperationCrashed{"torch-failed/crashed",
    //: %1 = GPU, %2 = operation
    QT_TRANSLATE_NOOP("Finding", "On %1, PyTorch crashed in %2."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver, restart, and test again.")};
inline const FindingKind<Phrase, Phrase> torchOperationHung{"torch-failed/hung",
    //: %1 = GPU, %2 = operation
    QT_TRANSLATE_NOOP("Finding", "On %1, PyTorch did not finish %2 in the time allowed."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver, restart, and test again.")};
inline const FindingKind<QString> torchFailed{"torch-failed",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "PyTorch stopped with an error on %1."),
    QT_TRANSLATE_NOOP("Finding", "Its last lines say why. If they name a missing file or kernel, run the Install step with PyTorch ticked.")};
inline const FindingKind<QString> torchNotRocm{"torch-not-rocm",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 is built for the CPU or for NVIDIA, and cannot use an AMD GPU."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step with PyTorch ticked (install --torch), which replaces it.")};
inline const FindingKind<> torchNotRun{"torch-not-run",
    QT_TRANSLATE_NOOP("Finding", "PyTorch could not be tried on this PC.")};
inline const FindingKind<QString, QString> torchPackagesMismatched{"torch-packages-mismatched",
    //: %1 = version, %2 = packages
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 does not go with %2."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step with PyTorch ticked (install --torch), which installs a matching set.")};
inline const FindingKind<QString> torchSeesNoGpu{"torch-sees-no-gpu",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "PyTorch does not find %1."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver, restart, and test again.")};
inline const FindingKind<Phrase, Phrase, int, int> torchWrong{"torch-wrong",
    //: %1 = GPU, %2 = operation, %3 = number, %4 = total
    QT_TRANSLATE_NOOP("Finding", "On %1, PyTorch got %3 of the %4 values of %2 wrong."),
    QT_TRANSLATE_NOOP("Finding", "Do not trust results from this GPU. Undo any overclock, update the driver, and test again.")};
inline const FindingKind<QString> archAgrees{"arch-agrees",
    //: %1 = target
    QT_TRANSLATE_NOOP("Finding", "The driver calls it %1, as its PCI id says.")};
inline const FindingKind<QString, QString> archDisagrees{"arch-disagrees",
    //: %1 = target, %2 = other target
    QT_TRANSLATE_NOOP("Finding", "The driver calls it %1, but its PCI id belongs to %2."),
    QT_TRANSLATE_NOOP("Finding", "Remove HSA_OVERRIDE_GFX_VERSION if you have set it, and update the AMD driver. Tandem goes by the driver's word.")};
inline const FindingKind<QString> archNotKnown{"arch-not-known",
    //: %1 = target
    QT_TRANSLATE_NOOP("Finding", "The driver calls it %1. Tandem's catalogue lacks its PCI id, so that cannot be compared.")};
inline const FindingKind<> checkNotRun{"check-not-run",
    QT_TRANSLATE_NOOP("Finding", "Not tested, because the checks stopped before it.")};
inline const FindingKind<Bytes> copyCorrect{"copy-correct",
    //: %1 = size
    QT_TRANSLATE_NOOP("Finding", "%1 went to the GPU and came back unchanged.")};
inline const FindingKind<QString, int, int> copyWrong{"copy-wrong",
    //: %1 = GPU, %2 = number, %3 = total
    QT_TRANSLATE_NOOP("Finding", "Data that went to %1 and back has changed in %2 of %3 values."),
    QT_TRANSLATE_NOOP("Finding", "Do not rely on this GPU yet. Reseat the card or change the dock's cable, update the AMD driver, and validate again.")};
inline const FindingKind<> exchangeCorrect{"exchange-correct",
    QT_TRANSLATE_NOOP("Finding", "Data from every other GPU arrived unchanged.")};
inline const FindingKind<Decimal> fp32Measured{"fp32-measured",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "It computes %1 TFLOP/s in single precision, with right results.")};
inline const FindingKind<QString, Phrase> hipconfigAgrees{"hipconfig-agrees",
    //: %1 = command, %2 = folder
    QT_TRANSLATE_NOOP("Finding", "After activation, \"hipconfig %1\" names %2.")};
inline const FindingKind<QString, Phrase> hipconfigDisagrees{"hipconfig-disagrees",
    //: %1 = command, %2 = folder
    QT_TRANSLATE_NOOP("Finding", "After activation, \"hipconfig %1\" does not name %2."),
    QT_TRANSLATE_NOOP("Finding", "Repair that SDK with its installer.")};
inline const FindingKind<Bytes> memoryCorrect{"memory-correct",
    //: %1 = size
    QT_TRANSLATE_NOOP("Finding", "%1 of its memory kept a pattern and its inverse.")};
inline const FindingKind<QString, int, int> memoryWrong{"memory-wrong",
    //: %1 = GPU, %2 = number, %3 = total
    QT_TRANSLATE_NOOP("Finding", "The memory of %1 changed %2 of %3 values."),
    QT_TRANSLATE_NOOP("Finding", "Do not rely on this GPU yet. Undo any overclock or undervolt, update the AMD driver, and validate again.")};
inline const FindingKind<> noCommonRuntime{"no-common-runtime",
    QT_TRANSLATE_NOOP("Finding", "Not tested, because no one runtime lists all of the GPUs.")};
inline const FindingKind<> noSecondGpu{"no-second-gpu",
    QT_TRANSLATE_NOOP("Finding", "Nothing is tested between GPUs, because there is no second one that works.")};
inline const FindingKind<QString, QString> peerCopyWrong{"peer-copy-wrong",
    //: %1 = GPU, %2 = other GPU
    QT_TRANSLATE_NOOP("Finding", "Data that the runtime copied from %1 to %2 arrived changed, and no error was reported."),
    QT_TRANSLATE_NOOP("Finding", "Do not split a model over these two GPUs; use them for separate programs. Update the AMD driver and ROCm, and validate again.")};
inline const FindingKind<QString, QString> peerCopyWrongTooSoon{"peer-copy-wrong/too-soon",
    //: %1 = GPU, %2 = other GPU
    QT_TRANSLATE_NOOP("Finding", "The runtime copied data from %1 to %2 before that data was ready, and no error was reported."),
    QT_TRANSLATE_NOOP("Finding", "Programs that each use one GPU are safe. Do not split a model over these two GPUs until a newer AMD driver and ROCm pass this check.")};
inline const FindingKind<QString, QString> stagedCopyWrong{"staged-copy-wrong",
    //: %1 = GPU, %2 = other GPU
    QT_TRANSLATE_NOOP("Finding", "Data that passed through the host's memory from %1 to %2 arrived changed."),
    QT_TRANSLATE_NOOP("Finding", "Do not split a model over these two GPUs. Reseat the cards or change the dock's cable, update the AMD driver, and validate again.")};
inline const FindingKind<> togetherCorrect{"together-correct",
    QT_TRANSLATE_NOOP("Finding", "It computed right while all the GPUs were working at once.")};
inline const FindingKind<QString, int, int> togetherWrong{"together-wrong",
    //: %1 = GPU, %2 = number, %3 = total
    QT_TRANSLATE_NOOP("Finding", "While the other GPUs were working too, %1 computed %2 of %3 results wrongly."),
    QT_TRANSLATE_NOOP("Finding", "Check that the power supply can feed all the GPUs, update the AMD driver and ROCm, and validate again.")};
inline const FindingKind<Decimal> triadMeasured{"triad-measured",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "Its memory moves %1 GB/s, with right results.")};
inline const FindingKind<QString, Decimal, Decimal> memorySpeedCompared{"speed-compared/memory",
    //: %1 = GPU, %2 = before, %3 = after
    QT_TRANSLATE_NOOP("Finding", "Memory speed of %1: %2 GB/s before, and %3 GB/s after.")};
inline const FindingKind<QString, Decimal, Decimal> fp32SpeedCompared{"speed-compared/fp32",
    //: %1 = GPU, %2 = before, %3 = after
    QT_TRANSLATE_NOOP("Finding", "FP32 speed of %1: %2 TFLOP/s before, and %3 TFLOP/s after.")};
inline const FindingKind<QString, Decimal, Decimal> memorySpeedFell{"speed-fell/memory",
    //: %1 = GPU, %2 = before, %3 = after
    QT_TRANSLATE_NOOP("Finding", "The memory speed of %1 has fallen from %2 to %3 GB/s."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs that use the GPU, and test again. If it stays slow, go back to the earlier version.")};
inline const FindingKind<QString, Decimal, Decimal> fp32SpeedFell{"speed-fell/fp32",
    //: %1 = GPU, %2 = before, %3 = after
    QT_TRANSLATE_NOOP("Finding", "The FP32 speed of %1 has fallen from %2 to %3 TFLOP/s."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs that use the GPU, and test again. If it stays slow, go back to the earlier version.")};
inline const FindingKind<QString, QString, QString> driverChanged{"driver-changed",
    //: %1 = GPU, %2 = earlier version, %3 = new version
    QT_TRANSLATE_NOOP("Finding", "The driver of %1 has changed from %2 to %3, and its checks still pass.")};
inline const FindingKind<QString, QString, QString> driverChangedFails{"driver-changed/fails",
    //: %1 = GPU, %2 = earlier version, %3 = new version
    QT_TRANSLATE_NOOP("Finding", "%1 passed its checks with driver %2, and fails with the new driver, %3."),
    //: %2 = earlier version
    QT_TRANSLATE_NOOP("Finding", "Restart the PC and test again. If it still fails, install driver %2 again.")};

} // namespace tandem::kinds
// clang-format on
