#pragma once

#include "core/ollama/state.h"

/// What Tandem keeps on the disk about Ollama: the pins that are wanted, which the journal undoes like any file, and
/// the things that it made for them, which can be removed only while Ollama runs and so may outlast an undo.
namespace tandem::ollama {

/// The journal's entries that hold edits for Ollama and have not been undone. The toggle is on while there is one.
[[nodiscard]] QList<JournalEntry> entriesInForce(const QList<JournalEntry> &entries);
[[nodiscard]] bool isSwitchedOn(const Host &host);

struct PinsRecord {
    Pins pins;
    bool wantsSignIn = true;
};

[[nodiscard]] QString pinsFile(const ShellEnvironment &builtIn);
Result<PinsRecord> readPins(const Host &host);
/// The pins that will be wanted once `entries` are undone. No value if they leave the pins alone.
[[nodiscard]] std::optional<Pins> pinsAfterUndoing(const Host &host, const QList<JournalEntry> &entries);
[[nodiscard]] WriteFile writePins(const Machine &machine, const PinsRecord &record);
/// The script that starts the pins' servers again at sign-in.
[[nodiscard]] WriteFile resumeScript(const Machine &machine);

Result<OwnedResources> readOwned(const Host &host);
/// Only the holder of the change lock may write.
Result<> saveOwned(Host &host, const OwnedResources &owned);

} // namespace tandem::ollama
