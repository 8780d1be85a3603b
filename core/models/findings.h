#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<> noModels{"no-models",
    QT_TRANSLATE_NOOP("Finding", "No GGUF model was found on this PC."),
    QT_TRANSLATE_NOOP("Finding", "Get one that fits your GPUs, or add a file of your own.")};
inline const BadInputKind<QString> modelForeign{"model-foreign",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is not a GGUF file."),
    QT_TRANSLATE_NOOP("Finding", "Choose a language model whose name ends in .gguf. Safetensors and other formats must be converted first.")};
inline const BadInputKind<QString> modelCut{"model-cut",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is cut short."),
    QT_TRANSLATE_NOOP("Finding", "Download it again.")};
inline const BadInputKind<QString> modelMalformed{"model-malformed",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is damaged, or is not a GGUF file that llama.cpp could read."),
    QT_TRANSLATE_NOOP("Finding", "Download it again, from a source that you trust.")};
inline const BadInputKind<QString> modelNotForChat{"model-not-for-chat",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 holds no model that writes text. It may be for pictures or for embeddings."),
    QT_TRANSLATE_NOOP("Finding", "Choose a language model.")};
inline const BadInputKind<QString> modelLaterPart{"model-parts",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is a later part of a model that is split into several files."),
    QT_TRANSLATE_NOOP("Finding", "Choose the first, whose name has 00001-of in it.")};
inline const BadInputKind<QString, int> modelPartsMisnamed{"model-parts/misnamed",
    //: %1 = file, %2 = number
    QT_TRANSLATE_NOOP("Finding", "By its header, the model of %1 is in %2 files, and its name does not say so."),
    QT_TRANSLATE_NOOP("Finding", "Give the files the names that they were published under.")};
inline const BadInputKind<QString> modelUnknown{"model-unknown",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "\"%1\" is neither the id of one model nor a file."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli models\" to see the ids.")};
inline const FindingKind<QString, QString> modelAdded{"model-added",
    //: %1 = model, %2 = id
    QT_TRANSLATE_NOOP("Finding", "%1 is on the list, as %2.")};
inline const FindingKind<QString> modelForgotten{"model-forgotten",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is off the list. The file stays.")};
inline const FindingKind<QString> modelDeleted{"model-deleted",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is deleted.")};
inline const FindingKind<QString> modelNotTandems{"model-not-tandems",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "Tandem did not download %1, so it does not delete it."),
    QT_TRANSLATE_NOOP("Finding", "Remove it in the program that it belongs to.")};
inline const BadInputKind<QString> modelNameInvalid{"model-name-invalid",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "\"%1\" is not the name of a model on Hugging Face."),
    QT_TRANSLATE_NOOP("Finding", "Write it like Qwen/Qwen3-8B-GGUF:Q4_K_M, or paste the address of its page.")};
inline const FindingKind<QString> modelNotOnHub{"model-not-found",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "Hugging Face has no %1, or it is private."),
    QT_TRANSLATE_NOOP("Finding", "Check the spelling. For a private model, put your token in the variable HF_TOKEN.")};
inline const FindingKind<QString> modelNotInRepository{"model-not-found/file",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "No whole GGUF model fits the name %1."),
    QT_TRANSLATE_NOOP("Finding", "Name a repository that has GGUF files, and after a colon one of its quantisations.")};
inline const FindingKind<QString> modelGated{"model-gated",
    //: %1 = name
    QT_TRANSLATE_NOOP("Finding", "%1 is given only to those who have accepted its terms."),
    QT_TRANSLATE_NOOP("Finding", "Accept them on its page at huggingface.co, and put your token in the variable HF_TOKEN. Tandem sends the token to no mirror.")};
inline const FindingKind<QString> modelWithoutHash{"model-without-hash",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "The server gives no SHA-256 for %1, so Tandem could not check the download."),
    QT_TRANSLATE_NOOP("Finding", "Clear HF_ENDPOINT, or download the file yourself and add it.")};
inline const FindingKind<QString> hubUnreachable{"hub-unreachable",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "%1 did not answer as Hugging Face does."),
    QT_TRANSLATE_NOOP("Finding", "Check your connection, and try again. The variable HF_ENDPOINT can name a mirror.")};
inline const FindingKind<QString> modelInTheWay{"model-in-the-way",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is there already, and Tandem did not download it."),
    QT_TRANSLATE_NOOP("Finding", "Add it as it is, or move it away.")};
inline const FindingKind<Bytes, QString, Bytes> diskFullForModel{"disk-full/model",
    //: %1 = size, %2 = folder, %3 = room
    QT_TRANSLATE_NOOP("Finding", "The download takes %1, and the drive of %2 has only %3 free."),
    QT_TRANSLATE_NOOP("Finding", "Free some space there, or choose a smaller model.")};
inline const FindingKind<QString, QString> engineInstalled{"llama-installed",
    //: %1 = build, %2 = Vulkan or ROCm
    QT_TRANSLATE_NOOP("Finding", "llama.cpp %1 for %2 is ready.")};
inline const FindingKind<> engineMissing{"llama-missing",
    QT_TRANSLATE_NOOP("Finding", "Tandem's llama.cpp is not on this PC."),
    QT_TRANSLATE_NOOP("Finding", "Tune a model, which fetches it.")};
inline const FindingKind<QString> engineLeftOut{"llama-missing/one",
    //: %1 = Vulkan or ROCm
    QT_TRANSLATE_NOOP("Finding", "llama.cpp for %1 is not installed, so Tandem does not use it."),
    QT_TRANSLATE_NOOP("Finding", "Check that the drive has room, and that no antivirus removes it. Each tuning offers it again.")};
inline const FindingKind<QString> engineFails{"llama-fails",
    //: %1 = Vulkan or ROCm
    QT_TRANSLATE_NOOP("Finding", "llama.cpp for %1 does not start."),
    QT_TRANSLATE_NOOP("Finding", "Update the AMD driver. Its last lines may say more.")};
inline const FindingKind<QString> engineLacksRuntime{"llama-fails/runtime",
    //: %1 = Vulkan or ROCm
    QT_TRANSLATE_NOOP("Finding", "llama.cpp for %1 lacks a DLL."),
    QT_TRANSLATE_NOOP("Finding", "Install the Visual C++ redistributable with \"tandem-cli get vc-runtime\", and the AMD driver.")};
inline const FindingKind<QString> engineSeesNoGpu{"llama-sees-no-gpu",
    //: %1 = Vulkan or ROCm
    QT_TRANSLATE_NOOP("Finding", "llama.cpp for %1 lists no GPU, so Tandem does not use it."),
    QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli diagnose\", which checks the driver and ROCm.")};
inline const FindingKind<Bytes, QString> gpuCrowded{"gpu-crowded",
    //: %1 = size, %2 = GPU
    QT_TRANSLATE_NOOP("Finding", "Other programs hold %1 of the memory of %2, so the model may run slowly."),
    QT_TRANSLATE_NOOP("Finding", "Close them. If they were open while you tuned the model, tune it again.")};
inline const FindingKind<QString> modelWithoutTemplate{"model-without-template",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "The file of %1 does not say how a chat is laid out for it, so its answers may be poor."),
    QT_TRANSLATE_NOOP("Finding", "Get a version for chatting from Hugging Face. Its name often has Instruct in it.")};
inline const FindingKind<QString, Bytes> modelTooLarge{"model-too-large",
    //: %1 = model, %2 = size
    QT_TRANSLATE_NOOP("Finding", "%1 needs about %2, which is more than the GPUs and the system have free together."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs that use the GPUs, or choose a smaller model or quantisation.")};
inline const FindingKind<QString> modelNotLoaded{"model-not-loaded",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "llama.cpp ended as it loaded %1."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs that use the GPUs. Its last lines say why.")};
inline const FindingKind<QString> modelLoadStalled{"model-not-loaded/stalled",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "llama.cpp did not load %1 in the time allowed."),
    QT_TRANSLATE_NOOP("Finding", "Close other programs, and keep the model on a fast drive.")};
inline const FindingKind<QString> modelBadReply{"model-bad-reply",
    //: %1 = address
    QT_TRANSLATE_NOOP("Finding", "The model's server at %1 gave no answer that Tandem can use."),
    QT_TRANSLATE_NOOP("Finding", "Try again. If the server has ended, start it again.")};
inline const FindingKind<int> modelPortBusy{"model-port-busy",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "Another program uses port %1."),
    QT_TRANSLATE_NOOP("Finding", "Close it, or choose another port with --port.")};
inline const FindingKind<> tuningBesideServer{"tuning-beside-server",
    QT_TRANSLATE_NOOP("Finding", "A model is being served, and holds the memory that tuning needs."),
    QT_TRANSLATE_NOOP("Finding", "Stop serving first, on the Models page or with \"tandem-cli models stop\".")};
inline const FindingKind<Decimal, int> tunedFaster{"tuned",
    //: %1 = speed, %2 = gain
    QT_TRANSLATE_NOOP("Finding", "The fastest right way writes %1 tokens a second, and is %2% faster than llama.cpp's own.")};
inline const FindingKind<Decimal> tunedLikeDefault{"tuned/like-default",
    //: %1 = speed
    QT_TRANSLATE_NOOP("Finding", "The chosen way writes %1 tokens a second. Nothing was clearly faster than llama.cpp's own.")};
inline const FindingKind<Decimal> tunedWithoutDefault{"tuned/without-default",
    //: %1 = speed
    QT_TRANSLATE_NOOP("Finding", "The chosen way writes %1 tokens a second. llama.cpp's own did not run, or was wrong.")};
inline const FindingKind<int> tuningRejected{"tuning-rejected",
    //: %1 = number
    QT_TRANSLATE_NOOP("Finding", "Ways that gave wrong answers, and were left out: %1."),
    QT_TRANSLATE_NOOP("Finding", "They would have written nonsense with no error. Use the chosen way, and tune again after an update.")};
inline const FindingKind<> tuningNotVerified{"tuning-not-verified",
    QT_TRANSLATE_NOOP("Finding", "The chosen way is not verified: no other way ran and agreed with it."),
    QT_TRANSLATE_NOOP("Finding", "Read its answers with care.")};
inline const FindingKind<> tuningFoundNone{"tuning-found-none",
    QT_TRANSLATE_NOOP("Finding", "No way to run this model on a GPU worked."),
    QT_TRANSLATE_NOOP("Finding", "The last lines may say why. Some of Ollama's models run only in Ollama; Hugging Face has most of them for llama.cpp.")};
inline const FindingKind<QString, QString> modelNotTuned{"model-not-tuned",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "%1 is not tuned for this PC's GPUs and drivers as they are now."),
    //: %2 = id
    QT_TRANSLATE_NOOP("Finding", "Tune it, on the Models page or with \"tandem-cli models tune %2\".")};
inline const FindingKind<QString, QString, QString> modelServed{"model-served",
    //: %1 = model, %2 = address, %3 = file
    QT_TRANSLATE_NOOP("Finding", "%1 is served at %2. Its key is in %3.")};
inline const FindingKind<QString> modelLanded{"model-landed",
    //: %1 = devices
    QT_TRANSLATE_NOOP("Finding", "Its weights are here: %1.")};
inline const FindingKind<> modelNotServed{"model-not-served",
    QT_TRANSLATE_NOOP("Finding", "No model is being served.")};
inline const FindingKind<QString> modelServerEnded{"model-server-ended",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "The server of %1 is not running."),
    QT_TRANSLATE_NOOP("Finding", "Start it again, on the Models page or with \"tandem-cli models resume\".")};
inline const FindingKind<QString> modelServerStays{"model-server-stays",
    //: %1 = model
    QT_TRANSLATE_NOOP("Finding", "The server of %1 could not be stopped."),
    QT_TRANSLATE_NOOP("Finding", "End tandem-llama in Task Manager.")};
inline const FindingKind<> modelServerOpen{"model-server-open",
    QT_TRANSLATE_NOOP("Finding", "The server answered without its key, so Tandem stopped it."),
    QT_TRANSLATE_NOOP("Finding", "Look for a config.ini of llama.cpp's in AppData or ProgramData, and take it away.")};
inline const FindingKind<> modelNotAsAdministrator{"model-not-as-administrator",
    QT_TRANSLATE_NOOP("Finding", "Tandem is running as an administrator, and will not give a server those rights."),
    QT_TRANSLATE_NOOP("Finding", "Start Tandem in the usual way.")};

} // namespace tandem::kinds
// clang-format on
