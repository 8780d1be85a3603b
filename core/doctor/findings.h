#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> gpuAttached{"gpu-attached",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is attached.")};
inline const FindingKind<QString> gpuStaleEntry{"gpu-stale-entry",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Windows keeps a second, old entry for %1, from another port or slot."),
    QT_TRANSLATE_NOOP("Finding", "That is usually harmless. If the card's driver misbehaves, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.")};
inline const FindingKind<QString> gpuStaleEntryAbsent{"gpu-stale-entry/absent",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Windows remembers %1, which is not attached now."),
    QT_TRANSLATE_NOOP("Finding", "If it should be, check its power and cable, and restart the PC with it attached. If it is gone for good, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.")};
inline const FindingKind<QString, int, int> linkNarrowState{"link-narrow/state",
    //: %1 = GPU, %2 = number, %3 = total
    QT_TRANSLATE_NOOP("Finding", "%1 is joined by only %2 of its %3 PCIe lanes."),
    QT_TRANSLATE_NOOP("Finding", "That is normal in a small slot, and slows only the loading of data. Otherwise reseat the card, and check any riser or dock cable.")};
inline const FindingKind<QString, QString, QString> driverMismatchStateRuntime{"driver-mismatch/state-runtime",
    //: %1 = GPU, %2 = file
    QT_TRANSLATE_NOOP("Finding", "The driver of %1 is too old to bring %2, which programs built for this ROCm need."),
    //: %3 = link
    QT_TRANSLATE_NOOP("Finding", "Install a newer driver from %3 and restart the PC.")};
inline const FindingKind<QString> driverMissingLinux{"driver-missing/linux",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "The amdgpu driver is not running %1."),
    QT_TRANSLATE_NOOP("Finding", "Load it with \"sudo modprobe amdgpu\". If that fails, update the kernel and its firmware package.")};
inline const FindingKind<> driverMissingWsl{"driver-missing/wsl",
    QT_TRANSLATE_NOOP("Finding", "Windows offers this WSL no GPU."),
    QT_TRANSLATE_NOOP("Finding", "Install AMD's driver in Windows, run \"wsl --update\", and make sure that this distribution runs as WSL 2.")};
inline const FindingKind<QString> gpuDeviceDenied{"gpu-device-denied",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "You may not open %1, through which ROCm reaches a GPU."),
    QT_TRANSLATE_NOOP("Finding", "Add yourself to the groups render and video, and log in again.")};
inline const FindingKind<QString> gpuDeviceMissing{"gpu-device-missing",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is not there, and ROCm reaches a GPU through it."),
    QT_TRANSLATE_NOOP("Finding", "In a container, pass in /dev/kfd and /dev/dri. Otherwise update the kernel.")};
inline const FindingKind<int, int, int> gpuResetOrFaultState{"gpu-reset-or-fault/state",
    //: %1 = number, %2 = days
    QT_TRANSLATE_NOOP("Finding", "A GPU stopped answering, and Windows reset its driver. Resets in the last %2 days: %1."),
    //: %3 = seconds
    QT_TRANSLATE_NOOP("Finding", "Undo any overclock, try smaller batches, and update the AMD driver. Windows allows a piece of GPU work %3 s; for long ones, AMD advises raising TdrDelay.")};
inline const FindingKind<int> gpuResetOrFaultStateLinux{"gpu-reset-or-fault/state-linux",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "A GPU stopped answering, and the kernel reset it. Resets since start-up: %1."),
    QT_TRANSLATE_NOOP("Finding", "Undo any overclock, try smaller batches, and update the kernel and its firmware package.")};
inline const FindingKind<> gpuResetsNone{"gpu-resets-none",
    QT_TRANSLATE_NOOP("Finding", "The system's log shows no recent GPU reset.")};
inline const FindingKind<> gpuResetsUnknown{"gpu-resets-unknown",
    QT_TRANSLATE_NOOP("Finding", "The system's log could not be read, so GPU resets are not known.")};
inline const FindingKind<QString, Bytes, Bytes> igpuMemorySplitState{"igpu-memory-split/state",
    //: %1 = GPU, %2 = size, %3 = other size
    QT_TRANSLATE_NOOP("Finding", "%1 has %2 of the memory, which leaves the system only %3. Large models are loaded through that rest, and may not fit."),
    QT_TRANSLATE_NOOP("Finding", "Split the memory evenly, under Variable Graphics Memory in AMD Software or in the firmware.")};
inline const FindingKind<QString, Bytes> igpuMemorySplitStateSmall{"igpu-memory-split/state-small",
    //: %1 = GPU, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 has only %2 of memory of its own, and some programs reject such a GPU."),
    QT_TRANSLATE_NOOP("Finding", "Give it more, under Variable Graphics Memory in AMD Software or in the firmware.")};
inline const FindingKind<> noHipDeviceWsl{"no-hip-device/wsl",
    QT_TRANSLATE_NOOP("Finding", "HIP finds no GPU in this WSL."),
    QT_TRANSLATE_NOOP("Finding", "Install AMD's librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.")};
inline const FindingKind<QString, QString> archNotInBuildState{"arch-not-in-build/state",
    //: %1 = GPU, %2 = target
    QT_TRANSLATE_NOOP("Finding", "The installed PyTorch has no kernels for %1 (%2)."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step with PyTorch ticked, or \"tandem-cli install --torch\".")};
inline const FindingKind<QString, QString, Phrase> blasKernelsMissingState{"blas-kernels-missing/state",
    //: %1 = GPU, %2 = target, %3 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "The matrix library of %3 has no kernels for %1 (%2)."),
    QT_TRANSLATE_NOOP("Finding", "Use a ROCm release that supports this GPU. On Windows, the unified layout installs one.")};
inline const FindingKind<> cppHeadersMissingState{"cpp-headers-missing/state",
    QT_TRANSLATE_NOOP("Finding", "Microsoft's C++ headers are not installed. Compiling HIP code needs them, and so do some models, which compile kernels as they run."),
    QT_TRANSLATE_NOOP("Finding", "Install Visual Studio Build Tools with \"Desktop development with C++\".")};
inline const FindingKind<QString> cppHeadersMissingStateLinux{"cpp-headers-missing/state-linux",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "The newest GCC, version %1, has no C++ headers, so ROCm's compiler finds none."),
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Install that version's C++ library, such as the package libstdc++-%1-dev.")};
inline const FindingKind<QString, Bytes> diskFullState{"disk-full/state",
    //: %1 = folder, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 has only %2 free, and pip unpacks its downloads there."),
    QT_TRANSLATE_NOOP("Finding", "Free some space, or move TEMP and PIP_CACHE_DIR to another drive.")};
inline const FindingKind<> exchangeNotTried{"exchange-not-tried",
    QT_TRANSLATE_NOOP("Finding", "Copies between the GPUs were not tried, because a GPU's memory is full.")};
inline const FindingKind<QString, QString, Phrase> gpuDllMissingState{"gpu-dll-missing/state",
    //: %1 = file, %2 = DLL
    QT_TRANSLATE_NOOP("Finding", "%1 needs %2, which Windows cannot find."),
    //: %3 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "Install the latest Visual C++ Redistributable. If that does not help, reinstall %3.")};
inline const FindingKind<> gpuDllMissingStateTorch{"gpu-dll-missing/state-torch",
    QT_TRANSLATE_NOOP("Finding", "PyTorch cannot load, because a DLL that it needs is missing."),
    QT_TRANSLATE_NOOP("Finding", "Install the latest Visual C++ Redistributable, and run \"tandem-cli install --torch\".")};
inline const FindingKind<QString, Phrase, QString> hipDllShadowedState{"hip-dll-shadowed/state",
    //: %1 = file, %2 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "A program that brings no HIP runtime of its own gets %1, which is not the version of %2. Path cannot change that; PyTorch is not affected."),
    //: %3 = folder
    QT_TRANSLATE_NOOP("Finding", "If such a program fails, copy amdhip64, amd_comgr and rocm_kpack from %3 into its folder.")};
inline const FindingKind<QString> indexAnswers{"index-answers",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "The package index offers ROCm %1 for these GPUs.")};
inline const FindingKind<QString, QString> multiGpuGarbageState{"multi-gpu-garbage/state",
    //: %1 = GPU, %2 = other GPU
    QT_TRANSLATE_NOOP("Finding", "Data that was copied from %1 to %2 arrived changed, with no error. A model that is split over them would write nonsense."),
    QT_TRANSLATE_NOOP("Finding", "Keep each model on one GPU, or build llama.cpp with GGML_CUDA_NO_PEER_COPY=ON. Update the AMD driver and ROCm.")};
inline const FindingKind<> noRuntimeLinux{"no-runtime/linux",
    QT_TRANSLATE_NOOP("Finding", "No HIP runtime (libamdhip64.so) was found."),
    QT_TRANSLATE_NOOP("Finding", "Install ROCm, or set ROCM_PATH to its folder.")};
inline const FindingKind<QString, Bytes, Bytes> outOfGpuMemoryState{"out-of-gpu-memory/state",
    //: %1 = GPU, %2 = size, %3 = other size
    QT_TRANSLATE_NOOP("Finding", "%1 has %2 of its %3 in use already, so another model will not fit."),
    QT_TRANSLATE_NOOP("Finding", "Close the programs that use it, or unload their models.")};
inline const FindingKind<> peerAccessUnavailableState{"peer-access-unavailable/state",
    QT_TRANSLATE_NOOP("Finding", "The GPUs have no peer access, which is normal. Data between them passes through the host's memory, and arrived right.")};
inline const FindingKind<> peerAccessUnavailableStateFails{"peer-access-unavailable/state-fails",
    QT_TRANSLATE_NOOP("Finding", "Copying data from one GPU to another fails."),
    QT_TRANSLATE_NOOP("Finding", "Give each GPU a program of its own, and update the AMD driver. The Validate step shows which GPU is at fault.")};
inline const FindingKind<QString> rocmNotInstalled{"rocm-not-installed",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "ROCm is not installed in %1 yet."),
    QT_TRANSLATE_NOOP("Finding", "Go through Tandem's steps, or run \"tandem-cli setup\".")};
inline const FindingKind<QString> runtimeByName{"runtime-by-name",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "A program that brings no HIP runtime of its own gets %1.")};
inline const FindingKind<QString> torchDistributedMissingState{"torch-distributed-missing/state",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 was built without torch.distributed. Some libraries fail for that, even on one GPU."),
    QT_TRANSLATE_NOOP("Finding", "Update a library that names torch.distributed in its error, and run one process for each GPU.")};
inline const FindingKind<QString> torchIsRocm{"torch-is-rocm",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 is built for ROCm.")};
inline const FindingKind<QString> torchNotRocmState{"torch-not-rocm/state",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 is built for the CPU or for NVIDIA, and cannot use an AMD GPU."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step with PyTorch ticked, or \"tandem-cli install --torch\".")};
inline const FindingKind<QString, QString> torchPackagesMismatchedState{"torch-packages-mismatched/state",
    //: %1 = version, %2 = packages
    QT_TRANSLATE_NOOP("Finding", "These do not come from the same build as PyTorch %1: %2."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step with PyTorch ticked, or \"tandem-cli install --torch\".")};
inline const FindingKind<QString> venvBrokenState{"venv-broken/state",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The Python in %1 no longer runs."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step, or \"tandem-cli install\". It mends the venv and keeps its packages.")};
inline const FindingKind<QString, QString> venvMovedState{"venv-moved/state",
    //: %1 = folder, %2 = file
    QT_TRANSLATE_NOOP("Finding", "The venv in %1 was moved. Its programs still look for %2."),
    QT_TRANSLATE_NOOP("Finding", "Move it back. Or rename it, and run the Install step to make a new one in its place.")};
inline const FindingKind<QString, QString> venvWorks{"venv-works",
    //: %1 = version, %2 = folder
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is installed in %2.")};
inline const FindingKind<int> consoleEncodingState{"console-encoding/state",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "Windows uses code page %1, in which some Python tools misread other programs' output."),
    QT_TRANSLATE_NOOP("Finding", "Set the variable PYTHONUTF8 to 1.")};
inline const FindingKind<> deviceOrderDiffersState{"device-order-differs/state",
    QT_TRANSLATE_NOOP("Finding", "Programs do not number the GPUs alike, so one number can mean different cards."),
    QT_TRANSLATE_NOOP("Finding", "Name a GPU by its PCI address, as \"tandem-cli run --gpu\" does, and look up each program's own number for it.")};
inline const FindingKind<QString> gfxOverrideFits{"gfx-override-fits",
    //: %1 = target
    QT_TRANSLATE_NOOP("Finding", "HSA_OVERRIDE_GFX_VERSION makes the GPU run the code of %1, which is of its own generation.")};
inline const FindingKind<> gfxOverrideIgnoredOnWindowsState{"gfx-override-ignored-on-windows/state",
    QT_TRANSLATE_NOOP("Finding", "HSA_OVERRIDE_GFX_VERSION is set, but does nothing on Windows."),
    QT_TRANSLATE_NOOP("Finding", "Remove the variable, and use a build that has kernels for your GPU.")};
inline const FindingKind<QString> gfxOverrideMixedState{"gfx-override-mixed/state",
    //: %1 = target
    QT_TRANSLATE_NOOP("Finding", "HSA_OVERRIDE_GFX_VERSION makes unlike GPUs all show up as %1, so at least one gets code that it cannot run."),
    QT_TRANSLATE_NOOP("Finding", "Unset the variable, or set it only for a program that sees one GPU.")};
inline const FindingKind<QString> gfxOverrideMixedStateOne{"gfx-override-mixed/state-one",
    //: %1 = target
    QT_TRANSLATE_NOOP("Finding", "HSA_OVERRIDE_GFX_VERSION makes the GPU show up as %1, which is of another generation, so it gets code that it cannot run."),
    QT_TRANSLATE_NOOP("Finding", "Unset the variable.")};
inline const FindingKind<QString, QString> hipPathConflictState{"hip-path-conflict/state",
    //: %1 = variable, %2 = path
    QT_TRANSLATE_NOOP("Finding", "%1 names one ROCm, while the hipcc that a new terminal finds, %2, belongs to another."),
    //: %1 = variable
    QT_TRANSLATE_NOOP("Finding", "Make %1 name the ROCm of that hipcc, or remove it.")};
inline const FindingKind<QString, QString, QString> igpuPickedState{"igpu-picked/state",
    //: %1 = iGPU, %2 = dGPU
    QT_TRANSLATE_NOOP("Finding", "Programs see %1 beside %2. They may take it, or fail because they have no code for it."),
    //: %3 = address
    QT_TRANSLATE_NOOP("Finding", "Show each program only the card: choose it on the Apps page, open a terminal on it, use \"tandem-cli run --gpu %3\", or set HIP_VISIBLE_DEVICES for it.")};
inline const FindingKind<QString, QString> pathDangling{"path-dangling",
    //: %1 = variable, %2 = path
    QT_TRANSLATE_NOOP("Finding", "%1 names %2, which is not there."),
    QT_TRANSLATE_NOOP("Finding", "Remove it from your environment variables, or install that ROCm again.")};
inline const FindingKind<QString> pathNonAsciiState{"path-non-ascii/state",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The folder %1 has characters outside plain English. MIOpen keeps its files there, and can fail to open them."),
    QT_TRANSLATE_NOOP("Finding", "If a model fails with a MIOpen error, try setting MIOPEN_CUSTOM_CACHE_DIR and TEMP to folders with plain names.")};
inline const FindingKind<QString> proxyMisconfiguredState{"proxy-misconfigured/state",
    //: %1 = setting
    QT_TRANSLATE_NOOP("Finding", "The proxy in %1 is not a plain http:// address. Most proxies speak nothing else, and pip then fails."),
    QT_TRANSLATE_NOOP("Finding", "Check the address with whoever runs the proxy, or remove the setting.")};
inline const FindingKind<QString> proxyMisconfiguredStateDead{"proxy-misconfigured/state-dead",
    //: %1 = setting
    QT_TRANSLATE_NOOP("Finding", "The package index cannot be reached through the proxy in %1."),
    QT_TRANSLATE_NOOP("Finding", "Start that proxy, or correct or remove the setting.")};
inline const FindingKind<QString> proxyMisconfiguredStateSocks{"proxy-misconfigured/state-socks",
    //: %1 = setting
    QT_TRANSLATE_NOOP("Finding", "%1 names a SOCKS proxy, which pip cannot use without an extra package."),
    QT_TRANSLATE_NOOP("Finding", "Give the proxy's HTTP address instead, or remove the setting.")};
inline const FindingKind<QString> wrongPackageIndexState{"wrong-package-index/state",
    //: %1 = setting
    QT_TRANSLATE_NOOP("Finding", "%1 sends pip to PyTorch's own ROCm index, which has packages for Linux only."),
    QT_TRANSLATE_NOOP("Finding", "Remove that setting. Tandem's own Install step uses AMD's index.")};
inline const FindingKind<QString> exportFormatUnknownReport{"export-format-unknown/report",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "A report cannot be saved as %1."),
    QT_TRANSLATE_NOOP("Finding", "End the name in .json or .md.")};
inline const FindingKind<> fixDone{"fix-done",
    QT_TRANSLATE_NOOP("Finding", "It is mended. Terminals and programs that are open now keep their old variables until you start them again.")};
inline const FindingKind<> fixIncomplete{"fix-incomplete",
    QT_TRANSLATE_NOOP("Finding", "The change was made, but some of the trouble is left."),
    QT_TRANSLATE_NOOP("Finding", "Tandem does not change most variables that are set for all users. Edit them in Windows' settings, under Environment Variables.")};
inline const FindingKind<QString, QString> fixNotAutomatic{"fix-not-automatic",
    //: %1 = id
    QT_TRANSLATE_NOOP("Finding", "Tandem cannot mend %1 by itself."),
    //: %2 = advice
    QT_TRANSLATE_NOOP("Finding", "%2")};
inline const FindingKind<> noCauseFound{"no-cause-found",
    QT_TRANSLATE_NOOP("Finding", "No known cause of trouble was found."),
    QT_TRANSLATE_NOOP("Finding", "If a program still fails, have Tandem explain its log, and test the GPUs with the Validate step or \"tandem-cli validate\".")};
inline const FindingKind<> maskServesCuda{"mask-serves-cuda",
    QT_TRANSLATE_NOOP("Finding", "Programs for your NVIDIA card read CUDA_VISIBLE_DEVICES too. Without it, they see every NVIDIA card.")};
inline const FindingKind<QString> nothingToFix{"nothing-to-fix",
    //: %1 = id
    QT_TRANSLATE_NOOP("Finding", "This PC does not have the trouble %1, so there is nothing to mend.")};
inline const FindingKind<QString, Phrase> appSound{"app-sound",
    //: %1 = app, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 passed all its checks on %2, so there is nothing to cure."),
    QT_TRANSLATE_NOOP("Finding", "If it still goes wrong, give its log to the Doctor page, or to \"tandem-cli explain\".")};
inline const FindingKind<QString, Phrase, Phrase, QString> appCheckFails{"app-check-fails",
    //: %1 = app, %2 = GPU, %3 = operation, %4 = library
    QT_TRANSLATE_NOOP("Finding", "On %2, %1 fails in %3. That is the work of %4.")};
inline const FindingKind<QString, Phrase, Phrase, QString> appCheckWrong{"app-check-fails/wrong",
    //: %1 = app, %2 = GPU, %3 = operation, %4 = library
    QT_TRANSLATE_NOOP("Finding", "On %2, %1 gets wrong results in %3. That is the work of %4.")};
inline const FindingKind<int, Phrase> cureFound{"cure-found",
    //: %1 = number, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "Tandem found a cure that works on %2. Taken in turn, %1 runs with it passed, and %1 without it failed.")};
inline const FindingKind<QString, QString> cureOnOtherGpu{"cure-on-other-gpu",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "The app takes %1 today, so its shortcut will too."),
    //: %2 = other GPU
    QT_TRANSLATE_NOOP("Finding", "To have it use %2 instead, choose that GPU for it first, and then search again.")};
inline const FindingKind<Phrase> cureRemedy{"cure-remedy",
    //: %1 = what it does
    QT_TRANSLATE_NOOP("Finding", "The cure has this remedy. %1")};
inline const FindingKind<> cureKept{"cure-kept",
    QT_TRANSLATE_NOOP("Finding", "The app's shortcut has the cure now, and its checks pass. From now on, start the app from that shortcut.")};
inline const FindingKind<QString, QString, QString> cureNotKept{"cure-not-kept",
    QT_TRANSLATE_NOOP("Finding", "The app still fails, since nothing was changed."),
    //: %1 = app, %2 = address, %3 = remedies
    QT_TRANSLATE_NOOP("Finding", "To keep the cure in its shortcut, run \"tandem-cli apps pin %1 --gpu %2 --remedies %3\".")};
inline const FindingKind<QString, QString> noCure{"no-cure",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "None of the remedies that Tandem tried cures %1."),
    //: %2 = id
    QT_TRANSLATE_NOOP("Finding", "Repair it, on the Apps page or with \"tandem-cli apps repair %2\". If its PyTorch is up to date already, update the AMD driver.")};
inline const FindingKind<QString, QString, int> appCanGoBack{"app-can-go-back",
    //: %1 = app, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 had PyTorch %2 before, and that is still set aside."),
    //: %3 = number
    QT_TRANSLATE_NOOP("Finding", "If the app worked then, go back to it in History, or with \"tandem-cli rollback --entry %3\".")};
inline const FindingKind<> faultComesSometimes{"fault-comes-sometimes",
    QT_TRANSLATE_NOOP("Finding", "The fault comes only sometimes, so no remedy can be shown to cure it."),
    QT_TRANSLATE_NOOP("Finding", "Undo any overclock or undervolt, and close other programs that use the GPU. Then test the GPU itself with \"tandem-cli validate\".")};
inline const FindingKind<int> searchStoppedTime{"search-stopped/time",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "The search stopped at its limit of %1 minutes, before it had shown a cure."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs that use the GPU or the disk, and try again.")};
inline const FindingKind<> searchStoppedHang{"search-stopped/hang",
    QT_TRANSLATE_NOOP("Finding", "That run hung, so the search stopped. More runs could freeze the PC."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC, and update the AMD driver. If it hangs again, repair the app.")};
inline const FindingKind<> searchStoppedReset{"search-stopped/reset",
    QT_TRANSLATE_NOOP("Finding", "The GPU faulted or was reset in that run, so the search stopped. More runs could freeze the PC."),
    QT_TRANSLATE_NOOP("Finding", "Restart the PC, undo any overclock or undervolt, and update the AMD driver.")};
inline const FindingKind<QString, QString> archNotInBuildCrash{"arch-not-in-build/crash",
    //: %1 = GPU, %2 = target
    QT_TRANSLATE_NOOP("Finding", "The installed ROCm has no kernels for %1 (%2), and crashes as it looks for GPUs."),
    QT_TRANSLATE_NOOP("Finding", "Replace it: run the Install step with this GPU and PyTorch ticked. A new driver is not known to help.")};
inline const FindingKind<QString, QString> logIsFromApp{"log-is-from-app",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "This text is from %1, which is on this PC."),
    //: %2 = folder
    QT_TRANSLATE_NOOP("Finding", "Tandem can run its checks and search for a cure. Run \"tandem-cli diagnose --app %2\".")};

} // namespace tandem::kinds
// clang-format on
