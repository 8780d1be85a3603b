#pragma once

#include "core/machine/settings.h"
#include "core/ollama/state.h"

/// The changes that the user can ask of Ollama. All of these block, so call them on a worker thread.
namespace tandem {

struct OllamaRequest {
    bool on = true;
    /// For each model to change, igpu, dgpu or a PCI address; empty takes its pin away. Pinning turns the toggle on.
    QMap<QString, QString> pins;
};

struct OllamaPreview {
    OllamaRequest request;
    Findings findings;
    Preview preview; ///< Empty when there is nothing to do, or it cannot be done.
    Plan plan;
    QStringList unloads; ///< The loaded models that the user is agreeing to lose.
};

/// Changes nothing.
[[nodiscard]] OllamaPreview previewOllama(const Host &host, const Settings &settings, const OllamaRequest &request,
                                          const Task &task);
/// Carries out a preview that the user agreed to, unless other models have been loaded since.
[[nodiscard]] Findings changeOllama(Host &host, const Settings &settings, const OllamaPreview &agreed,
                                    const Task &task);
/// Starts the tray as Windows does at log-on, and with it whatever the pins need.
[[nodiscard]] Findings startOllama(Host &host, const Task &task);

} // namespace tandem
