#pragma once

#include "core/sandbox/ollama/simulated_server.h"

namespace tandem::sandbox {

struct SimulatedAnswer {
    int status = 200;
    QByteArray body;
    int delayMilliseconds = 0; ///< Negative never answers.
};

/// Answers a call of Ollama's HTTP API. `store` holds the models that were created and deleted, for all servers.
[[nodiscard]] SimulatedAnswer answerCall(const QString &path, const QByteArray &body, const OllamaProfile &profile,
                                         SimulatedServer &server, Json &store);

} // namespace tandem::sandbox
