#pragma once

#include "core/ollama/state.h"

/// What fits where, by the sums of Ollama's own scheduler.
namespace tandem::ollama {

/// The server's settings that bear on a model's need.
struct Sizing {
    int context = 4096;
    int parallel = 1;

    /// `defaultContext` applies where the settings give none, unless it is zero too.
    [[nodiscard]] static Sizing of(const ShellEnvironment &settings, int defaultContext);
    [[nodiscard]] qint64 needOf(const OllamaModel &model) const;
};

/// Whether Ollama would give a model a GPU with so much free memory to itself.
[[nodiscard]] bool fits(qint64 need, qint64 free);
/// The GPU's free memory as Ollama saw it, or else all of its memory.
[[nodiscard]] qint64 roomOn(const Gpu &gpu, const OllamaState &state);
/// A model for each GPU that has room for one, by the model's name and the GPU's address: the largest on the GPU with
/// the most memory, then the largest that fits the next.
[[nodiscard]] QMap<QString, QString> suggestPairing(const QList<OllamaModel> &models, QList<Gpu> gpus,
                                                    const OllamaState &state, const Sizing &sizing);
/// The two smallest models that each fit a GPU, if even they do not fit together.
[[nodiscard]] std::optional<std::pair<OllamaModel, OllamaModel>> findRivals(const OllamaState &state);

} // namespace tandem::ollama
