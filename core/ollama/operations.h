#pragma once

#include "core/ollama/records.h"

/// What Tandem does to Ollama besides storing its settings. A restart changes what the next one finds, so each looks at
/// Ollama afresh, and does nothing if all is as it should be. Only their waits can be cancelled.
namespace tandem::ollama {

/// Starts the tray, after stopping it if it is running.
struct RestartTray {};

/// One that Tandem created, unless someone has replaced it or it holds the last copy of its weights.
struct RemoveModel {
    QString name;
};

struct StopServer {
    int port = 0;
};

/// Says from the server's log whether the settings took, and how the pins stand that need no work.
struct ConfirmSettings {
    Machine machine;
    Pins pins;
    bool needsRestartByHand = false;
};

/// Gives pins their way to one GPU: a derived model for one pin, or a server for all that share its port.
struct PlacePins {
    Machine machine;
    Pins pins;
    bool isCertain = true; ///< False if only the restart before it can show whether there is work.
};

[[nodiscard]] OperationRecord describe(const RestartTray &action);
[[nodiscard]] OperationRecord describe(const RemoveModel &action);
[[nodiscard]] OperationRecord describe(const StopServer &action);
[[nodiscard]] OperationRecord describe(const ConfirmSettings &action);
[[nodiscard]] OperationRecord describe(const PlacePins &action);

[[nodiscard]] Findings perform(const RestartTray &action, Host &host, const Task &task);
[[nodiscard]] Findings perform(const RemoveModel &action, Host &host, const Task &task);
[[nodiscard]] Findings perform(const StopServer &action, Host &host, const Task &task);
[[nodiscard]] Findings perform(const ConfirmSettings &action, Host &host, const Task &task);
[[nodiscard]] Findings perform(const PlacePins &action, Host &host, const Task &task);

} // namespace tandem::ollama
