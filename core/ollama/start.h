#pragma once

#include "core/plan/proposal.h"

/// Starting what is set up already. No setting changes.
namespace tandem {

/// Starts the tray as Windows does at sign-in, and whichever of the pins' servers are not running.
[[nodiscard]] Proposer ollamaStarter();
/// For the sign-in: waits until Ollama runs, and starts the pins' servers. It leaves the tray and the models alone.
[[nodiscard]] Findings resumeOllama(Host &host, const Task &task);

} // namespace tandem
