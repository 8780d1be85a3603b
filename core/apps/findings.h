#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> noApps{"no-apps",
    QT_TRANSLATE_NOOP("Finding", "No app was found in the usual places."),
    QT_TRANSLATE_NOOP("Finding", "If you have one, choose “Add a folder”, or run \"tandem-cli apps add FOLDER\".")};
inline const FindingKind<QString> appRecordSkipped{"app-record-skipped",
    //: %1 = file or folder
    QT_TRANSLATE_NOOP("Finding", "An app that %1 tells of could not be read, and is left out."),
    QT_TRANSLATE_NOOP("Finding", "If you miss it, add its folder yourself.")};
inline const BadInputKind<QString> appUnknown{"app-unknown",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "\"%1\" is neither the id of one app nor a folder."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli apps\" to see the ids.")};
inline const BadInputKind<QString> venvNotFound{"venv-not-found",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 holds no Python: neither a venv nor a built-in one."),
    QT_TRANSLATE_NOOP("Finding", "Choose the app's own folder, or the one that holds pyvenv.cfg or python.exe. Some apps make theirs when they first start.")};
inline const FindingKind<QString> pythonIgnoresPackages{"python-ignores-packages",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "The Python in %1 would not load what is installed in it. Nothing was changed."),
    QT_TRANSLATE_NOOP("Finding", "Open the file there whose name ends in ._pth, and add the line \"import site\" with no # before it.")};
inline const FindingKind<QString, QString> appGone{"app-gone",
    //: %1 = app, %2 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 or its Python is no longer in %2."),
    QT_TRANSLATE_NOOP("Finding", "Attach its drive. If you have moved or deleted it, remove its shortcuts and take it off the list.")};
inline const FindingKind<QString> appDirectMlUnpinned{"app-uses-directml",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 uses DirectML, which does not follow Tandem's choice of a GPU."),
    QT_TRANSLATE_NOOP("Finding", "Choose the GPU in the app. Or repair it, which gives it a PyTorch for ROCm, and start it without its DirectML flag.")};
inline const FindingKind<QString, QString> appAdded{"app-added",
    //: %1 = app, %2 = id
    QT_TRANSLATE_NOOP("Finding", "%1 is on the list, as %2.")};
inline const FindingKind<QString> appForgotten{"app-forgotten",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 is no longer among the folders that you added. Its files stay.")};
inline const BadInputKind<QString> appNotAdded{"app-not-added",
    //: %1 = folder
    QT_TRANSLATE_NOOP("Finding", "%1 is not among the folders that you added."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli apps\" to see the ids.")};
inline const FindingKind<QString> appHasOwnEngine{"app-has-own-engine",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 brings its own engine, which Tandem leaves alone."),
    QT_TRANSLATE_NOOP("Finding", "Choose its GPUs in the app itself, in its settings for hardware.")};
inline const FindingKind<QString> appHasOwnEngineLemonade{"app-has-own-engine/lemonade",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 brings its own engine, which Tandem leaves alone."),
    QT_TRANSLATE_NOOP("Finding", "Choose a GPU for a model with \"lemonade load MODEL --llamacpp-device ROCm1 --save-options\". Its log gives each GPU's number.")};
inline const FindingKind<QString> appWithoutTorch{"app-without-torch",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 has no PyTorch yet."),
    QT_TRANSLATE_NOOP("Finding", "Repair it, which installs the one for your GPUs.")};
inline const FindingKind<QString, QString> appOnCpu{"app-on-cpu",
    //: %1 = app, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 has PyTorch %2, which is built for the processor or for NVIDIA and cannot use your GPUs."),
    QT_TRANSLATE_NOOP("Finding", "Repair it, on the Apps page or with \"tandem-cli apps repair\". You can take that back.")};
inline const FindingKind<QString, QString> appOnCpuAgain{"app-on-cpu/again",
    //: %1 = app, %2 = version
    QT_TRANSLATE_NOOP("Finding", "Since its repair, %1 has been given PyTorch %2, which cannot use your GPUs. An app's own update can do that."),
    QT_TRANSLATE_NOOP("Finding", "Repair it again, on the Apps page or with \"tandem-cli apps repair\".")};
inline const FindingKind<QString, QString, QString> appLacksKernels{"app-lacks-kernels",
    //: %1 = app, %2 = version, %3 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 has PyTorch %2, which lacks the code for %3, the GPU that it would take."),
    QT_TRANSLATE_NOOP("Finding", "Repair it, or choose another GPU for it.")};
inline const FindingKind<QString, QString, QString> appWouldUse{"app-would-use",
    //: %1 = app, %2 = version, %3 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 has PyTorch %2 with the code for %3, and would take that GPU.")};
inline const FindingKind<QString, QString, QString> appWouldUseUntried{"app-would-use/untried",
    //: %1 = app, %2 = version, %3 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 has PyTorch %2, and would take %3. Only a check can tell whether it has the code for that GPU.")};
inline const FindingKind<QString, QString, QString> appWouldUseIgpu{"app-would-use/igpu",
    //: %1 = app, %2 = version, %3 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 has PyTorch %2, and would take %3, the GPU inside the processor, although there is a card."),
    QT_TRANSLATE_NOOP("Finding", "Choose the card for it, and start it from Tandem's shortcut.")};
inline const FindingKind<QString, QString> appGpuUnknown{"app-gpu-unknown",
    //: %1 = app, %2 = version
    QT_TRANSLATE_NOOP("Finding", "%1 has PyTorch %2 for AMD's GPUs. Which one it would take is not known."),
    QT_TRANSLATE_NOOP("Finding", "Choose one for it, and start it from Tandem's shortcut.")};
inline const FindingKind<QString, QString> appUsesLayer{"app-uses-layer",
    //: %1 = app, %2 = ZLUDA or DirectML
    QT_TRANSLATE_NOOP("Finding", "%1 reaches the GPU through %2, for which its PyTorch is right as it is.")};
inline const FindingKind<QString> appZludaKept{"app-zluda-kept",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 uses ZLUDA, which would stop working with another PyTorch. Nothing was changed."),
    QT_TRANSLATE_NOOP("Finding", "To replace it all the same, run \"tandem-cli apps repair\" with --replace-zluda, and afterwards start the app without ZLUDA.")};
inline const FindingKind<QString, QString> appOverridesPin{"app-overrides-pin",
    //: %1 = app, %2 = flags or variables
    QT_TRANSLATE_NOOP("Finding", "%1 is started with %2, which can overrule the GPU that you chose."),
    QT_TRANSLATE_NOOP("Finding", "Take that out of the app's own settings, its batch file, or your arguments for it.")};
inline const FindingKind<QString, QString> appPinned{"app-pinned",
    //: %1 = shortcut, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "“%1” in the Start menu starts the app on %2.")};
inline const FindingKind<QString> appNotPinned{"app-not-pinned",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "No GPU is chosen for %1.")};
inline const FindingKind<QString> appShortcutMissing{"app-shortcut-missing",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "A shortcut for %1 is missing."),
    QT_TRANSLATE_NOOP("Finding", "Choose its GPU again, which makes the shortcut anew.")};
inline const FindingKind<QString, QString> appGpuUnplugged{"app-gpu-unplugged",
    //: %1 = app, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is to run on %2, which is not attached now."),
    QT_TRANSLATE_NOOP("Finding", "Attach it and try again, or choose another GPU on Tandem's Apps page.")};
inline const FindingKind<QString> appGpuUnlisted{"app-gpu-unlisted",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "No runtime on this PC lists %1, so an app cannot be kept to it."),
    QT_TRANSLATE_NOOP("Finding", "Ask the doctor, or run \"tandem-cli diagnose\".")};
inline const FindingKind<QString> appCannotBeChecked{"app-cannot-be-checked",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "Tandem cannot check %1, since it does not use a PyTorch for ROCm."),
    QT_TRANSLATE_NOOP("Finding", "Start it, and see what it says of its GPU.")};
inline const FindingKind<QString> appCannotStart{"app-cannot-start",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "Tandem does not know how %1 is started."),
    QT_TRANSLATE_NOOP("Finding", "Give it the arguments for its Python, such as main.py: under Options, or after -- on the command line.")};
inline const FindingKind<QString> appLauncherMissing{"app-cannot-start/launcher",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "The program that starts %1 was not found."),
    QT_TRANSLATE_NOOP("Finding", "Install that program again in its usual place, and open it once.")};
inline const BadInputKind<QString> appTakesNoArguments{"app-takes-no-arguments",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 is started by its own program or script, to which Tandem cannot pass arguments."),
    QT_TRANSLATE_NOOP("Finding", "Put them in the app's own settings.")};
inline const FindingKind<QString> appLauncherRunning{"app-launcher-running",
    //: %1 = program
    QT_TRANSLATE_NOOP("Finding", "%1 is open already, and would not take up the choice of a GPU."),
    QT_TRANSLATE_NOOP("Finding", "Close it, and start the app again.")};
inline const FindingKind<QString, QString> appStartedOnGpu{"app-started",
    //: %1 = app, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is starting, and sees only %2.")};
inline const FindingKind<QString> appStarted{"app-started/unpinned",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 is starting, and chooses its GPU itself.")};
inline const FindingKind<QString, QString> appRunsOn{"app-runs-on",
    //: %1 = app, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is running on %2.")};
inline const FindingKind<QString, QString, QString> appRunsOnOther{"app-runs-on/other",
    //: %1 = app, %2 = GPU, %3 = other GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is running on %2, and not on %3."),
    QT_TRANSLATE_NOOP("Finding", "Close it, and start it from Tandem's shortcut.")};
inline const FindingKind<QString> appRunsOnCpu{"app-runs-on-cpu",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 is running on the processor, not on a GPU."),
    QT_TRANSLATE_NOOP("Finding", "Close it, and check it.")};
inline const FindingKind<QString> appRunsUnknown{"app-runs-unknown",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 is running. Its GPU is unknown: neither the app nor Windows has said yet.")};
inline const FindingKind<Phrase> appKeepsRemedy{"app-keeps-remedy",
    //: %1 = what it does
    QT_TRANSLATE_NOOP("Finding", "Its shortcut has a remedy. %1")};
inline const BadInputKind<QString, QString> remedyUnknown{"remedy-unknown",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "There is no remedy \"%1\"."),
    //: %2 = ids
    QT_TRANSLATE_NOOP("Finding", "Name some of these with --remedies, or say none: %2.")};
inline const FindingKind<QString> remedyCannotBeKept{"remedy-cannot-be-kept",
    //: %1 = app
    QT_TRANSLATE_NOOP("Finding", "%1 is started by its own program, through which this remedy would not arrive."),
    QT_TRANSLATE_NOOP("Finding", "Make the same change in the app's own settings. For attention, ComfyUI has the argument --use-split-cross-attention.")};

} // namespace tandem::kinds
// clang-format on
