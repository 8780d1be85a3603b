#pragma once

#include "core/ollama/state.h"

/// What fits where. The sums follow those of Ollama's scheduler.
namespace tandem::ollama {

/// The server's settings that bear on a model's need.
struct Sizing {
    int context = 4096;
    int parallel = 1;
    bool isAutomatic = true; ///< Ollama chose the context, and not the user.

    /// `defaultContext` applies where the settings give none, unless it is zero too.
    [[nodiscard]] static Sizing of(const ShellEnvironment &settings, int defaultContext);
    /// The tokens of context that the model gets.
    [[nodiscard]] int contextOf(const OllamaModel &model) const;
    [[nodiscard]] qint64 needOf(const OllamaModel &model) const;
    /// The same with a shorter context. Zero changes nothing.
    [[nodiscard]] Sizing shortenedTo(int shorter) const;
};

/// How a model would fare if it were pinned to a GPU.
struct Fit {
    int context = 0; ///< The shorter one that it would get there; zero if it keeps its own.
    qint64 need = 0;
    bool hasRoom = false;
};

/// Only a context that Ollama chose is shortened, by halves and no further than the model needs to fit.
[[nodiscard]] Fit fitOn(const Gpu &gpu, const OllamaModel &model, const OllamaState &state, const Sizing &sizing);

/// Whether Ollama would give a model a GPU with so much free memory to itself.
[[nodiscard]] bool fits(qint64 need, qint64 free);
/// The GPU's free memory as Ollama saw it, or else all of its memory.
[[nodiscard]] qint64 roomOn(const Gpu &gpu, const OllamaState &state);
/// What the scheduler counts when it chooses a GPU, or a model to unload: for an iGPU, no more than the free system
/// memory.
[[nodiscard]] qint64 countedRoomOn(const Gpu &gpu, const OllamaState &state);

/// Whether the models will be pinned, or be placed by Ollama.
enum class Placing { Pinned, ByOllama };

/// A model for each GPU that has room for one, by the model's name and the GPU's address: the largest on the GPU with
/// the most memory, then the largest that fits the next.
[[nodiscard]] QMap<QString, QString> suggestPairing(const QList<OllamaModel> &models, QList<Gpu> gpus,
                                                    const OllamaState &state, const Sizing &sizing,
                                                    Placing placing = Placing::Pinned);

/// The two smallest models that each fit a GPU, if even they do not fit together.
[[nodiscard]] std::optional<std::pair<OllamaModel, OllamaModel>> findRivals(const OllamaState &state);

} // namespace tandem::ollama
