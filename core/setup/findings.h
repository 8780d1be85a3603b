#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> commandMissing{"command-missing",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "New terminals will not find the %1 that Tandem installed."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step again.")};
inline const FindingKind<QString> commandMissingNotShipped{"command-missing/not-shipped",
    //: %1 = command
    QT_TRANSLATE_NOOP("Finding", "This release of ROCm has no \"%1\" command."),
    QT_TRANSLATE_NOOP("Finding", "Nothing to do, unless one of your programs asks for it.")};
inline const FindingKind<QString> commandResolves{"command-resolves",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "New terminals use the %1 that Tandem installed.")};
inline const FindingKind<QString, QString> commandShadowed{"command-shadowed",
    //: %1 = program, %2 = file
    QT_TRANSLATE_NOOP("Finding", "In a new shell, %1 is still %2, because the Path of all users comes before yours."),
    QT_TRANSLATE_NOOP("Finding", "Rewire for all users (--scope machine), which asks for administrator rights.")};
inline const FindingKind<int, int> pathTooLongForCmd{"path-too-long-for-cmd",
    //: %1 = number, %2 = limit
    QT_TRANSLATE_NOOP("Finding", "Path will be %1 characters long. Command Prompt ignores one of more than %2, and then finds no commands."),
    QT_TRANSLATE_NOOP("Finding", "Remove folders that you no longer use from Path first.")};
inline const FindingKind<int, int> pathTooLongForEditor{"path-too-long-for-editor",
    //: %1 = number, %2 = limit
    QT_TRANSLATE_NOOP("Finding", "Path will be %1 characters long. Windows' own editor cannot save one of more than %2."),
    QT_TRANSLATE_NOOP("Finding", "It still works. Remove folders that you no longer use if you want to edit it there.")};
inline const FindingKind<int, int> pathTooLongForExplorer{"path-too-long-for-explorer",
    //: %1 = number, %2 = limit
    QT_TRANSLATE_NOOP("Finding", "Path will be %1 characters long. Beyond about %2, Windows may lose entries from it."),
    QT_TRANSLATE_NOOP("Finding", "Remove folders that you no longer use from Path.")};
inline const FindingKind<QString> pythonDisplaced{"python-displaced",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "Rewiring would replace your own %1 with one from the venv."),
    QT_TRANSLATE_NOOP("Finding", "Remove that file from the venv, or choose another install folder.")};
inline const FindingKind<> rewired{"rewired",
    QT_TRANSLATE_NOOP("Finding", "New terminals use the ROCm that Tandem installed. Programs that are already open keep their old settings.")};
inline const FindingKind<Phrase> rewireHeldBack{"rewire-held-back",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 stays the default ROCm, because apps that are built for it, such as those that use ZLUDA, would stop working."),
    QT_TRANSLATE_NOOP("Finding", "Nothing to do: all else in Tandem works without this step. Only if you compile HIP programs, tick “Make it the default anyway”, or run \"tandem-cli rewire\".")};
inline const FindingKind<Phrase> rewireDisplacesSdk{"rewire-displaces-sdk",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 will no longer be the default ROCm. Apps that are built for it, such as those that use ZLUDA, may stop working."),
    QT_TRANSLATE_NOOP("Finding", "If one does, roll back.")};
inline const FindingKind<QString> rewireHeldBackApp{"rewire-held-back/app",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "Your settings stay as they are, because %1 uses ZLUDA and would stop working."),
    QT_TRANSLATE_NOOP("Finding", "Nothing to do: all else in Tandem works without this step. Only if you compile HIP programs, tick “Make it the default anyway”, or run \"tandem-cli rewire\".")};
inline const FindingKind<QString> rewireDisplacesApp{"rewire-displaces-sdk/app",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 uses ZLUDA, and may stop working when it is started its own way."),
    QT_TRANSLATE_NOOP("Finding", "Start it from a shortcut that Tandem makes on the Apps page, or roll back.")};
inline const FindingKind<QString> tritonInstalled{"triton-installed",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Triton %1 is installed.")};
inline const FindingKind<> tritonNeedsBuildTools{"triton-needs-build-tools",
    QT_TRANSLATE_NOOP("Finding", "Triton compiles with Microsoft's C++ build tools and the Windows SDK, which are not installed."),
    QT_TRANSLATE_NOOP("Finding", "Install them on the Pre-flight page, or with \"tandem-cli get build-tools\".")};
inline const FindingKind<QString, QString> tritonNeedsHeaders{"triton-needs-headers",
    //: %1 = version, %2 = folder
    QT_TRANSLATE_NOOP("Finding", "Triton needs the headers of Python %1, which %2 lacks."),
    QT_TRANSLATE_NOOP("Finding", "Install that version of Python from python.org, and copy its folders include and libs there.")};
inline const FindingKind<> kitEntriesMissing{"kit-entries-missing",
    QT_TRANSLATE_NOOP("Finding", "The backup of rocm-dual-gpu-kit lists folders that the Path of all users no longer has. They will not be put back, as they may have been removed on purpose."),
    QT_TRANSLATE_NOOP("Finding", "If you miss any of them, add it in Windows' Environment Variables.")};
inline const FindingKind<QString> kitEntryMoved{"kit-entry-moved",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 was in the lost Path, but any user can change that folder, so it goes into your own Path instead.")};
inline const FindingKind<> kitFound{"kit-found",
    QT_TRANSLATE_NOOP("Finding", "rocm-dual-gpu-kit set this PC up before. Its settings will be cleaned up first; its software and backups are kept.")};
inline const FindingKind<> kitLeftAlone{"kit-left-alone",
    QT_TRANSLATE_NOOP("Finding", "rocm-dual-gpu-kit's variables are left as they are, and may get in the way."),
    QT_TRANSLATE_NOOP("Finding", "To have them cleaned up, rewire with the clean-up turned on.")};
inline const FindingKind<> kitMachineRepairKept{"kit-machine-repair-kept",
    QT_TRANSLATE_NOOP("Finding", "The repairs to the settings of all users stay, because undoing them would damage Windows' Path again.")};
inline const FindingKind<> kitNeedsRollback{"kit-needs-rollback",
    QT_TRANSLATE_NOOP("Finding", "rocm-dual-gpu-kit's variables are still there, and may get in the way. They cannot be cleaned up while Tandem's rewire is in force."),
    QT_TRANSLATE_NOOP("Finding", "Roll back first, and then rewire with the clean-up turned on.")};
inline const FindingKind<> kitPathLost{"kit-path-lost",
    QT_TRANSLATE_NOOP("Finding", "rocm-dual-gpu-kit erased the Path of all users, and there is no usable backup. Windows' own folders will be put back."),
    QT_TRANSLATE_NOOP("Finding", "Programs that had added themselves to Path will need reinstalling or adding again.")};
inline const FindingKind<> kitPathRestorable{"kit-path-restorable",
    QT_TRANSLATE_NOOP("Finding", "rocm-dual-gpu-kit erased the Path of all users. It will be restored from the kit's backup."),
    QT_TRANSLATE_NOOP("Finding", "Check that you know each folder in the new Path.")};
inline const FindingKind<> kitRepairKept{"kit-repair-kept",
    QT_TRANSLATE_NOOP("Finding", "The clean-up after rocm-dual-gpu-kit stays, so the PC is as it was before the kit. History can undo it.")};
inline const FindingKind<QString, int> repairKept{"repair-kept",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 keeps the software that set-up gave it."),
    //: %2 = number
    QT_TRANSLATE_NOOP("Finding", "To take that back too, run \"tandem-cli rollback --entry %2\".")};
inline const FindingKind<QString> repairStays{"repair-stays",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "The repair of %1 cannot be taken back now."),
    QT_TRANSLATE_NOOP("Finding", "Close the app if it is running, and then choose Roll back again.")};
inline const FindingKind<int> historyEntryUnknown{"history-entry-unknown",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "The history has no entry %1 that can be undone."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli history\" to see the entries.")};
inline const FindingKind<> nothingToUndo{"nothing-to-undo",
    QT_TRANSLATE_NOOP("Finding", "There is nothing to undo.")};
inline const FindingKind<> rolledBack{"rolled-back",
    QT_TRANSLATE_NOOP("Finding", "Tandem's changes were taken back. What it downloaded stays on your disk.")};
inline const FindingKind<> rolledBackToUninstall{"rolled-back/uninstall",
    QT_TRANSLATE_NOOP("Finding", "Your settings were restored.")};
inline const FindingKind<> runFinished{"run-finished",
    QT_TRANSLATE_NOOP("Finding", "The run that was cut off is now finished.")};
inline const FindingKind<QString> runCannotFinish{"run-cannot-finish",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The run that was cut off cannot be finished, because %1 is gone."),
    QT_TRANSLATE_NOOP("Finding", "Undo it instead: open Tandem, or run \"tandem-cli recover --undo\".")};
inline const FindingKind<Bytes, Bytes> downloadSize{"download-size",
    //: %1 = size, %2 = other size
    QT_TRANSLATE_NOOP("Finding", "%1 will be downloaded. Installed, the new packages take about %2.")};
inline const FindingKind<> downloadWithoutHash{"download-without-hash",
    QT_TRANSLATE_NOOP("Finding", "This index gives no SHA-256 for some files. They are checked by their size and by the archive's own checksums instead.")};
inline const FindingKind<QString, QString, QString, QString, QString> driverMismatchNoneFits{"driver-mismatch/none-fits",
    //: %1 = version, %2 = driver version, %3 = GPU
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. The index has no release for that driver."),
    //: %4 = link
    QT_TRANSLATE_NOOP("Finding", "Tandem will try it all the same. It is safer to update the driver from %4 and restart first.")};
inline const FindingKind<QString, QString, QString, QString, QString> driverMismatchOlderOffered{"driver-mismatch/older-offered",
    //: %1 = version, %2 = driver version, %3 = GPU
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 asks for AMD driver %2 or later, and %3 has an older one."),
    //: %4 = link, %5 = older version
    QT_TRANSLATE_NOOP("Finding", "Update the driver from %4 and restart, or pick ROCm %5, the newest that fits it.")};
inline const FindingKind<QString, QString, QString, QString, QString> driverMismatchOlderTaken{"driver-mismatch/older-taken",
    //: %1 = version, %2 = driver version, %3 = GPU, %5 = older version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. So ROCm %5 is chosen, the newest that fits it."),
    //: %4 = link
    QT_TRANSLATE_NOOP("Finding", "To get the newest ROCm instead, first update the driver from %4 and restart.")};
inline const FindingKind<QString, QString> usageIndex{"usage/index",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "\"%1\" is neither an https or http address, nor a folder that exists."),
    //: %2 = choices
    QT_TRANSLATE_NOOP("Finding", "Give the address or folder of a package index, or one of: %2.")};
inline const FindingKind<> usageAddress{"usage/address",
    QT_TRANSLATE_NOOP("Finding", "The address of the index cannot be read. It is not shown here, because it may hold a password."),
    QT_TRANSLATE_NOOP("Finding", "Write it as https://NAME:PASSWORD@HOST/PATH. In the password, signs such as / # ? must be percent-encoded.")};
inline const FindingKind<QString> installingFromCache{"installing-from-cache",
    //: %1 = index
    QT_TRANSLATE_NOOP("Finding", "%1 cannot be reached, so the files that were downloaded earlier are used.")};
inline const FindingKind<QString, QString> releaseChosen{"release-chosen",
    //: %1 = version, %2 = versions
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is chosen. Versions for these GPUs: %2.")};
inline const FindingKind<> dockWithoutGpu{"dock-without-gpu",
    QT_TRANSLATE_NOOP("Finding", "A GPU dock seems to be attached, but Windows shows no GPU in it."),
    QT_TRANSLATE_NOOP("Finding", "Check the card's power leads and that it sits firmly. Switch the dock on, plug it into a USB4 port, and restart the PC.")};
inline const FindingKind<QString> gpuNotListed{"gpu-not-listed",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Windows shows %1, but no HIP runtime on this PC lists it."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver. The runtime that Tandem installs may be new enough to know it.")};
inline const FindingKind<> listingWithoutGpu{"listing-without-gpu",
    QT_TRANSLATE_NOOP("Finding", "This text lists no AMD GPU."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver, and check that HIP_VISIBLE_DEVICES is not hiding the GPU.")};
inline const FindingKind<> noRuntimeYet{"no-runtime-yet",
    QT_TRANSLATE_NOOP("Finding", "There is no HIP runtime to ask yet, so the GPUs were identified from Tandem's catalogue.")};
inline const FindingKind<Phrase, int> runtimeListed{"runtime-listed",
    //: %1 = ROCm stack, %2 = number
    QT_TRANSLATE_NOOP("Finding", "%1 loads. The number of GPUs that it sees is %2.")};
inline const FindingKind<> helperNotNeeded{"helper-not-needed",
    QT_TRANSLATE_NOOP("Finding", "No dGPU is ticked, so no scripts are needed.")};
inline const FindingKind<QString, Phrase> helperWritten{"helper-written",
    //: %1 = folder, %2 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "activate-dgpu and deactivate-dgpu are in %1. They switch one shell to the dGPU on %2, and back.")};
inline const FindingKind<QString> archNotInBuild{"arch-not-in-build",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "The installed ROCm lacks the parts for %1."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step with this GPU ticked.")};
inline const FindingKind<QString> pathHasSpaces{"path-has-spaces",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The install folder %1 has a space in its name, which some ROCm tools mishandle."),
    QT_TRANSLATE_NOOP("Finding", "A folder such as C:\\rocm-sdk is safer.")};
inline const FindingKind<QString> pathNonAscii{"path-non-ascii",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The install folder %1 has characters outside plain English, which some ROCm libraries mishandle."),
    QT_TRANSLATE_NOOP("Finding", "A folder such as C:\\rocm-sdk is safer.")};
inline const FindingKind<QString> rocmInstalled{"rocm-installed",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 is installed for your GPUs.")};
inline const FindingKind<QString, QString> rocmVersionChanges{"rocm-version-changes",
    //: %1 = version, %2 = other version
    QT_TRANSLATE_NOOP("Finding", "The venv has ROCm %1, which cannot be completed for these GPUs, so it will change to %2."),
    QT_TRANSLATE_NOOP("Finding", "A ROCm PyTorch in it changes to match. To keep that venv as it is, choose another install folder.")};
inline const FindingKind<QString> venvBroken{"venv-broken",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The Python in %1 no longer runs. It will be mended, and its packages kept.")};
inline const FindingKind<QString> venvLocked{"venv-locked",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 is locked for all users, so changing it needs an administrator."),
    QT_TRANSLATE_NOOP("Finding", "Roll back, which asks for an administrator and unlocks it. Make the change, and then rewire for all users again.")};
inline const FindingKind<QString> installUnfinishedFound{"install-unfinished/found",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "An earlier install in %1 did not finish. Its unfinished packages will be reinstalled, and your own kept.")};
inline const FindingKind<QString> packagesDamaged{"packages-damaged",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "These packages are not whole, and will be reinstalled: %1.")};
inline const FindingKind<QString> packagesDamagedState{"packages-damaged/state",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "These packages have lost files: %1."),
    QT_TRANSLATE_NOOP("Finding", "Run the Install step, or \"tandem-cli install\". It puts them back.")};
inline const FindingKind<QString> packagesDamagedImport{"packages-damaged/import",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "These do not load, and will be reinstalled: %1.")};
inline const FindingKind<QString, QString, QString> venvBrokenNewPython{"venv-broken/new-python",
    //: %1 = folder, %2 = version, %3 = other version
    QT_TRANSLATE_NOOP("Finding", "The Python %2 in %1 no longer runs, and will be replaced by %3. Compiled packages that you added will have to be reinstalled."),
    //: %2 = version
    QT_TRANSLATE_NOOP("Finding", "To keep them working, install Python %2 again first.")};
inline const FindingKind<QString, QString> rocmVersionChangesAsked{"rocm-version-changes/asked",
    //: %1 = version, %2 = other version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1 will be replaced by %2, once all of it has been downloaded.")};
inline const FindingKind<QString> pythonFolderTaken{"python-folder-taken",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "Tandem would put its own Python in %1, but that folder holds someone else's files."),
    QT_TRANSLATE_NOOP("Finding", "Choose another install folder, or install Python yourself.")};
inline const FindingKind<QString> torchInstalled{"torch-installed",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 is installed.")};
inline const FindingKind<QString, QString> torchIsReplaced{"torch-is-replaced",
    //: %1 = version, %2 = other version
    QT_TRANSLATE_NOOP("Finding", "PyTorch %1 will be replaced by %2, with the parts that go with it.")};
inline const FindingKind<QString> packagesDepend{"packages-depend",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "These packages need a version that is being replaced, and may stop working: %1."),
    QT_TRANSLATE_NOOP("Finding", "Afterwards, update them or uninstall them.")};
inline const FindingKind<QString> packagesDependAllowed{"packages-depend/allowed",
    //: %1 = packages
    QT_TRANSLATE_NOOP("Finding", "These packages use what is being replaced, and accept the new version: %1.")};
inline const FindingKind<QString> venvBrokenOther{"venv-broken/other",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The Python in %1 does not run, or is not a 64-bit one."),
    QT_TRANSLATE_NOOP("Finding", "Have that app make its venv again, then come back.")};
inline const FindingKind<> nothingSetAside{"nothing-set-aside",
    QT_TRANSLATE_NOOP("Finding", "No earlier version is set aside.")};
inline const FindingKind<QString> earlierVersionGoes{"earlier-version-goes",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "ROCm %1, which is set aside now, will be deleted once the new version has passed its checks.")};
inline const FindingKind<int> earlierVersionGone{"no-earlier-version/entry",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "The packages that entry %1 replaced can no longer be restored."),
    QT_TRANSLATE_NOOP("Finding", "Tandem keeps only the last earlier version of each Python, until you free that space.")};
inline const FindingKind<QString> goingBackStrandsRewire{"going-back-strands-rewire",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "Going back would leave no ROCm in %1, where your settings point."),
    QT_TRANSLATE_NOOP("Finding", "Roll back first.")};
inline const FindingKind<> cacheEmpty{"cache-empty",
    QT_TRANSLATE_NOOP("Finding", "No downloaded files are kept.")};
inline const FindingKind<QString, Bytes> folderGoes{"folder-goes",
    //: %1 = folder, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 will be deleted for good, which frees %2.")};
inline const FindingKind<QString> folderKept{"folder-kept",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 was not made by Tandem, so it stays as it is.")};
inline const FindingKind<QString, Bytes> folderLeft{"folder-left",
    //: %1 = folder, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 (%2) is in another install folder, so it stays."),
    QT_TRANSLATE_NOOP("Finding", "To remove it too, uninstall without naming a folder.")};
inline const FindingKind<QString, QString, Bytes> folderLeftLink{"folder-left/link",
    //: %1 = folder, %2 = other folder, %3 = size
    QT_TRANSLATE_NOOP("Finding", "%1 is a link to %2 (%3). Tandem follows no link, so both stay."),
    QT_TRANSLATE_NOOP("Finding", "If you no longer need them, delete them yourself.")};
inline const FindingKind<> nothingToUninstall{"nothing-to-uninstall",
    QT_TRANSLATE_NOOP("Finding", "Nothing of Tandem's is installed.")};
inline const FindingKind<QString, QString> ownPackagesGo{"own-packages-go",
    //: %1 = folder, %2 = packages
    QT_TRANSLATE_NOOP("Finding", "%1 also holds packages that you added, and they go with it: %2."),
    QT_TRANSLATE_NOOP("Finding", "To keep them, roll back instead.")};
inline const FindingKind<QString, QString> ownFilesKept{"own-files-kept",
    //: %1 = folder, %2 = files
    QT_TRANSLATE_NOOP("Finding", "%1 also holds files of your own, and they stay: %2")};
inline const FindingKind<QString> pythonKept{"python-kept",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 stays, because the venv that stays runs on it.")};
inline const FindingKind<> uninstalled{"uninstalled",
    QT_TRANSLATE_NOOP("Finding", "All that Tandem installed is removed.")};
inline const FindingKind<> uninstalledPartly{"uninstalled-partly",
    QT_TRANSLATE_NOOP("Finding", "Set-up is undone. The folders that are named above as staying are still there.")};
inline const BadInputKind<QString> rootUnknown{"root-unknown",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "Tandem has installed nothing in %1, so nothing was changed."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli storage\" to see its folders.")};
inline const FindingKind<> appControlBlock{"app-control-block",
    QT_TRANSLATE_NOOP("Finding", "Smart App Control is on. It can block ROCm's unsigned files, even after they have worked for a while."),
    QT_TRANSLATE_NOOP("Finding", "AMD advises turning it off in Windows Security, under App & browser control. That lowers the PC's protection and may not be reversible, so Tandem leaves the choice to you.")};
inline const FindingKind<> appControlEvaluating{"app-control-evaluating",
    QT_TRANSLATE_NOOP("Finding", "Smart App Control is being evaluated, and may turn itself on and block ROCm later."),
    QT_TRANSLATE_NOOP("Finding", "If ROCm stops working one day, look in Windows Security, under App & browser control.")};
inline const FindingKind<> appControlOff{"app-control-off",
    QT_TRANSLATE_NOOP("Finding", "Smart App Control is off.")};
inline const FindingKind<QString, Bytes> diskSpace{"disk-space",
    //: %1 = drive, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 has %2 free.")};
inline const FindingKind<QString, Bytes, Bytes> diskTight{"disk-tight",
    //: %1 = drive, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 has only %2 free."),
    //: %3 = advised size
    QT_TRANSLATE_NOOP("Finding", "ROCm may not fit. %3 is enough, so free some space, or choose an install folder on another drive.")};
inline const FindingKind<QString> driveMissing{"drive-missing",
    //: %1 = drive
    QT_TRANSLATE_NOOP("Finding", "The drive %1 is not available."),
    QT_TRANSLATE_NOOP("Finding", "Choose an install folder on another drive.")};
inline const FindingKind<QString, QString> driverFound{"driver-found",
    //: %1 = GPU, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 has driver %2.")};
inline const FindingKind<QString, QString> driverMissing{"driver-missing",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 has no AMD driver."),
    //: %2 = link
    QT_TRANSLATE_NOOP("Finding", "Install AMD Software: Adrenalin Edition from %2 and restart the PC.")};
inline const FindingKind<> driverNotChecked{"driver-not-checked",
    QT_TRANSLATE_NOOP("Finding", "The driver was not checked, because the GPUs come from pasted text.")};
inline const FindingKind<Phrase> hipSdkFound{"hip-sdk-found",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 is installed.")};
inline const FindingKind<> hipSdkNotNeeded{"hip-sdk-not-needed",
    QT_TRANSLATE_NOOP("Finding", "No HIP SDK is installed, and none is needed.")};
inline const FindingKind<> longPathsDisabled{"long-paths-disabled",
    QT_TRANSLATE_NOOP("Finding", "Windows limits paths to 260 characters, and some of ROCm's come close."),
    QT_TRANSLATE_NOOP("Finding", "Keep the install folder's path short, or turn on \"Enable long paths\" in Windows' advanced or developer settings.")};
inline const FindingKind<> longPathsEnabled{"long-paths-enabled",
    QT_TRANSLATE_NOOP("Finding", "Long paths are turned on.")};
inline const FindingKind<QString> msvcFound{"msvc-found",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Microsoft's C++ build tools %1 are installed.")};
inline const FindingKind<> msvcMissing{"msvc-missing",
    QT_TRANSLATE_NOOP("Finding", "Microsoft's C++ build tools are not installed. They are optional."),
    QT_TRANSLATE_NOOP("Finding", "To compile HIP programs yourself, install Visual Studio Build Tools, with the wizard's button or \"tandem-cli get build-tools\".")};
inline const FindingKind<QString> pythonInVenv{"python-in-venv",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The Python in %1 works, so no other is needed.")};
inline const FindingKind<QString> pythonMissing{"python-missing",
    QT_TRANSLATE_NOOP("Finding", "Python is not installed."),
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Nothing to do: Install fetches Python %1 into the install folder, for its own use.")};
inline const FindingKind<QString> pythonMissingStore{"python-missing/store",
    QT_TRANSLATE_NOOP("Finding", "Python is not installed: the \"python\" on this PC only opens the Microsoft Store."),
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Nothing to do: Install fetches Python %1 into the install folder, for its own use.")};
inline const FindingKind<QString, QString, QString, QString> pythonVersionUnsupported{"python-version-unsupported",
    //: %1 = oldest, %2 = newest
    QT_TRANSLATE_NOOP("Finding", "No suitable Python was found. ROCm needs a 64-bit Python from %1 to %2 that can make a venv."),
    //: %3 = version, %4 = link
    QT_TRANSLATE_NOOP("Finding", "Install 64-bit Python %3 from %4 beside the one you have.")};
inline const FindingKind<QString> pythonVersionUnsupportedNamed{"python-version-unsupported/named",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "ROCm is not known to work with the Python that you named, %1."),
    QT_TRANSLATE_NOOP("Finding", "Tandem will try it. If that fails, let Tandem find a Python.")};
inline const FindingKind<QString> pythonVersionUnsupportedOldRuntime{"python-version-unsupported/old-runtime",
    QT_TRANSLATE_NOOP("Finding", "A Python on this PC brings an old Visual C++ runtime of its own, as older Anaconda does. ROCm cannot load beside that."),
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "Nothing to do: Install fetches Python %1 into the install folder, and leaves yours alone.")};
inline const FindingKind<QString> pythonVersionUnsupportedVenvRuntime{"python-version-unsupported/venv-runtime",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The venv in %1 was made from a Python with an old Visual C++ runtime of its own. ROCm may not load beside that."),
    QT_TRANSLATE_NOOP("Finding", "If ROCm does not load, delete that folder and run the set-up again. Tandem then takes another Python.")};
inline const FindingKind<QString, QString, QString> pythonVersionUnsupportedPrivate{"python-version-unsupported/private",
    //: %1 = oldest, %2 = newest
    QT_TRANSLATE_NOOP("Finding", "No Python on this PC suits ROCm, which needs a 64-bit one from %1 to %2 that can make a venv."),
    //: %3 = version
    QT_TRANSLATE_NOOP("Finding", "Nothing to do: Install fetches Python %3 into the install folder, and leaves yours alone.")};
inline const FindingKind<QString> vcRuntimeFound{"vc-runtime-found",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "The Visual C++ runtime %1 is installed.")};
inline const FindingKind<QString> vcRuntimeMissing{"vc-runtime-missing",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "The Visual C++ runtime is missing, or older than %1."),
    QT_TRANSLATE_NOOP("Finding", "Install Microsoft's latest x64 Visual C++ Redistributable, with the wizard's button or \"tandem-cli get vc-runtime\".")};
inline const FindingKind<int> windows10{"windows-10",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "This is Windows 10 (build %1). AMD supports ROCm on Windows 11 only."),
    QT_TRANSLATE_NOOP("Finding", "It may work all the same. If it does not, update to Windows 11.")};
inline const FindingKind<QString> windowsSdkFound{"windows-sdk-found",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "The Windows SDK %1 is installed.")};
inline const FindingKind<> windowsSdkMissing{"windows-sdk-missing",
    QT_TRANSLATE_NOOP("Finding", "The Windows SDK is not installed. It is optional."),
    QT_TRANSLATE_NOOP("Finding", "To compile HIP programs yourself, add it in the Visual Studio Installer.")};
inline const FindingKind<int> windowsTooOld{"windows-too-old",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "This version of Windows (build %1) is older than ROCm asks for."),
    QT_TRANSLATE_NOOP("Finding", "Tandem will try all the same. If it does not work, update to Windows 11.")};
inline const FindingKind<int> windowsVersion{"windows-version",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "Windows 11 (build %1) is supported.")};
inline const FindingKind<QString> checkDoesNotApply{"check-does-not-apply",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "The check \"%1\" was not made, because it does not apply to these GPUs or their stack.")};
inline const FindingKind<QString> checkDidNotRun{"check-did-not-run",
    //: %1 = check
    QT_TRANSLATE_NOOP("Finding", "You asked for the check \"%1\", and it did not run."),
    QT_TRANSLATE_NOOP("Finding", "Its own line says what it needs. Supply that, and ask for it again.")};
inline const FindingKind<QString> gpuNotInUse{"gpu-not-in-use",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is not among the GPUs that Tandem uses."),
    QT_TRANSLATE_NOOP("Finding", "Tick it in the Detect step, or name it with --gpus.")};
inline const FindingKind<QString> gpuNotSetUp{"gpu-not-set-up",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 has not been set up yet."),
    QT_TRANSLATE_NOOP("Finding", "Choose \"Set up this GPU\", or run \"tandem-cli setup\".")};
inline const FindingKind<QString, QString> rocmMixesUpGpus{"rocm-mixes-up-gpus",
    //: %1 = version
    QT_TRANSLATE_NOOP("Finding", "With ROCm %1, a program such as PyTorch may crash when it sees GPUs of two architectures."),
    //: %2 = other version
    QT_TRANSLATE_NOOP("Finding", "Open a terminal on one GPU for each program, or use ROCm %2 or later.")};
inline const FindingKind<Phrase> runtimeListsGpu{"runtime-lists-gpu",
    //: %1 = ROCm stack
    QT_TRANSLATE_NOOP("Finding", "%1 loads, and lists this GPU.")};
inline const FindingKind<QString> driverCannotTest{"driver-cannot-test",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Tandem could not test %1 through the AMD driver."),
    QT_TRANSLATE_NOOP("Finding", "Your apps and models may use it all the same. If they do not, update the AMD driver.")};

} // namespace tandem::kinds
// clang-format on
