#pragma once

#include "core/models/library.h"
#include "core/models/tuner.h"

/// The experiments of tuning. They block, and each ends the processes that it starts.
namespace tandem::models {

/// Asks llama.cpp what the context and the computing take, and else works that out from the header.
[[nodiscard]] Workload workloadOf(const Host &host, const Model &model, const QList<Engine> &engines, const Task &task);
/// Loads the model so in a server of its own, has it answer the prompts of the check twice, and times it.
Result<Trial> runTrial(const Host &host, const Model &model, const Workload &workload, const Candidate &candidate,
                       const Task &task);

} // namespace tandem::models
