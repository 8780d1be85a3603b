#pragma once

#include "core/ollama/records.h"

namespace tandem::ollama {

/// Unloads the models, stops the tray if it is running, starts it with the stored environment, and waits until its
/// new server answers. Cancelling ends only that wait, so Ollama is never left stopped.
[[nodiscard]] Findings restartTray(const Host &host, const OllamaState &state, const Task &task);

/// Waits for the main server, which something else is to start.
Result<> awaitOllama(const Host &host, const Task &task);

/// Waits until the server that Tandem started says in its own log that it has the port, and then answers there.
Result<> awaitServer(const Host &host, const OwnedServer &server, const Task &task);

} // namespace tandem::ollama
