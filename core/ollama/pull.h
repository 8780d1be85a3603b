#pragma once

#include "core/plan/proposal.h"

namespace tandem {

/// Has Ollama download a model from its library.
[[nodiscard]] Proposer ollamaPuller(const QString &model);

} // namespace tandem
