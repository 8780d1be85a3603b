#pragma once

#include "core/ollama/placement.h"
#include "core/ollama/status.h"

namespace tandem {

/// What one model did in the proof.
struct ModelProof {
    QString model;
    QString address;
    ollama::ModelPlacement placement;
    std::optional<ollama::Reply> alone;
    std::optional<ollama::Reply> together;
};

struct OllamaProof {
    bool isSimulated = false;
    QList<Gpu> gpus;
    QList<ModelProof> models;
    Findings findings;
};

/// Loads a model for each GPU, reads back where each landed, and runs each alone and all at once. The pinned models
/// come first, then the suggested ones; tiny ones with a known answer make up `fewestModels`, and are removed again.
/// What it loaded, it unloads. It blocks.
[[nodiscard]] OllamaProof proveOllama(Host &host, Machine machine, const QList<Gpu> &chosen, const Task &task,
                                      int fewestModels = 2);

/// The names and addresses of its GPUs, or a translated word.
[[nodiscard]] QString placeText(const ollama::ModelPlacement &placement, const QList<Gpu> &gpus);
[[nodiscard]] Table proofTable(const OllamaProof &proof);
/// The "proof" member of the JSON document.
[[nodiscard]] Json toJson(const OllamaProof &proof);

} // namespace tandem
