#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> ollamaElsewhere{"ollama-elsewhere",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "OLLAMA_HOST is %1, which is not this PC's own loopback address, so Tandem does not contact it."),
    QT_TRANSLATE_NOOP("Finding", "If Ollama is on this PC, start its app, or remove OLLAMA_HOST.")};
inline const FindingKind<> ollamaElsewhereAccount{"ollama-elsewhere/account",
    QT_TRANSLATE_NOOP("Finding", "OLLAMA_HOST holds a name and a password, so Tandem does not contact that server."),
    QT_TRANSLATE_NOOP("Finding", "To have Tandem manage an Ollama on this PC, remove that variable.")};
inline const FindingKind<> ollamaNoLog{"ollama-no-log",
    QT_TRANSLATE_NOOP("Finding", "This server was not started by the Ollama app, so Tandem cannot read its log, and does not know its GPUs or settings.")};
inline const FindingKind<QString> ollamaNotAnswering{"ollama-not-answering",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "Ollama does not answer at %1. It may still be looking for GPUs, which can take a few minutes."),
    QT_TRANSLATE_NOOP("Finding", "Wait, and check again. If it stays silent, quit Ollama and start it again.")};
inline const FindingKind<QString> ollamaNotInstalled{"ollama-not-installed",
    QT_TRANSLATE_NOOP("Finding", "Ollama is not installed."),
    //: %1 = link
    QT_TRANSLATE_NOOP("Finding", "Get it from %1, and check again.")};
inline const FindingKind<> ollamaNotRunning{"ollama-not-running",
    QT_TRANSLATE_NOOP("Finding", "Ollama is installed, but not running."),
    QT_TRANSLATE_NOOP("Finding", "Start Ollama, and check again.")};
inline const FindingKind<> ollamaOpenToNetwork{"ollama-open-to-network",
    QT_TRANSLATE_NOOP("Finding", "Other computers can reach this Ollama, and it asks nobody for a password. Tandem did not set this."),
    QT_TRANSLATE_NOOP("Finding", "If you do not want that, turn off network exposure in Ollama's settings, and check OLLAMA_HOST.")};
inline const FindingKind<QString> ollamaPortBusy{"ollama-port-busy",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "Another program is using Ollama's address, %1."),
    QT_TRANSLATE_NOOP("Finding", "Close that program, or give Ollama another port in OLLAMA_HOST.")};
inline const FindingKind<QString, QString> ollamaRunning{"ollama-running",
    //: %1 = version, %2 = address
    QT_TRANSLATE_NOOP("Finding", "Ollama %1 is running at %2.")};
inline const FindingKind<> ollamaServerDied{"ollama-server-died",
    QT_TRANSLATE_NOOP("Finding", "Ollama's server ended instead of starting."),
    QT_TRANSLATE_NOOP("Finding", "Read its last words in the details. Updating or reinstalling Ollama often helps.")};
inline const FindingKind<> ollamaCpuFallbackState{"ollama-cpu-fallback/state",
    QT_TRANSLATE_NOOP("Finding", "Ollama found no GPU that it can use, so every model runs slowly on the CPU."),
    QT_TRANSLATE_NOOP("Finding", "Update Ollama and the AMD driver, and restart Ollama. With OLLAMA_DEBUG=2, its log shows why.")};
inline const FindingKind<QString, QString, Bytes> ollamaGpuAdmitted{"ollama-gpu-admitted",
    //: %1 = GPU, %2 = backend, %3 = size
    QT_TRANSLATE_NOOP("Finding", "Ollama uses %1 through %2, with %3 free.")};
inline const FindingKind<QString> ollamaGpuLeftOut{"ollama-gpu-left-out",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Ollama does not list %1, and its log does not say why."),
    QT_TRANSLATE_NOOP("Finding", "Restart Ollama: it looks for GPUs only when it starts. With OLLAMA_DEBUG=1, its log also names a GPU that failed to start.")};
inline const FindingKind<QString, QString> ollamaGpuLeftOutLibrary{"ollama-gpu-left-out/library",
    //: %1 = GPU, %2 = library
    QT_TRANSLATE_NOOP("Finding", "Ollama does not list %1, and OLLAMA_LLM_LIBRARY is set, which allows it only \"%2\"."),
    QT_TRANSLATE_NOOP("Finding", "Remove that variable, and restart Ollama.")};
inline const FindingKind<QString> ollamaGpuOnVulkan{"ollama-gpu-on-vulkan",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Ollama uses %1 through Vulkan, and its log does not say why not through ROCm."),
    QT_TRANSLATE_NOOP("Finding", "If it is slow, set OLLAMA_DEBUG=1 and restart Ollama. Its log then names a GPU that failed to start.")};
inline const FindingKind<QString> ollamaGpuLeftOutDriver{"ollama-gpu-left-out/driver",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Ollama left out %1, because the AMD driver is too old for it."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver, and restart Ollama.")};
inline const FindingKind<QString> ollamaGpuLeftOutFailed{"ollama-gpu-left-out/failed",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Ollama left out %1, because its first test of that GPU failed."),
    QT_TRANSLATE_NOOP("Finding", "Update Ollama and the AMD driver, and restart Ollama.")};
inline const FindingKind<QString, QString> ollamaGpuLeftOutHidden{"ollama-gpu-left-out/hidden",
    //: %1 = GPU, %2 = variable
    QT_TRANSLATE_NOOP("Finding", "Ollama does not list %1, and %2 is set, which hides GPUs from it."),
    QT_TRANSLATE_NOOP("Finding", "Turn on Tandem's Ollama toggle, which corrects HIP_VISIBLE_DEVICES. Remove any other such variable yourself.")};
inline const FindingKind<QString> ollamaGpuLeftOutIntegrated{"ollama-gpu-left-out/integrated",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Ollama left out %1, as it does most iGPUs unless it is told otherwise."),
    QT_TRANSLATE_NOOP("Finding", "Turn on Tandem's Ollama toggle to admit it.")};
inline const FindingKind<QString, QString> ollamaGpuLeftOutKernels{"ollama-gpu-left-out/kernels",
    //: %1 = GPU, %2 = target
    QT_TRANSLATE_NOOP("Finding", "Ollama left out %1, because its own ROCm has no kernels for %2."),
    QT_TRANSLATE_NOOP("Finding", "Update Ollama, or set OLLAMA_VULKAN=1 so that it can use this GPU through Vulkan.")};
inline const FindingKind<QString> ollamaIgpuDroppedState{"ollama-igpu-dropped/state",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Ollama left out %1 because it is an iGPU, and has no other, so every model runs on the CPU."),
    QT_TRANSLATE_NOOP("Finding", "Turn on Tandem's Ollama toggle, which sets OLLAMA_IGPU_ENABLE=1 and restarts Ollama.")};
inline const FindingKind<QString> ollamaModelEvictedProof{"ollama-model-evicted/proof",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Ollama unloaded %1 to make room, so the models cannot answer at once."),
    QT_TRANSLATE_NOOP("Finding", "Turn on Tandem's Ollama toggle, and pin each model to a GPU. If they are pinned, choose smaller models or a shorter context.")};
inline const FindingKind<> ollamaModelEvictedState{"ollama-model-evicted/state",
    QT_TRANSLATE_NOOP("Finding", "Ollama is limited to one loaded model, so using a second one unloads the first."),
    QT_TRANSLATE_NOOP("Finding", "Turn on Tandem's Ollama toggle, which raises the limit to two.")};
inline const FindingKind<Bytes, Bytes> ollamaModelEvictedStateMemory{"ollama-model-evicted/state-memory",
    //: %1 = size, %2 = other size
    QT_TRANSLATE_NOOP("Finding", "Even your two smallest models, which need %1 and %2, do not fit in the GPUs together, so each unloads the other."),
    QT_TRANSLATE_NOOP("Finding", "Shorten the context length, or choose a smaller model. An iGPU can use no more than the free system memory.")};
inline const FindingKind<> ollamaSpreads{"ollama-spreads",
    QT_TRANSLATE_NOOP("Finding", "OLLAMA_SCHED_SPREAD is on, so Ollama spreads a model that is not pinned over all GPUs."),
    QT_TRANSLATE_NOOP("Finding", "Remove that variable to keep each model on one GPU.")};
inline const FindingKind<QString> ollamaBadReply{"ollama-bad-reply",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "The answer from %1 is not one that Ollama gives."),
    QT_TRANSLATE_NOOP("Finding", "Check that no other program is using that address, and restart Ollama.")};
inline const FindingKind<QString> ollamaError{"ollama-error",
    //: %1 = reason
    QT_TRANSLATE_NOOP("Finding", "Ollama reported an error: %1"),
    QT_TRANSLATE_NOOP("Finding", "Try again. Ollama's own log may say more.")};
inline const FindingKind<QString, int> ollamaStalled{"ollama-stalled",
    //: %1 = address, %2 = number
    QT_TRANSLATE_NOOP("Finding", "Ollama at %1 gave no answer for %2 seconds."),
    QT_TRANSLATE_NOOP("Finding", "Restart Ollama, and try again. If a large model needs longer to load, raise OLLAMA_LOAD_TIMEOUT.")};
inline const FindingKind<QString> ollamaUnreachable{"ollama-unreachable",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "The connection to Ollama at %1 failed, so its server has probably ended."),
    QT_TRANSLATE_NOOP("Finding", "Start Ollama, and try again.")};
inline const FindingKind<> ollamaConfirmed{"ollama-confirmed",
    QT_TRANSLATE_NOOP("Finding", "Ollama's own log shows that the settings are in force.")};
inline const FindingKind<> ollamaConfirmedCancelled{"ollama-confirmed/cancelled",
    QT_TRANSLATE_NOOP("Finding", "Ollama is starting again. Tandem did not wait to confirm its settings.")};
inline const FindingKind<> ollamaConfirmedNoLog{"ollama-confirmed/no-log",
    QT_TRANSLATE_NOOP("Finding", "The settings are stored, but without Ollama's log Tandem cannot confirm that they are in force.")};
inline const FindingKind<> ollamaConfirmedStopped{"ollama-confirmed/stopped",
    QT_TRANSLATE_NOOP("Finding", "The settings are stored, and apply when Ollama next starts. It is not running, so they are not confirmed.")};
inline const FindingKind<QString> ollamaInUse{"ollama-in-use",
    //: %1 = models
    QT_TRANSLATE_NOOP("Finding", "Ollama has loaded %1 in the meantime, and this would unload it. Nothing was changed."),
    QT_TRANSLATE_NOOP("Finding", "Try again when that model is no longer needed.")};
inline const FindingKind<> ollamaNotAsAdministrator{"ollama-not-as-administrator",
    QT_TRANSLATE_NOOP("Finding", "Tandem is running as an administrator, and will not give Ollama those rights."),
    QT_TRANSLATE_NOOP("Finding", "Start Tandem again in the ordinary way.")};
inline const FindingKind<> ollamaNotStopped{"ollama-not-stopped",
    QT_TRANSLATE_NOOP("Finding", "Ollama could not be stopped."),
    QT_TRANSLATE_NOOP("Finding", "Quit it from its icon beside the clock, and try again.")};
inline const FindingKind<> ollamaOff{"ollama-off",
    QT_TRANSLATE_NOOP("Finding", "The Ollama toggle is off: none of Tandem's settings for it are stored.")};
inline const FindingKind<> ollamaOn{"ollama-on",
    QT_TRANSLATE_NOOP("Finding", "The Ollama toggle is on.")};
inline const FindingKind<> ollamaRestartByHand{"ollama-restart-by-hand",
    QT_TRANSLATE_NOOP("Finding", "This server was not started by the Ollama app, so Tandem leaves it running with its old settings."),
    QT_TRANSLATE_NOOP("Finding", "Stop it, and start it again from a new terminal.")};
inline const FindingKind<> ollamaRestartByHandAdministrator{"ollama-restart-by-hand/administrator",
    QT_TRANSLATE_NOOP("Finding", "Tandem is running as an administrator, so it did not restart Ollama, which still has its old settings."),
    QT_TRANSLATE_NOOP("Finding", "Quit Ollama from its icon beside the clock, and start it again.")};
inline const FindingKind<QString> ollamaSettingNotInForce{"ollama-setting-not-in-force",
    //: %1 = variable
    QT_TRANSLATE_NOOP("Finding", "The running Ollama has another value of %1 than the one that is stored."),
    QT_TRANSLATE_NOOP("Finding", "Apply the toggle again, or quit Ollama and start it from the Start menu.")};
inline const FindingKind<> ollamaTrayEnded{"ollama-tray-ended",
    QT_TRANSLATE_NOOP("Finding", "The Ollama app did not quit when asked, so Tandem ended it.")};
inline const FindingKind<int> ollamaTrayOverrides{"ollama-tray-overrides",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "Ollama uses a context length of %1, not the stored one. The Context length setting of the Ollama app overrides OLLAMA_CONTEXT_LENGTH."),
    QT_TRANSLATE_NOOP("Finding", "Change it in Ollama's settings if models no longer fit. If you have not set it there, restart Ollama.")};
inline const FindingKind<QString> ollamaWillUnload{"ollama-will-unload",
    //: %1 = models
    QT_TRANSLATE_NOOP("Finding", "Ollama has these models loaded: %1. They will be unloaded, and any answer under way will be cut off.")};
inline const FindingKind<QString> ollamaGpuNotChosen{"ollama-gpu-not-chosen",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 is not one of the GPUs that you chose."),
    QT_TRANSLATE_NOOP("Finding", "Tick it in the Detect step, or name it in --gpus.")};
inline const FindingKind<QString> ollamaGpuUnusable{"ollama-gpu-unusable",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Neither HIP nor Ollama lists %1, so no server can be given that GPU."),
    QT_TRANSLATE_NOOP("Finding", "Check its driver with Validate.")};
inline const FindingKind<QString> ollamaModelKept{"ollama-model-kept",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "%1 has been replaced since Tandem created it, so it is left as it is.")};
inline const FindingKind<QString, QString> ollamaModelKeptLast{"ollama-model-kept/last",
    //: %1 = model, %2 = other model
    QT_TRANSLATE_NOOP("Finding", "%1 is kept, because %2 is gone, and removing it would delete the last copy of their weights."),
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "If you no longer want it, remove it with \"ollama rm %1\".")};
inline const FindingKind<QString> ollamaModelLeft{"ollama-model-left",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "%1, which Tandem created, is still there, because only a running Ollama can remove it."),
    QT_TRANSLATE_NOOP("Finding", "Start Ollama, and then run \"tandem-cli ollama off\" or Roll back once more.")};
inline const FindingKind<QString> ollamaModelLeftTest{"ollama-model-left/test",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "The test model %1 may still be there, because Ollama did not answer."),
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Run the test again, or remove it with \"ollama rm %1\".")};
inline const FindingKind<QString> ollamaModelRemoved{"ollama-model-removed",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "The model %1, which Tandem had created, was removed.")};
inline const FindingKind<QString, QString, Bytes, Bytes> ollamaModelTooBig{"ollama-model-too-big",
    //: %1 = model, %2 = GPU, %3 = size, %4 = other size
    QT_TRANSLATE_NOOP("Finding", "%1 needs about %3, and %2 has %4 free. What does not fit will run on the CPU, which is much slower."),
    QT_TRANSLATE_NOOP("Finding", "Choose a GPU with more memory, a smaller model or a shorter context.")};
inline const FindingKind<QString, QString, int, int> ollamaContextShorter{"ollama-context-shorter",
    //: %1 = model, %2 = GPU, %3 = number, %4 = other number
    QT_TRANSLATE_NOOP("Finding", "To fit %2, the pinned %1 gets a context of %3 tokens instead of %4. Used without the pin, the model keeps its context."),
    QT_TRANSLATE_NOOP("Finding", "If your chats are longer than that, choose a GPU with more memory.")};
inline const FindingKind<QString> ollamaContextFixed{"ollama-context-fixed",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "The toggle has stored a context length of %1 tokens, which limits every model."),
    QT_TRANSLATE_NOOP("Finding", "Apply the toggle again, or run \"tandem-cli ollama on\".")};
inline const BadInputKind<QString> ollamaModelUnknown{"ollama-model-unknown",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Ollama has no model called \"%1\"."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli ollama status\" to list the models that can be pinned.")};
inline const FindingKind<QString> ollamaNameTaken{"ollama-name-taken",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "You already have a model called %1, and Tandem will not replace it."),
    QT_TRANSLATE_NOOP("Finding", "Rename or remove that model, and pin again.")};
inline const FindingKind<int, int> ollamaNoFreePort{"ollama-no-free-port",
    //: %1 = number, %2 = other number
    QT_TRANSLATE_NOOP("Finding", "No port from %1 to %2 is free for a server."),
    QT_TRANSLATE_NOOP("Finding", "Close the programs that use them, and try again.")};
inline const BadInputKind<QString> ollamaNotPinned{"ollama-not-pinned",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "%1 is not pinned."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli ollama status\" to list the pins.")};
inline const FindingKind<QString, QString> ollamaPinGpuAbsent{"ollama-pin-gpu-absent",
    //: %1 = model, %2 = address
    QT_TRANSLATE_NOOP("Finding", "%1 is pinned to the GPU at %2, which is not attached."),
    QT_TRANSLATE_NOOP("Finding", "Attach it and restart Ollama, or take the pin away.")};
inline const FindingKind<QString, QString> ollamaPinMissed{"ollama-pin-missed",
    //: %1 = model, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "Ollama does not put %1 on %2."),
    QT_TRANSLATE_NOOP("Finding", "Restart Ollama so that it looks for GPUs again, and pin the model once more.")};
inline const FindingKind<QString> ollamaPinModelGone{"ollama-pin-model-gone",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "%1 is pinned, but no longer installed."),
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Download it again, or run \"tandem-cli ollama unpin %1\".")};
inline const FindingKind<QString, QString, QString> ollamaPinOnCpu{"ollama-pin-on-cpu",
    //: %1 = model, %2 = GPU, %3 = address
    QT_TRANSLATE_NOOP("Finding", "The server at %3 could not use %2, so %1 runs on the CPU there."),
    QT_TRANSLATE_NOOP("Finding", "Update Ollama and the AMD driver, and pin the model again.")};
inline const FindingKind<QString, QString> ollamaPinStale{"ollama-pin-stale",
    //: %1 = model, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "The pin of %1 to %2 does not hold now. That happens after a restart of the PC, a new order of the GPUs, or an update of Ollama or of the model."),
    QT_TRANSLATE_NOOP("Finding", "Apply the toggle again, or run \"tandem-cli ollama on\".")};
inline const FindingKind<QString, QString> ollamaPinStaleContext{"ollama-pin-stale/context",
    //: %1 = model, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "The pin of %1 to %2 was made for another context length than the one in force now."),
    QT_TRANSLATE_NOOP("Finding", "Apply the toggle again, or run \"tandem-cli ollama on\".")};
inline const FindingKind<QString, QString, Bytes> ollamaPinStaleMemory{"ollama-pin-stale/memory",
    //: %1 = model, %2 = GPU, %3 = size
    QT_TRANSLATE_NOOP("Finding", "Loading %1 on %2 would unload your other models, because only %3 of system memory is free."),
    QT_TRANSLATE_NOOP("Finding", "Apply the toggle again, or run \"tandem-cli ollama on\". That gives this GPU a server of its own.")};
inline const FindingKind<QString, QString> ollamaPinWaits{"ollama-pin-waits",
    //: %1 = model, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "The pin of %1 to %2 can be checked only while Ollama is running.")};
inline const FindingKind<QString, QString, QString> ollamaPinned{"ollama-pinned",
    //: %1 = model, %2 = GPU, %3 = pinned model
    QT_TRANSLATE_NOOP("Finding", "%1 is pinned to %2. In any Ollama client, choose the model %3.")};
inline const FindingKind<QString, QString, QString> ollamaPinUnproven{"ollama-pin-unproven",
    //: %1 = model, %2 = GPU, %3 = address
    QT_TRANSLATE_NOOP("Finding", "%1 has a server of its own at %3, but Ollama does not say which of your %2 cards that one uses."),
    QT_TRANSLATE_NOOP("Finding", "Run the proof, which also reads each GPU's memory.")};
inline const FindingKind<> ollamaSignInStale{"ollama-sign-in-stale",
    QT_TRANSLATE_NOOP("Finding", "The script that starts the GPUs' own servers when you sign in is missing or out of date."),
    QT_TRANSLATE_NOOP("Finding", "Tick that choice on the Ollama page, or run \"tandem-cli ollama on\".")};
inline const FindingKind<> ollamaStartsAtSignIn{"ollama-starts-at-sign-in",
    QT_TRANSLATE_NOOP("Finding", "A script in your Startup folder starts the GPUs' own servers again each time you sign in."),
    QT_TRANSLATE_NOOP("Finding", "To do without it, untick that choice on the Ollama page, or run \"tandem-cli ollama on --at-sign-in no\".")};
inline const FindingKind<QString, QString, QString> ollamaPinnedServer{"ollama-pinned/server",
    //: %1 = model, %2 = GPU, %3 = address
    QT_TRANSLATE_NOOP("Finding", "%1 is pinned to %2, which has a server of its own. Point your Ollama client at %3.")};
inline const FindingKind<> ollamaProgramMissing{"ollama-program-missing",
    QT_TRANSLATE_NOOP("Finding", "Pinning needs a server for each GPU here, but Tandem cannot find Ollama's program to start one."),
    QT_TRANSLATE_NOOP("Finding", "Put the folder of ollama.exe on your Path.")};
inline const FindingKind<QString, QString> ollamaSameWeights{"ollama-same-weights",
    //: %1 = model, %2 = other model
    QT_TRANSLATE_NOOP("Finding", "%1 and %2 share their weights, so Ollama can load only one of them at a time.")};
inline const FindingKind<QString> ollamaServerStopped{"ollama-server-stopped",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "The server that Tandem had started at %1 was stopped.")};
inline const FindingKind<> ollamaTurnOnFirst{"ollama-turn-on-first",
    QT_TRANSLATE_NOOP("Finding", "HIP_VISIBLE_DEVICES hides a GPU from Ollama, so Tandem cannot yet tell how to pin a model."),
    QT_TRANSLATE_NOOP("Finding", "Turn the toggle on first, which corrects that, and then pin the model.")};
inline const FindingKind<> ollamaAnswersRight{"ollama-answers-right",
    QT_TRANSLATE_NOOP("Finding", "Tandem's own test models gave the known answer.")};
inline const FindingKind<QString> ollamaGpuShared{"ollama-gpu-shared",
    //: %1 = GPU
    QT_TRANSLATE_NOOP("Finding", "Two of the models share %1, because nothing tells Ollama otherwise."),
    QT_TRANSLATE_NOOP("Finding", "Pin each model to a GPU of its own.")};
inline const FindingKind<QString, int> ollamaPartlyOnCpu{"ollama-partly-on-cpu",
    //: %1 = model, %2 = number
    QT_TRANSLATE_NOOP("Finding", "%2% of %1 did not fit in the GPU, and runs on the CPU."),
    QT_TRANSLATE_NOOP("Finding", "Choose a GPU with more memory, a smaller model or a shorter context.")};
inline const FindingKind<QString, QString> ollamaPlaced{"ollama-placed",
    //: %1 = model, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "%1 runs on %2.")};
inline const FindingKind<QString> ollamaPlacedCpu{"ollama-placed/cpu",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "%1 runs on the CPU.")};
inline const FindingKind<QString> ollamaPlacedUnknown{"ollama-placed/unknown",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Neither Ollama's log nor Windows' counters settle which GPU runs %1.")};
inline const FindingKind<> ollamaTogether{"ollama-together",
    QT_TRANSLATE_NOOP("Finding", "The models stayed loaded, and answered at the same time.")};
inline const FindingKind<QString> ollamaWrongAnswer{"ollama-wrong-answer",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "%1 gave a wrong answer, or none."),
    QT_TRANSLATE_NOOP("Finding", "Update Ollama and the AMD driver, and run Validate to check the GPU itself.")};
inline const FindingKind<QString> ollamaPulled{"ollama-pulled",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Ollama has %1 now.")};
inline const FindingKind<QString> ollamaLacksModel{"model-not-found/ollama",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Ollama's library has no %1."),
    QT_TRANSLATE_NOOP("Finding", "Look its name up at https://ollama.com/library.")};
inline const FindingKind<> diskFullOllama{"disk-full/ollama",
    QT_TRANSLATE_NOOP("Finding", "The drive that holds Ollama's models is full."),
    QT_TRANSLATE_NOOP("Finding", "Free some space there, and download again; it goes on where it stopped.")};

} // namespace tandem::kinds
// clang-format on
