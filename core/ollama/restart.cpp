#include "core/ollama/restart.h"

#include "core/base/contexts.h"
#include "core/host/host.h"
#include "core/ollama/client.h"
#include "core/ollama/findings.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"

#include <QDeadlineTimer>

namespace tandem::ollama {
namespace {

using namespace std::chrono_literals;

// On Windows a server may look for GPUs for 90 s with each of its libraries, and answers nothing meanwhile.
constexpr std::chrono::seconds timeToStart = 280s;
constexpr auto timeToRotateLog = 3s;

Result<> await(const QString &address, const Task &task, const std::function<std::optional<Result<>>()> &look) {
    return watchStart(look, timeToStart,
                      Finding::fail(kinds::ollamaStalled, {address, static_cast<int>(timeToStart.count())}), task);
}

} // namespace

Findings restartTray(const Host &host, const OllamaState &state, const Task &task) {
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return {environment.error()};
    Findings findings;
    if (state.hasTray) {
        task.report(OllamaText::tr("Stopping Ollama"));
        for (const QString &model : state.loaded)
            std::ignore = Client(*system, state.address, task).unload(model);
        const Result<OllamaHost::Stop> stopped = system->stopTray(state.program);
        if (!stopped)
            return {stopped.error()};
        if (*stopped == OllamaHost::Stop::Ended)
            findings += Finding::pass(kinds::ollamaTrayEnded);
    }

    task.report(OllamaText::tr("Starting Ollama"));
    const ServerLog old = readServerLog(system->openTrayLog().get());
    if (const Result<> started = system->startTray(state.program); !started)
        return findings << started.error();
    const QDeadlineTimer oldErrorCounts(old.error.isEmpty() ? 0s : timeToRotateLog);
    const Result<> ready = await(state.address, task, [&]() -> std::optional<Result<>> {
        const bool hasTray = system->hasTray(state.program);
        const ServerLog log = readServerLog(system->openTrayLog().get());
        if (!hasTray || (!log.error.isEmpty() && oldErrorCounts.hasExpired()))
            return deathOf(log, state.address);
        const bool isNew = log.startedAt != old.startedAt && !log.listensOn.isEmpty();
        return isNew && surveyServer(host, *environment, task).running ? std::optional(Result<>()) : std::nullopt;
    });
    return ready ? findings : findings << ready.error();
}

Result<> awaitOllama(const Host &host, const Task &task) {
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return environment.error();
    const OllamaState first = surveyServer(host, *environment, task);
    if (first.running)
        return {};
    task.report(OllamaText::tr("Waiting for Ollama"));
    // The tray may not have started yet, and may end again to install an update.
    return await(first.address, task, [&] {
        return surveyServer(host, *environment, task).running ? std::optional(Result<>()) : std::nullopt;
    });
}

Result<> awaitServer(const Host &host, const OwnedServer &server, const Task &task) {
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    const Client client(*system, Address::onLoopback(server.port).url(), task);
    return await(client.address(), task, [&]() -> std::optional<Result<>> {
        const bool isAlive = system->isAlive(server.process);
        const ServerLog log = readServerLog(system->openServerLog(server.port).get());
        if (!isAlive)
            return deathOf(log, client.address());
        return !log.listensOn.isEmpty() && client.version() ? std::optional(Result<>()) : std::nullopt;
    });
}

} // namespace tandem::ollama
