#pragma once

#include "core/ollama/pins.h"

namespace tandem::ollama {

/// What reconcile() would do, for a preview.
struct Forecast {
    QStringList actions; ///< Translated lines.
    Findings findings;   ///< Names the models that it would unload.
    QStringList unloads;
};

/// `scene.machine` holds the environment as it will be stored, and `pins` are those that will be wanted.
[[nodiscard]] Forecast forecast(const OllamaContext &scene, const Pins &pins, bool variablesChange, const Task &task);

/// Brings Ollama into line with what is stored: restarts the tray where that is needed, confirms the settings, makes
/// what the pins need, and removes what Tandem made and no pin needs. The caller holds the change lock.
[[nodiscard]] Findings reconcile(Host &host, bool variablesChanged, const Task &task);

/// As forecast() and reconcile(), for the undoing of `entries`. They do nothing where Ollama has no part in it.
/// `environment` is as it will be after the undo. An undo stands whatever Ollama does, so nothing here is a failure.
[[nodiscard]] Forecast forecastUndo(const Host &host, const QList<JournalEntry> &entries,
                                    const StoredEnvironment &environment, const Task &task);
[[nodiscard]] Findings reconcileUndo(Host &host, const QList<JournalEntry> &entries, const Task &task);

/// Whether the entries change a variable, which only a restart brings into force.
[[nodiscard]] bool changeVariables(const QList<JournalEntry> &entries);

} // namespace tandem::ollama
