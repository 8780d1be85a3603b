#pragma once

#include "core/models/library.h"
#include "core/models/tuner.h"

/// Running llama-server, and talking to it. It listens on loopback only, and always behind a key.
namespace tandem::models {

struct ServerAccess {
    int port = 0;
    QString key;

    [[nodiscard]] QString address() const { return "http://127.0.0.1:" + QString::number(port); }
};

[[nodiscard]] QString newKey();
/// What the user would type after llama-server to run the model with these options of placement.
[[nodiscard]] QStringList modelArguments(const Host &host, const Model &model, const QStringList &placement);
[[nodiscard]] Command serverCommand(const Host &host, const Engine &engine, const Model &model,
                                    const QStringList &placement, const ServerAccess &access);

/// Waits until the model is loaded. `lastWords` gives the end of the server's log once it has ended, and before that
/// nothing.
Result<> awaitServer(const ServerAccess &access, const Model &model,
                     const std::function<std::optional<QString>()> &lastWords, const Task &task);
[[nodiscard]] bool isAnswering(const ServerAccess &access, const Task &task);
/// Whether a request without the key is refused.
[[nodiscard]] bool needsKey(const ServerAccess &access, const Task &task);
/// A POST. `read` may throw on an answer of the wrong shape.
Result<> post(const ServerAccess &access, const QString &path, const Json &body,
              const std::function<void(const Json &)> &read, const Task &task);

/// Follows a server's log, for where the weights of its last load went.
void noteLanding(const QString &line, const Engine &engine, QList<Landing> &landed);
/// Each device with its share, such as "Radeon RX 7900 XTX 60%, processor 40%".
[[nodiscard]] QString landingText(const QList<Landing> &landed, const char *between = ", ");

} // namespace tandem::models
