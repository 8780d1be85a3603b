#pragma once

#include "core/host/processes.h"
#include "core/ollama/state.h"
#include "core/plan/journal.h"

/// What Tandem keeps on the disk about Ollama: the pins that are wanted, which the journal undoes like any file, and
/// the things that it made for them, which can be removed only while Ollama runs and so may outlast an undo.
namespace tandem::ollama {

/// A model that belongs on one GPU.
struct Pin {
    QString model;
    GpuIdentity gpu;
    QString derived; ///< The model that carries the choice of GPU; empty where the GPU has a server of its own.
    int port = 0;    ///< That server's.
    /// The shorter context with which it fits the GPU, or zero for the usual one. No value until that is worked out.
    std::optional<int> context;
    bool operator==(const Pin &) const = default;
};

using Pins = QList<Pin>;

/// The journal's entries for Ollama that have not been undone. The toggle is on while there is one.
[[nodiscard]] QList<JournalEntry> entriesInForce(const QList<JournalEntry> &entries);
[[nodiscard]] bool isSwitchedOn(const Host &host);

/// Whether the journal shows that the stored context length is the toggle's. It cuts that of every model.
[[nodiscard]] bool hasStoredContext(const Host &host, const StoredEnvironment &environment);

/// None while the toggle is off.
Result<Pins> readPins(const Host &host);
/// The pins that will be wanted once `entries` are undone.
[[nodiscard]] Pins pinsAfterUndoing(const Host &host, const QList<JournalEntry> &entries);
[[nodiscard]] WriteFile writePins(const Host &host, const Pins &pins);

struct OwnedModel {
    QString name;
    QString digest; ///< Empty while it is being made.
    QString parent;
    QString parentDigest;
    QString tuning; ///< As OllamaModel has it. It may be unknown.
};

struct OwnedServer {
    int port = 0;
    native::ProcessId process;
    QString variables; ///< What it was started with, as one text.
};

struct OwnedResources {
    QList<OwnedModel> models;
    QList<OwnedServer> servers;

    [[nodiscard]] static Result<OwnedResources> read(const Host &host);
    /// Only the holder of the change lock may write.
    Result<> save(Host &host) const;

    [[nodiscard]] bool isEmpty() const { return models.isEmpty() && servers.isEmpty(); }
    /// Null unless Tandem made this model, and nobody has replaced it since.
    [[nodiscard]] const OwnedModel *find(const OllamaModel &model) const;
    [[nodiscard]] const OwnedServer *serverOn(int port) const;
};

} // namespace tandem::ollama
