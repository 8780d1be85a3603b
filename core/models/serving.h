#pragma once

#include "core/host/processes.h"
#include "core/models/library.h"
#include "core/models/tuner.h"

/// Serving one tuned model. What to serve is a file that the journal holds, and the server follows that file.
/// Those that take a Host block.
namespace tandem::models {

constexpr int usualPort = 11480;

struct ServerState {
    QString model; ///< Its id; empty if none is to be served.
    QString name;
    int port = 0;
    QString keyFile; ///< A native path.
    bool startsAtSignIn = false;
    bool isRunning = false;
    QList<Landing> landed;
    QString lastWords; ///< Of a server that has ended by itself.

    [[nodiscard]] QString address() const;
    [[nodiscard]] Findings findings() const;
};

Result<ServerState> readServerState(const Host &host);
/// Null if none is to be served.
[[nodiscard]] Json toJson(const ServerState &state);

struct ServeRequest {
    QString model;           ///< As modelNamed() takes it. Empty serves the same one, and restarts it if it has ended.
    std::optional<int> port; ///< No value keeps this, or the next, as it is.
    std::optional<bool> atSignIn;
};

[[nodiscard]] Proposer serveProposer(const Settings &settings, const ServeRequest &request);
[[nodiscard]] Proposer stopProposer();
/// Stops the server if these entries, which are being undone, chose what it serves.
[[nodiscard]] Proposal proposeAfterUndo(const Host &host, const QList<JournalEntry> &entries,
                                        const StoredEnvironment &environment, const Task &task);

/// The served model's answer to one message.
Result<QString> askServedModel(const Host &host, const QString &message, const Task &task);

} // namespace tandem::models
