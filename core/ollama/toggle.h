#pragma once

#include "core/machine/settings.h"
#include "core/ollama/state.h"
#include "core/plan/proposal.h"

/// The changes that the user can ask of Ollama.
namespace tandem {

struct OllamaRequest {
    bool on = true;
    /// For each model to change, igpu, dgpu or a PCI address; empty takes its pin away. Pinning turns the toggle on.
    QMap<QString, QString> pins;
    std::optional<bool> atSignIn; ///< Whether the pins' servers start again then. No value keeps the last choice.
};

/// For a request that leaves the toggle on. A pure function: `machine` needs Part::Runtimes and its Ollama part.
[[nodiscard]] Proposal proposeOllamaOn(const Machine &machine, const Settings &settings, const OllamaRequest &request);

[[nodiscard]] Proposer ollamaProposer(const Settings &settings, const OllamaRequest &request);

} // namespace tandem
