#pragma once

#include "core/host/gpu_counters.h"
#include "core/host/http.h"
#include "core/host/native.h"
#include "core/host/servers.h"

namespace tandem {

/// The way to Ollama. This class is the real PC's; the sandbox overrides it.
/// A `program` is the path of ollama.exe. The const functions may be called from several threads at once.
class OllamaHost : public ServerHost {
public:
    enum class Stop { Quit, Ended };

    explicit OllamaHost(const Host &host) : ServerHost(host, QStringLiteral("ollama")) {}

    /// The folder that Ollama's installer recorded; empty if there is none.
    [[nodiscard]] virtual QString installFolder() const;
    [[nodiscard]] virtual bool isProgram(const QString &program) const;
    [[nodiscard]] virtual http::Response send(const http::Request &request, const Task &task) const;
    /// Null where there is no such log.
    [[nodiscard]] virtual std::unique_ptr<QIODevice> openTrayLog() const;
    [[nodiscard]] virtual QList<ProcessMemory> runnerMemory(const QString &program) const;
    /// The system memory that Ollama's scheduler would find free now; zero if unknown.
    [[nodiscard]] virtual qint64 freeMemory() const { return native::freeMemory(); }

    [[nodiscard]] virtual bool hasTray(const QString &program) const;
    /// Asks the tray to quit, waits, and then ends by id whatever is left of it and of the Ollama programs that it
    /// started. It takes seconds, and cannot be cancelled.
    virtual Result<Stop> stopTray(const QString &program);
    /// With the environment that is stored now.
    virtual Result<> startTray(const QString &program);
};

/// A Host that has an Ollama of its own is one of these too.
class OllamaProvider {
public:
    virtual ~OllamaProvider() = default;
    [[nodiscard]] virtual std::unique_ptr<OllamaHost> ollama() const = 0;
};

/// It must not outlive the Host.
[[nodiscard]] std::unique_ptr<OllamaHost> ollamaOf(const Host &host);

} // namespace tandem
