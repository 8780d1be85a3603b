#pragma once

#include "core/host/host.h"

/// Where other programs keep their GGUFs.
namespace tandem::models {

struct StoredModel {
    QString path;
    QString source;
    QString name; ///< Empty where the file's will do.
};

/// A new shell's, and over them those of Hugging Face's that were set where Tandem was started.
[[nodiscard]] ShellEnvironment variablesForModels(const Host &host, const StoredEnvironment &stored);
/// Those of Ollama, LM Studio and Hugging Face's cache. No file of weights is opened.
[[nodiscard]] QList<StoredModel> findStoredModels(const Host &host, const ShellEnvironment &variables,
                                                  const Task &task);
/// The folder in which Hugging Face's own tools keep their token and their cache.
[[nodiscard]] QString huggingFaceHome(const ShellEnvironment &variables);

} // namespace tandem::models
