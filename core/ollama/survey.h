#pragma once

#include "core/ollama/server_log.h"

namespace tandem::ollama {

/// The variables that an Ollama started now would have. Without a Windows environment, they are Tandem's own.
[[nodiscard]] ShellEnvironment variablesOf(const Host &host, const StoredEnvironment &environment);
/// As surveyOllama(), without the models, which take a call each.
[[nodiscard]] OllamaState surveyServer(const Host &host, const StoredEnvironment &environment, const Task &task);
/// Why a server ended, from its last words.
[[nodiscard]] Finding deathOf(const ServerLog &log, const QString &address);
/// The installed model of this name, with or without ":latest"; null if there is none.
[[nodiscard]] const OllamaModel *findModel(const QList<OllamaModel> &models, const QString &name);

} // namespace tandem::ollama
