#pragma once

#include "core/ollama/server_log.h"

namespace tandem::ollama {

/// What Ollama would take from Tandem's own environment. Without a Windows environment, that is all it has.
[[nodiscard]] ShellEnvironment inheritedVariables(const Host &host);
/// The variables that an Ollama started now would have.
[[nodiscard]] ShellEnvironment variablesOf(const StoredEnvironment &environment, ShellEnvironment inherited);
/// As surveyOllama(), without the models, which take a call each.
[[nodiscard]] OllamaState surveyServer(const Host &host, const StoredEnvironment &environment, const Task &task);
/// Why a server ended, from its last words.
[[nodiscard]] Finding deathOf(const ServerLog &log, const QString &address);
/// The installed model of this name, with or without ":latest"; null if there is none.
[[nodiscard]] const OllamaModel *findModel(const QList<OllamaModel> &models, const QString &name);

} // namespace tandem::ollama
