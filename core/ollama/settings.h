#pragma once

#include "core/ollama/state.h"

namespace tandem::ollama {

/// The GPU's HIP index with no mask set. The driver's runtime, which Ollama prefers too, is asked first.
[[nodiscard]] std::optional<int> hipIndexOf(const Gpu &gpu, const Machine &machine);

/// The variables of Tandem's that the running server does not have as `stored` has them. Empty without a log.
[[nodiscard]] QStringList notInForce(const OllamaState &state, const ShellEnvironment &stored);
/// Whether a restart would change what is in force. A context length alone does not count: it may be the tray's own.
[[nodiscard]] bool isOutOfDate(const OllamaState &state, const ShellEnvironment &stored);
/// Says from the server's own log whether the stored settings took, and names whatever overrides them.
[[nodiscard]] Findings confirmSettings(const OllamaState &state, const ShellEnvironment &stored);

} // namespace tandem::ollama
