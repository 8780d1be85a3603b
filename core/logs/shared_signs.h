#pragma once

#include "core/logs/rule.h"

namespace tandem::logs {

/// The signs that rules of several subjects use.
struct SharedSigns {
    Sign windows;     ///< The line itself comes from Windows. A prompt before it may have been added later.
    Sign linuxPaths;  ///< Likewise from Linux.
    Sign amd;         ///< An AMD GPU is there, or is wanted.
    Sign noDevice;    ///< HIP says that it has no GPU.
    Sign mask;        ///< The user has given a visibility variable a value.
    Sign askedForGpu; ///< The user has typed PyTorch's question for one.
    Sign bareFalse;
    Sign currentDevice; ///< llama.cpp says which GPU failed.
    Sign ollamaOnCpu;
    Sign ollamaResult; ///< What Ollama's search for GPUs came to.
};

[[nodiscard]] const SharedSigns &shared();

/// Ollama tries each GPU in a process of its own. One that dies does no harm if another GPU is left.
[[nodiscard]] Condition isNoProbe();
/// Ollama's search, which is under way at the proof's line, ends without a GPU; or with one.
[[nodiscard]] Condition ollamaEndsOnCpu();
[[nodiscard]] Condition ollamaEndsOnGpu();

/// The first group of the pattern in a hit's line.
[[nodiscard]] QString captured(const QRegularExpression &pattern, const Hit &hit);

} // namespace tandem::logs
