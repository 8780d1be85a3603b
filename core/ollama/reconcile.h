#pragma once

#include "core/ollama/records.h"
#include "core/plan/proposal.h"

namespace tandem::ollama {

/// What Ollama is to be brought into line with.
struct Target {
    Pins pins;
    bool variablesChange = false; ///< Only a restart brings them into force.
    bool startsTray = false;      ///< Though it is not running.
    bool isConfirmed = false;     ///< The settings are checked even where nothing else is to do.
};

/// The operations that restart the tray where that is needed, make what the pins need, and remove what Tandem made and
/// no pin needs. A pure function: `machine` has its Ollama part, and the environment as it will be stored.
[[nodiscard]] Proposal reconcile(const Machine &machine, const Target &target, Plan::Role role);

/// Edits of Ollama's settings, and all that must follow them. A pure function. The restart unloads the models.
[[nodiscard]] Proposal proposeEdits(Machine machine, Plan edits, const Pins &pins);

/// What must follow the undoing of `entries`; nothing where Ollama has no part in it. `environment` is as it will be.
[[nodiscard]] Proposal proposeAfterUndo(const Host &host, const QList<JournalEntry> &entries,
                                        const StoredEnvironment &environment, const Task &task);

} // namespace tandem::ollama
