#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> kitBackupUnreadable{"kit-backup-unreadable",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "The backup %1 of rocm-dual-gpu-kit cannot be read, so it will not be used.")};
inline const FindingKind<QString, QString> gpuHiddenByEnvState{"gpu-hidden-by-env/state",
    //: %1 = GPU, %2 = variable
    QT_TRANSLATE_NOOP("Finding", "%1 is hidden from every program by %2."),
    QT_TRANSLATE_NOOP("Finding", "Remove that variable, and choose a GPU for each program instead.")};
inline const FindingKind<QString> gpuHiddenByEnvStateAll{"gpu-hidden-by-env/state-all",
    //: %1 = variable
    QT_TRANSLATE_NOOP("Finding", "%1 hides all GPUs from every program."),
    QT_TRANSLATE_NOOP("Finding", "Remove that variable.")};
inline const FindingKind<> gpusVisible{"gpus-visible",
    QT_TRANSLATE_NOOP("Finding", "No variable hides a GPU.")};
inline const FindingKind<QString> maskNotJudged{"mask-not-judged",
    //: %1 = variable
    QT_TRANSLATE_NOOP("Finding", "%1 names GPUs by UUID, which Tandem cannot match to them.")};
inline const FindingKind<QString, QString> folderNameUnfit{"folder-name-unfit",
    //: %1 = folder, %2 = character
    QT_TRANSLATE_NOOP("Finding", "The folder %1 cannot be used, because of the \"%2\" in its name."),
    QT_TRANSLATE_NOOP("Finding", "Choose a simpler name, such as C:\\rocm-sdk.")};
inline const FindingKind<QString> folderNotLocal{"folder-not-local",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "\"%1\" is not a folder on one of this PC's drives."),
    QT_TRANSLATE_NOOP("Finding", "Give a full path, such as C:\\rocm-sdk.")};
inline const FindingKind<QString, QString, QString, QString> preferenceUnknown{"preference-unknown",
    //: %1 = file, %2 = name, %3 = value
    QT_TRANSLATE_NOOP("Finding", "In %1, \"%2\" is \"%3\", which Tandem does not know. It follows Windows instead."),
    //: %4 = values
    QT_TRANSLATE_NOOP("Finding", "Choose it again in the window, or write one of: %4.")};
inline const FindingKind<QString> gpuDisabled{"gpu-disabled",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is disabled in Windows."),
    QT_TRANSLATE_NOOP("Finding", "To use it, right-click it in Device Manager and choose Enable device.")};
inline const FindingKind<QString> gpuDisplayOnly{"gpu-display-only",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is a small GPU for driving a screen. It is too slow to be worth using, so it is left unticked.")};
inline const FindingKind<QString> gpuFound{"gpu-found",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 will be used.")};
inline const FindingKind<QString> gpuLeftOut{"gpu-left-out",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is left out, as you chose.")};
inline const FindingKind<QString> gpuNeedsRestart{"gpu-needs-restart",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 will not work until Windows is restarted."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC, or untick this GPU to go on without it.")};
inline const FindingKind<QString> gpuNoResources{"gpu-no-resources",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Windows has no address space left for %1."),
    QT_TRANSLATE_NOOP("Finding", "Turn on Above 4G Decoding in the firmware, and start the PC with the dock attached. Or untick this GPU to go on without it.")};
inline const FindingKind<QString, int> gpuProblemCode{"gpu-problem-code",
    //: %1 = GPU, %2 = code
    QT_TRANSLATE_NOOP("Finding", "Windows reports a problem with %1 (code %2)."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC; if that does not help, reinstall the AMD driver. Or untick this GPU to go on without it.")};
inline const FindingKind<QString> gpuUnknown{"gpu-unknown",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is not in Tandem's catalogue, and no runtime has named its architecture."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver and detect again, or paste the output of hipInfo.")};
inline const FindingKind<QString, QString> gpuUnsupported{"gpu-unsupported",
    //: %1 = GPU, %2 = target
    QT_TRANSLATE_NOOP("Finding", "ROCm on Windows does not support %1 (%2), so it is left unticked."),
    QT_TRANSLATE_NOOP("Finding", "Programs with a Vulkan mode, such as llama.cpp, can still use it.")};
inline const FindingKind<QString, QString> gpuUnsupportedTried{"gpu-unsupported/tried",
    //: %1 = GPU, %2 = target
    QT_TRANSLATE_NOOP("Finding", "ROCm on Windows is not known to support %1 (%2). Tandem will try it all the same."),
    QT_TRANSLATE_NOOP("Finding", "If it fails, programs with a Vulkan mode, such as llama.cpp, can still use it.")};
inline const FindingKind<> layoutKept{"layout-kept",
    QT_TRANSLATE_NOOP("Finding", "This PC keeps the layout that it was set up with, until you choose the other.")};
inline const FindingKind<QString, Phrase> layoutSplit{"layout-split",
    //: %1 = GPU, %2 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "The split layout is recommended, because you already have %2, and it serves %1.")};
inline const FindingKind<> layoutUnified{"layout-unified",
    QT_TRANSLATE_NOOP("Finding", "The unified layout is recommended: one ROCm serves all of these GPUs.")};
inline const FindingKind<QString> layoutUnifiedNoSdk{"layout-unified-no-sdk",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "The unified layout is recommended: no installed HIP SDK suits %1, and one ROCm can serve both GPUs.")};
inline const FindingKind<> layoutUnifiedOneGpu{"layout-unified-one-gpu",
    QT_TRANSLATE_NOOP("Finding", "The unified layout is recommended: one GPU needs only one ROCm.")};
inline const FindingKind<> noGpuChosen{"no-gpu-chosen",
    QT_TRANSLATE_NOOP("Finding", "No GPU is ticked, so there is nothing to set up."),
    QT_TRANSLATE_NOOP("Finding", "Tick one in the wizard, or name it with --gpus and its PCI address.")};
inline const FindingKind<> splitNeedsBoth{"split-needs-both",
    QT_TRANSLATE_NOOP("Finding", "The split layout needs an iGPU and a dGPU, both ticked."),
    QT_TRANSLATE_NOOP("Finding", "Choose the unified layout.")};
inline const FindingKind<QString> splitNeedsSdk{"split-needs-sdk",
    QT_TRANSLATE_NOOP("Finding", "The split layout needs AMD's HIP SDK, which is not installed."),
    //: %1 = link
    QT_TRANSLATE_NOOP("Finding", "Choose the unified layout, which needs no SDK, or install it from %1")};
inline const FindingKind<Phrase> splitSdkIncomplete{"split-sdk-incomplete",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "The split layout cannot use %1, because its runtime compiler (hiprtc) is not installed."),
    QT_TRANSLATE_NOOP("Finding", "Choose the unified layout, or add that component with the SDK's installer.")};
inline const FindingKind<Phrase, QString> splitSdkUnsuitable{"split-sdk-unsuitable",
    //: %1 = ROCm stack, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "The split layout cannot use %1, because it does not list %2."),
    QT_TRANSLATE_NOOP("Finding", "Choose the unified layout.")};
inline const FindingKind<Phrase> splitSdkUnsuitableBroken{"split-sdk-unsuitable/broken",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "The split layout cannot use %1, because its runtime does not work."),
    QT_TRANSLATE_NOOP("Finding", "Choose the unified layout, or repair that SDK with its installer.")};
inline const FindingKind<Phrase, QString> splitSdkUnsuitableUnlisted{"split-sdk-unsuitable/unlisted",
    //: %1 = ROCm stack, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "AMD does not name %2 among the GPUs that %1 supports."),
    QT_TRANSLATE_NOOP("Finding", "Tandem will try it. If it fails, choose the unified layout.")};
inline const FindingKind<> noAmdGpu{"no-amd-gpu",
    QT_TRANSLATE_NOOP("Finding", "No AMD GPU was found in this PC."),
    QT_TRANSLATE_NOOP("Finding", "ROCm needs a Radeon card, or a Ryzen with Radeon graphics. If yours is in a dock, check its power and cable; if it is built in, check that the firmware has not turned it off.")};

} // namespace tandem::kinds
// clang-format on
