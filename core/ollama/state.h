#pragma once

#include "core/base/task.h"
#include "core/machine/machine.h"
#include "core/plan/plan.h"

namespace tandem {

/// The journal's name for all that Tandem does to Ollama.
inline const QString ollamaStep = QStringLiteral("ollama");

/// Looks, and starts nothing. It contacts no server unless Ollama is installed or OLLAMA_HOST is set.
[[nodiscard]] OllamaState surveyOllama(const Host &host, const StoredEnvironment &environment, const Task &task);

/// As surveyOllama(), with what Tandem has done to it. `machine` gives the environment and the GPUs.
[[nodiscard]] OllamaFacts surveyOllamaFacts(const Host &host, const Machine &machine, const Task &task);
/// These parts of a Windows PC, and its Ollama part.
Result<Machine> surveyWithOllama(const Host &host, const Settings &settings, Parts parts, const Task &task);

/// A pure function. `gpus` are the AMD GPUs that Ollama is meant to use. Not installed and not running are `skipped`.
/// `numbering` is a stack that lists them, by which a mask is read; without one, a mask may hide any.
[[nodiscard]] Findings judgeOllama(const OllamaState &state, const QList<Gpu> &gpus,
                                   const StoredEnvironment &environment, const Stack *numbering = nullptr);

/// The variables that the toggle stores; no actions if they are right already. It mends `ollama-igpu-dropped`, and
/// `ollama-model-evicted` where the limit is the cause. `machine` needs Part::Runtimes, for the HIP indices.
[[nodiscard]] Plan planOllamaSettings(const QList<Gpu> &chosen, const Machine &machine);

/// The "ollama" field of a sandbox profile that surveys to the same findings. It holds no path and no model's name.
/// For faults of your own, that field is such as {"faults": ["discovery-fails"]} (ollama-cpu-fallback),
/// {"settings": {"OLLAMA_MAX_LOADED_MODELS": "1"}} (ollama-model-evicted), or {} on a PC whose only GPU is an iGPU
/// other than gfx1151 (ollama-igpu-dropped). False is "not installed".
[[nodiscard]] Json toSandboxProfile(const OllamaState &state);

} // namespace tandem
