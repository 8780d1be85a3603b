#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> igpuPickedLog{"igpu-picked/log",
    QT_TRANSLATE_NOOP("Finding", "The program used the integrated GPU, although there is a discrete one."),
    QT_TRANSLATE_NOOP("Finding", "Choose the discrete GPU for the app on Tandem's Apps page. Start any other program with \"tandem-cli run --gpu dgpu -- PROGRAM\".")};
inline const FindingKind<> igpuPickedLogLinux{"igpu-picked/log-linux",
    igpuPickedLog.message,
    QT_TRANSLATE_NOOP("Finding", "Let the program see only the discrete GPU: set ROCR_VISIBLE_DEVICES to its number among rocminfo's GPUs, counted from 0.")};
inline const FindingKind<> igpuPickedLogWsl{"igpu-picked/log-wsl",
    igpuPickedLog.message,
    QT_TRANSLATE_NOOP("Finding", "WSL passes in every GPU, and ROCm there supports only one. Disable the integrated GPU in Device Manager.")};
inline const FindingKind<QString, QString, QString, QString> igpuPickedLogGpus{"igpu-picked/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "The program used the integrated GPU, although there is a discrete one."),
    //: %1 = GPUs
    QT_TRANSLATE_NOOP("Finding", "This PC has %1. Choose the discrete GPU for the app on Tandem's Apps page. Start any other program with \"tandem-cli run --gpu dgpu -- PROGRAM\".")};
inline const FindingKind<> archNotInBuildLog{"arch-not-in-build/log",
    QT_TRANSLATE_NOOP("Finding", "The program has no code for the GPU's architecture."),
    QT_TRANSLATE_NOOP("Finding", "Repair an app that uses PyTorch on Tandem's Apps page, or with \"tandem-cli apps repair APP\". Of any other program, install a build that has the GPU's gfx target, or its Vulkan build.")};
inline const FindingKind<> archNotInBuildLogLinux{"arch-not-in-build/log-linux",
    archNotInBuildLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install a build that has the GPU's gfx target, or rebuild with it in GPU_TARGETS. Where ROCm lacks the target, use a Vulkan build.")};
inline const FindingKind<QString, QString, QString, QString> archNotInBuildLogGpus{"arch-not-in-build/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "The program has no code for the GPU's architecture."),
    //: %1 = GPUs, %2 = targets, %3 = extras, %4 = index
    QT_TRANSLATE_NOOP("Finding", "This PC has %1. Repair an app that uses PyTorch on Tandem's Apps page, or with \"tandem-cli apps repair APP\"; by hand, install \"torch[%3]\" from %4. For llama.cpp, build with GPU_TARGETS=\"%2\", or use its Vulkan build.")};
inline const FindingKind<> blasKernelsMissingLog{"blas-kernels-missing/log",
    QT_TRANSLATE_NOOP("Finding", "rocBLAS or hipBLASLt has no kernel files for the GPU's architecture."),
    QT_TRANSLATE_NOOP("Finding", "Use a ROCm release that has the target. If it is the integrated GPU's, hide that GPU from the program.")};
inline const FindingKind<> blasKernelsMissingLogLinux{"blas-kernels-missing/log-linux",
    blasKernelsMissingLog.message,
    QT_TRANSLATE_NOOP("Finding", "Use a ROCm release that has the target, or hide the GPU that lacks it. If it is hipBLASLt that fails, set TORCH_BLAS_PREFER_HIPBLASLT=0 and DISABLE_ADDMM_CUDA_LT=1.")};
inline const FindingKind<> blasKernelsMissingLogFellBack{"blas-kernels-missing/log-fell-back",
    blasKernelsMissingLog.message,
    QT_TRANSLATE_NOOP("Finding", "rocBLAS went on without hipBLASLt, which is at worst slower. If the program fails, the cause is elsewhere. Set ROCBLAS_USE_HIPBLASLT=0 to end the warning.")};
inline const FindingKind<> blasKernelsMissingLogSuspected{"blas-kernels-missing/log-suspected",
    blasKernelsMissingLog.message,
    QT_TRANSLATE_NOOP("Finding", "That is the likely cause of this error, which turning hipBLASLt off avoids. To have Tandem try it, choose “Find a cure” on Tandem's Apps page, or run \"tandem-cli diagnose --app APP\".")};
inline const FindingKind<QString, QString, QString, QString> blasKernelsMissingLogGpus{"blas-kernels-missing/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "rocBLAS or hipBLASLt has no kernel files for the GPU's architecture."),
    //: %1 = GPUs, %3 = extras, %4 = index
    QT_TRANSLATE_NOOP("Finding", "This PC has %1. Use a ROCm release that has the target, such as \"rocm[libraries,%3]\" from %4, or hide the GPU that lacks it.")};
inline const FindingKind<> gfxOverrideMixedLog{"gfx-override-mixed/log",
    QT_TRANSLATE_NOOP("Finding", "HSA_OVERRIDE_GFX_VERSION relabels every GPU, so one of them gets code that it cannot run."),
    QT_TRANSLATE_NOOP("Finding", "Remove the variable, or run one process for each GPU, with its own value.")};
inline const FindingKind<> gfxOverrideIgnoredOnWindowsLog{"gfx-override-ignored-on-windows/log",
    QT_TRANSLATE_NOOP("Finding", "HSA_OVERRIDE_GFX_VERSION is set, but it does nothing on Windows."),
    QT_TRANSLATE_NOOP("Finding", "Delete the variable; \"tandem-cli diagnose --fix gfx-override-ignored-on-windows\" does that. Then install a build that has the GPU's real target.")};
inline const FindingKind<QString, QString, QString, QString> gfxOverrideIgnoredOnWindowsLogGpus{"gfx-override-ignored-on-windows/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "HSA_OVERRIDE_GFX_VERSION is set, but it does nothing on Windows."),
    //: %1 = GPUs
    QT_TRANSLATE_NOOP("Finding", "Delete the variable; \"tandem-cli diagnose --fix gfx-override-ignored-on-windows\" does that. Then install a build that has the real target. This PC has %1.")};
inline const FindingKind<> gpuHiddenByEnvLog{"gpu-hidden-by-env/log",
    QT_TRANSLATE_NOOP("Finding", "A visibility variable hides the GPU from the program."),
    QT_TRANSLATE_NOOP("Finding", "Remove HIP_VISIBLE_DEVICES and its like; \"tandem-cli diagnose --fix gpu-hidden-by-env\" does that, unless the program's own script sets them. Choose a GPU on Tandem's Apps page instead.")};
inline const FindingKind<> gpuHiddenByEnvLogLinux{"gpu-hidden-by-env/log-linux",
    gpuHiddenByEnvLog.message,
    QT_TRANSLATE_NOOP("Finding", "Unset HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES and GPU_DEVICE_ORDINAL. If you need one, set only that one, and only for one program.")};
inline const FindingKind<> deviceOrderDiffersLog{"device-order-differs/log",
    QT_TRANSLATE_NOOP("Finding", "The same GPU has different numbers in different programs."),
    QT_TRANSLATE_NOOP("Finding", "Go by the PCI address, not the number. \"tandem-cli run --gpu ADDRESS -- PROGRAM\" works the number out at each start.")};
inline const FindingKind<> noHipDeviceLog{"no-hip-device/log",
    QT_TRANSLATE_NOOP("Finding", "HIP started, but found no GPU."),
    QT_TRANSLATE_NOOP("Finding", "Check that this ROCm supports the GPU, then update the AMD driver. \"tandem-cli diagnose\" checks both, and the Visual C++ runtime.")};
inline const FindingKind<> noHipDeviceLogLinux{"no-hip-device/log-linux",
    noHipDeviceLog.message,
    QT_TRANSLATE_NOOP("Finding", "Run rocminfo. If it fails, load amdgpu, and join the groups render and video. If it lists the GPU and this is WSL, remove libhsa-runtime64.so* from the folder torch/lib.")};
inline const FindingKind<> noHipDeviceLogWsl{"no-hip-device/log-wsl",
    noHipDeviceLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install AMD's librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1. If rocminfo lists the GPU, remove libhsa-runtime64.so* from the folder torch/lib.")};
inline const FindingKind<> noHipDeviceLogOwnRuntime{"no-hip-device/log-own-runtime",
    noHipDeviceLog.message,
    QT_TRANSLATE_NOOP("Finding", "The program loads an amdhip64 of its own or an SDK's, which may not suit the driver. Rename that file, so that the driver's own is used, or try another release of the program.")};
inline const FindingKind<QString, QString, QString, QString> noHipDeviceLogGpus{"no-hip-device/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "HIP started, but found no GPU."),
    //: %1 = GPUs
    QT_TRANSLATE_NOOP("Finding", "Check that this ROCm supports %1, then update the AMD driver. \"tandem-cli diagnose\" checks both, and the Visual C++ runtime.")};
inline const FindingKind<> driverMismatchLog{"driver-mismatch/log",
    QT_TRANSLATE_NOOP("Finding", "The AMD driver is too old for this program's ROCm."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver, and restart the PC.")};
inline const FindingKind<> hipDllShadowedLog{"hip-dll-shadowed/log",
    QT_TRANSLATE_NOOP("Finding", "The driver's HIP runtime in System32 is loaded instead of the program's own."),
    QT_TRANSLATE_NOOP("Finding", "Copy the program's own amdhip64_7.dll, amd_comgr.dll and rocm_kpack.dll into the folder of its .exe. Changing PATH does not help.")};
inline const FindingKind<> hipDllShadowedLogSuspected{"hip-dll-shadowed/log-suspected",
    QT_TRANSLATE_NOOP("Finding", "HIP could not read the GPU's memory. Most likely the program's ROCm was given the driver's runtime instead of its own."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver and the program's ROCm engine, or choose its Vulkan engine.")};
inline const FindingKind<> gpuDllMissingLog{"gpu-dll-missing/log",
    QT_TRANSLATE_NOOP("Finding", "A ROCm library that the program needs could not be found."),
    QT_TRANSLATE_NOOP("Finding", "Add the bin folder of the matching ROCm to the program's PATH and open a new terminal, or copy its DLLs beside the program.")};
inline const FindingKind<> gpuDllMissingLogLinux{"gpu-dll-missing/log-linux",
    gpuDllMissingLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install the ROCm release that the program was built for. Add its lib folder to LD_LIBRARY_PATH, or to ldconfig's list.")};
inline const FindingKind<> vcRuntimeMissingLog{"vc-runtime-missing/log",
    QT_TRANSLATE_NOOP("Finding", "Microsoft's C++ runtime is missing or too old."),
    QT_TRANSLATE_NOOP("Finding", "Install the current Visual C++ redistributable with \"tandem-cli get vc-runtime\". If the file is libomp140, which it lacks, update PyTorch.")};
inline const FindingKind<> vcRuntimeMissingLogOpenMp{"vc-runtime-missing/log-openmp",
    QT_TRANSLATE_NOOP("Finding", "This PyTorch needs Microsoft's OpenMP library, which the Visual C++ redistributable lacks."),
    QT_TRANSLATE_NOOP("Finding", "Install the C++ Build Tools with \"tandem-cli get build-tools\", or get a newer PyTorch by repairing the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\".")};
inline const FindingKind<> appControlBlockLog{"app-control-block/log",
    QT_TRANSLATE_NOOP("Finding", "Smart App Control, or your organisation's policy, blocked an unsigned file."),
    QT_TRANSLATE_NOOP("Finding", "Only turning Smart App Control off is known to help. That lowers this PC's protection, so the choice is yours. On a managed PC, ask its administrator.")};
inline const FindingKind<> gpuResetOrFaultLog{"gpu-reset-or-fault/log",
    QT_TRANSLATE_NOOP("Finding", "The GPU hung or faulted, and its work was aborted. The text does not show why."),
    QT_TRANSLATE_NOOP("Finding", "Try smaller batches or another driver release. For work that is simply long, AMD advises a larger TdrDelay.")};
inline const FindingKind<> gpuResetOrFaultLogLinux{"gpu-reset-or-fault/log-linux",
    gpuResetOrFaultLog.message,
    QT_TRANSLATE_NOOP("Finding", "Try smaller batches, or another release of ROCm or of the driver. \"dmesg\" may show what hung.")};
inline const FindingKind<> cppHeadersMissingLog{"cpp-headers-missing/log",
    QT_TRANSLATE_NOOP("Finding", "The HIP compiler found no C++ standard library. MIOpen needs one even when you compile nothing yourself."),
    QT_TRANSLATE_NOOP("Finding", "Install Microsoft's C++ Build Tools with \"tandem-cli get build-tools\", and start the program from their x64 prompt.")};
inline const FindingKind<> cppHeadersMissingLogLinux{"cpp-headers-missing/log-linux",
    cppHeadersMissingLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install the libstdc++ headers of the newest GCC that is installed, such as libstdc++-14-dev.")};
inline const FindingKind<> msvcTooNewLog{"msvc-too-new/log",
    QT_TRANSLATE_NOOP("Finding", "Microsoft's C++ library is newer than this ROCm's compiler understands."),
    QT_TRANSLATE_NOOP("Finding", "Choose an older MSVC toolset, such as 14.44, or use a newer ROCm.")};
inline const FindingKind<> hipPathConflictLog{"hip-path-conflict/log",
    QT_TRANSLATE_NOOP("Finding", "HIP_PATH points at one ROCm while the compiler of another one runs."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli diagnose --fix hip-path-conflict\", or clear HIP_PATH and ROCM_PATH in the terminal that uses this compiler.")};
inline const FindingKind<> torchNotRocmLog{"torch-not-rocm/log",
    QT_TRANSLATE_NOOP("Finding", "The installed PyTorch is built for the CPU or for NVIDIA, not for ROCm."),
    QT_TRANSLATE_NOOP("Finding", "Repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\".")};
inline const FindingKind<> torchNotRocmLogLinux{"torch-not-rocm/log-linux",
    torchNotRocmLog.message,
    QT_TRANSLATE_NOOP("Finding", "Uninstall PyTorch, and install it again from AMD's index or from pytorch.org's index for ROCm.")};
inline const FindingKind<QString, QString, QString, QString> torchNotRocmLogGpus{"torch-not-rocm/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "The installed PyTorch is built for the CPU or for NVIDIA, not for ROCm."),
    //: %1 = GPUs, %3 = extras, %4 = index
    QT_TRANSLATE_NOOP("Finding", "This PC has %1. Repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\". By hand, uninstall PyTorch, and install \"torch[%3]\" from %4")};
inline const FindingKind<> torchPackagesMismatchedLog{"torch-packages-mismatched/log",
    QT_TRANSLATE_NOOP("Finding", "torch and torchvision or torchaudio come from different builds."),
    QT_TRANSLATE_NOOP("Finding", "Repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\", which installs a matching set.")};
inline const FindingKind<> torchPackagesMismatchedLogLinux{"torch-packages-mismatched/log-linux",
    torchPackagesMismatchedLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install all three again in one command, from one index and one release.")};
inline const FindingKind<> torchDistributedMissingLog{"torch-distributed-missing/log",
    QT_TRANSLATE_NOOP("Finding", "This PyTorch was built without torch.distributed, and a library expects it."),
    QT_TRANSLATE_NOOP("Finding", "Update that library to a version that checks for it, or use a PyTorch that has it. For several GPUs, run one process on each.")};
inline const FindingKind<> pythonVersionUnsupportedLog{"python-version-unsupported/log",
    QT_TRANSLATE_NOOP("Finding", "There is no package for this version of Python."),
    QT_TRANSLATE_NOOP("Finding", "Make the venv again with a version that the index serves. \"py -3.12 -m venv\" is the safest choice.")};
inline const FindingKind<> pythonVersionUnsupportedLogLinux{"python-version-unsupported/log-linux",
    pythonVersionUnsupportedLog.message,
    QT_TRANSLATE_NOOP("Finding", "Make the venv again with a version that the index serves. \"python3.12 -m venv\" is the safest choice.")};
inline const FindingKind<> wrongPackageIndexLog{"wrong-package-index/log",
    QT_TRANSLATE_NOOP("Finding", "This package index has nothing for your system or your GPU's family."),
    QT_TRANSLATE_NOOP("Finding", "Let Tandem choose the index: repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\". The ROCm packages at pytorch.org are for Linux only.")};
inline const FindingKind<> wrongPackageIndexLogLinux{"wrong-package-index/log-linux",
    wrongPackageIndexLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install from AMD's index for your GPU's family.")};
inline const FindingKind<QString, QString, QString, QString> wrongPackageIndexLogGpus{"wrong-package-index/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "This package index has nothing for your system or your GPU's family."),
    //: %1 = GPUs, %3 = extras, %4 = index
    QT_TRANSLATE_NOOP("Finding", "This PC has %1. Repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\". By hand, install \"torch[%3]\" or \"rocm[libraries,%3]\" from %4.")};
inline const FindingKind<> longPathsDisabledLog{"long-paths-disabled/log",
    QT_TRANSLATE_NOOP("Finding", "A path is longer than the 260 characters that Windows allows by default."),
    QT_TRANSLATE_NOOP("Finding", "Enable long paths in Windows, or use short folders for the install and for TEMP.")};
inline const FindingKind<> proxyMisconfiguredLog{"proxy-misconfigured/log",
    QT_TRANSLATE_NOOP("Finding", "The download could not get through the proxy."),
    QT_TRANSLATE_NOOP("Finding", "Correct or clear HTTPS_PROXY, ALL_PROXY, the proxy in pip.ini, or Windows' proxy setting. A proxy's own address usually starts with http://.")};
inline const FindingKind<> proxyMisconfiguredLogLinux{"proxy-misconfigured/log-linux",
    proxyMisconfiguredLog.message,
    QT_TRANSLATE_NOOP("Finding", "Correct or clear https_proxy, all_proxy, or the proxy in pip.conf. A proxy's own address usually starts with http://.")};
inline const FindingKind<> tlsVerificationFailedLog{"tls-verification-failed/log",
    QT_TRANSLATE_NOOP("Finding", "The server's certificate is not trusted."),
    QT_TRANSLATE_NOOP("Finding", "Check this PC's clock. If a company gateway or an antivirus inspects your traffic, give pip its root certificate with --cert. Keep verification on.")};
inline const FindingKind<> diskFullLog{"disk-full/log",
    QT_TRANSLATE_NOOP("Finding", "A drive ran out of space."),
    QT_TRANSLATE_NOOP("Finding", "Free some space. Downloads are unpacked in TEMP and kept in pip's cache, so the system drive needs room too.")};
inline const FindingKind<> diskFullLogLinux{"disk-full/log-linux",
    diskFullLog.message,
    QT_TRANSLATE_NOOP("Finding", "Free some space. Downloads are unpacked in TMPDIR, which is often small, and kept in pip's cache.")};
inline const FindingKind<> downloadHashMismatchLog{"download-hash-mismatch/log",
    QT_TRANSLATE_NOOP("Finding", "A downloaded package does not match its checksum. Usually the download was cut off."),
    QT_TRANSLATE_NOOP("Finding", "Download it again with --no-cache-dir. Do not turn the check off.")};
inline const FindingKind<> venvMovedLog{"venv-moved/log",
    QT_TRANSLATE_NOOP("Finding", "The Python environment was moved after it was made, and its launchers still hold the old path."),
    QT_TRANSLATE_NOOP("Finding", "Make the environment again where it is now, or reinstall the ROCm packages with \"python -m pip install --force-reinstall\".")};
inline const FindingKind<> pathHasSpacesLog{"path-has-spaces/log",
    QT_TRANSLATE_NOOP("Finding", "A ROCm tool cut a path at a space."),
    QT_TRANSLATE_NOOP("Finding", "Make the environment in a folder that has no space anywhere in its path.")};
inline const FindingKind<> pathNonAsciiLog{"path-non-ascii/log",
    QT_TRANSLATE_NOOP("Finding", "A library could not open a file whose path has letters outside ASCII."),
    QT_TRANSLATE_NOOP("Finding", "Try pointing MIOPEN_CUSTOM_CACHE_DIR and TEMP at a folder with a plain name, such as C:\\Temp. No fix is confirmed.")};
inline const FindingKind<> consoleEncodingLog{"console-encoding/log",
    QT_TRANSLATE_NOOP("Finding", "Python read or wrote text in the wrong code page. That does not show a fault in the GPU or ROCm."),
    QT_TRANSLATE_NOOP("Finding", "Update the package. If the error names a code page such as gbk, set PYTHONUTF8=1.")};
inline const FindingKind<> ollamaIgpuDroppedLog{"ollama-igpu-dropped/log",
    QT_TRANSLATE_NOOP("Finding", "Ollama left out the integrated GPU, and runs on the CPU."),
    QT_TRANSLATE_NOOP("Finding", "Turn on Tandem's Ollama toggle, or run \"tandem-cli ollama on\", which sets OLLAMA_IGPU_ENABLE=1. That needs Ollama 0.30 or later.")};
inline const FindingKind<> ollamaIgpuDroppedLogLinux{"ollama-igpu-dropped/log-linux",
    ollamaIgpuDroppedLog.message,
    QT_TRANSLATE_NOOP("Finding", "Set OLLAMA_IGPU_ENABLE=1 for Ollama's service, and restart it. That needs Ollama 0.30 or later.")};
inline const FindingKind<> ollamaCpuFallbackLog{"ollama-cpu-fallback/log",
    QT_TRANSLATE_NOOP("Finding", "Ollama could not start a GPU, and runs on the CPU."),
    QT_TRANSLATE_NOOP("Finding", "Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.")};
inline const FindingKind<QString, QString, QString, QString> ollamaCpuFallbackLogGpus{"ollama-cpu-fallback/log-gpus",
    QT_TRANSLATE_NOOP("Finding", "Ollama could not start a GPU, and runs on the CPU."),
    //: %1 = GPUs
    QT_TRANSLATE_NOOP("Finding", "This PC has %1. Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.")};
inline const FindingKind<> ollamaModelEvictedLog{"ollama-model-evicted/log",
    QT_TRANSLATE_NOOP("Finding", "Ollama unloaded one model to make room for another."),
    QT_TRANSLATE_NOOP("Finding", "Give each model a GPU of its own on Tandem's Ollama page, or shorten the context. If the line says system_limited=true, leave more RAM to the system.")};
inline const FindingKind<> ollamaModelEvictedLogLinux{"ollama-model-evicted/log-linux",
    ollamaModelEvictedLog.message,
    QT_TRANSLATE_NOOP("Finding", "Shorten the context, or run one server for each GPU. If the line says system_limited=true, leave more RAM to the system.")};
inline const FindingKind<> outOfGpuMemoryLog{"out-of-gpu-memory/log",
    QT_TRANSLATE_NOOP("Finding", "The GPU ran out of memory."),
    QT_TRANSLATE_NOOP("Finding", "Put fewer layers on the GPU, shorten the context, or use a smaller model or batch.")};
inline const FindingKind<> igpuMemorySplitLog{"igpu-memory-split/log",
    QT_TRANSLATE_NOOP("Finding", "The share of memory that is set aside for the integrated GPU is too small, or leaves the system too little."),
    QT_TRANSLATE_NOOP("Finding", "Change it in the firmware, or under Variable Graphics Memory in AMD Software. On a 128 GB PC with Windows, half is a good share.")};
inline const FindingKind<> igpuMemorySplitLogLinux{"igpu-memory-split/log-linux",
    igpuMemorySplitLog.message,
    QT_TRANSLATE_NOOP("Finding", "Change it in the firmware, or use a Vulkan build, which can also use the memory that the GPU shares with the system.")};
inline const FindingKind<> igpuMemorySplitLogWsl{"igpu-memory-split/log-wsl",
    igpuMemorySplitLog.message,
    QT_TRANSLATE_NOOP("Finding", "WSL gets half of the RAM by default. Raise memory= in .wslconfig, or change the GPU's share in the firmware.")};
inline const FindingKind<> multiGpuGarbageLog{"multi-gpu-garbage/log",
    QT_TRANSLATE_NOOP("Finding", "A model that is split over two GPUs wrote nonsense. Direct copies between GPUs corrupt data on some PCs."),
    QT_TRANSLATE_NOOP("Finding", "Keep the model on one GPU with --split-mode none, use a Vulkan build, or build with GGML_CUDA_NO_PEER_COPY=ON.")};
inline const FindingKind<> peerAccessUnavailableLog{"peer-access-unavailable/log",
    QT_TRANSLATE_NOOP("Finding", "The GPUs cannot reach each other's memory directly."),
    QT_TRANSLATE_NOOP("Finding", "Have the program copy through system memory, or give each GPU a job of its own.")};
inline const FindingKind<> hipStartCrashLog{"hip-start-crash/log",
    QT_TRANSLATE_NOOP("Finding", "The HIP runtime crashed as PyTorch first looked for GPUs. That happens when it does not serve one of them."),
    QT_TRANSLATE_NOOP("Finding", "Repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\", which gives it a PyTorch for your GPU. A new driver is not known to help.")};
inline const FindingKind<> hipStartCrashLogLinux{"hip-start-crash/log-linux",
    hipStartCrashLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install a PyTorch whose ROCm has the GPU's target, and hide any other GPU with ROCR_VISIBLE_DEVICES.")};
inline const FindingKind<> nativeCrashLog{"native-crash/log",
    QT_TRANSLATE_NOOP("Finding", "The program crashed in native code. The text does not show why."),
    QT_TRANSLATE_NOOP("Finding", "Hide an integrated GPU, check that the build has the card's target, and try Vulkan if the program has it. For an app that uses PyTorch, choose “Find a cure” on Tandem's Apps page, or run \"tandem-cli diagnose --app APP\".")};
inline const FindingKind<> nativeCrashLogLinux{"native-crash/log-linux",
    nativeCrashLog.message,
    QT_TRANSLATE_NOOP("Finding", "Hide an integrated GPU with ROCR_VISIBLE_DEVICES, check that the build has the card's target, and try Vulkan if the program has it.")};
inline const FindingKind<> nativeCrashLogMatrices{"native-crash/log-matrices",
    QT_TRANSLATE_NOOP("Finding", "The program crashed in hipBLASLt or rocBLAS. The text does not show why."),
    QT_TRANSLATE_NOOP("Finding", "Move the program to a short path, since these libraries can crash in deep folders. For an app that uses PyTorch, choose “Find a cure” on Tandem's Apps page, or run \"tandem-cli diagnose --app APP\".")};
inline const FindingKind<> torchSeesNoGpuLog{"torch-sees-no-gpu/log",
    QT_TRANSLATE_NOOP("Finding", "The app's PyTorch finds no GPU. Usually it is built for the processor or for NVIDIA."),
    QT_TRANSLATE_NOOP("Finding", "Repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\". Do not skip the app's test: that only moves the work to the processor.")};
inline const FindingKind<> torchSeesNoGpuLogLinux{"torch-sees-no-gpu/log-linux",
    torchSeesNoGpuLog.message,
    QT_TRANSLATE_NOOP("Finding", "Check that rocminfo lists the GPU, and that \"pip show torch\" gives a version with +rocm. Do not skip the app's test: that only moves the work to the processor.")};
inline const FindingKind<> wslAdapterUnsupportedLog{"wsl-adapter-unsupported/log",
    QT_TRANSLATE_NOOP("Finding", "ROCm in WSL stopped at a display adapter that it does not know. One such adapter keeps it from using any."),
    QT_TRANSLATE_NOOP("Finding", "Install a newer ROCm for WSL that lists your card. Until then, disable the other adapters, such as an integrated GPU, in Device Manager.")};
inline const FindingKind<> indexLacksDependencyLog{"index-lacks-dependency/log",
    QT_TRANSLATE_NOOP("Finding", "AMD's index has PyTorch, but not an ordinary package that it needs."),
    QT_TRANSLATE_NOOP("Finding", "Install the package that the text names from PyPI, and run the same command again. Or repair the app on Tandem's Apps page, or with \"tandem-cli apps repair APP\".")};
inline const FindingKind<> indexLacksDependencyLogLinux{"index-lacks-dependency/log-linux",
    indexLacksDependencyLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install the package that the text names from PyPI, and run the same command again.")};
inline const FindingKind<> rocmPackagesMismatchedLog{"rocm-packages-mismatched/log",
    QT_TRANSLATE_NOOP("Finding", "rocm-sdk-devel is for another family of GPUs than the installed libraries."),
    QT_TRANSLATE_NOOP("Finding", "Install all of ROCm from one index into a new venv. Tandem's Install step, or \"tandem-cli install\", does that.")};
inline const FindingKind<> rocmPackagesMismatchedLogLinux{"rocm-packages-mismatched/log-linux",
    rocmPackagesMismatchedLog.message,
    QT_TRANSLATE_NOOP("Finding", "Install all of ROCm from one index into a new venv.")};
inline const FindingKind<> hipblasltGemmFailsLog{"hipblaslt-gemm-fails/log",
    QT_TRANSLATE_NOOP("Finding", "A 16-bit matrix product failed. ROCm 7.14 has this fault on RDNA 4 cards under Windows."),
    QT_TRANSLATE_NOOP("Finding", "Set ROCBLAS_USE_HIPBLASLT=0 or GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32 for the program, or use its Vulkan build.")};
inline const FindingKind<> attentionKernelMissingLog{"attention-kernel-missing/log",
    QT_TRANSLATE_NOOP("Finding", "PyTorch has no fused attention for this GPU, and the program allows no other kind."),
    QT_TRANSLATE_NOOP("Finding", "Let the program use plain (\"math\") attention. Tandem's shortcut can force that: \"tandem-cli apps pin APP --gpu GPU --remedies plain-attention\".")};
inline const FindingKind<> attentionKernelMissingLogLinux{"attention-kernel-missing/log-linux",
    attentionKernelMissingLog.message,
    QT_TRANSLATE_NOOP("Finding", "Let the program use plain (\"math\") attention, or install a PyTorch whose AOTriton has the GPU's target.")};
inline const FindingKind<> logHealthy{"log-healthy",
    QT_TRANSLATE_NOOP("Finding", "This text shows that the program worked, and none of the problems that Tandem knows.")};
inline const FindingKind<> logNotRecognised{"log-not-recognised",
    QT_TRANSLATE_NOOP("Finding", "This text is not recognised: it proves none of the causes that Tandem knows."),
    QT_TRANSLATE_NOOP("Finding", "Give the program's whole output, from its first line. Tandem knows pip, PyTorch, clang, llama.cpp and Ollama.")};
inline const FindingKind<> logNotRecognisedFailure{"log-not-recognised/failure",
    QT_TRANSLATE_NOOP("Finding", "This text tells of trouble, but proves none of the causes that Tandem knows."),
    QT_TRANSLATE_NOOP("Finding", "Start from its deciding line and the next check, which follow.")};
inline const FindingKind<> logNotRecognisedWrapped{"log-not-recognised/wrapped",
    QT_TRANSLATE_NOOP("Finding", "The lines of this text were broken by the window that showed it, so Tandem may have missed its cause."),
    QT_TRANSLATE_NOOP("Finding", "Make that window wider and run the program again, or save its output to a file.")};
inline const FindingKind<> logNotRecognisedNoEnd{"log-not-recognised/no-end",
    QT_TRANSLATE_NOOP("Finding", "This text proves none of the causes that Tandem knows, but it does not show that the program succeeded either."),
    QT_TRANSLATE_NOOP("Finding", "Give the program's whole output, up to its last line.")};

} // namespace tandem::kinds
// clang-format on
