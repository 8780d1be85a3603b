#include "core/base/win_path.h"
#include "core/ollama/variables.h"
#include "core/sandbox/ollama/real_ollama.h"
#include "core/sandbox/ollama/simulated_api.h"
#include "core/sandbox/sandbox_host.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QThread>
#include <QUrl>

namespace tandem::sandbox {
namespace {

using End = http::Response::End;
using native::ProcessId;

const std::string trayKey = "tray";

/// Ollama as a file: ollama/state.json holds each server that runs, and the models that were created and deleted.
/// Until Tandem first stops it, the tray's server is the profile's, and has the environment that is stored.
class SimulatedOllama : public OllamaHost {
public:
    SimulatedOllama(const Host &pc, QString folder, OllamaProfile profile, QString program)
        : OllamaHost(pc), m_folder(std::move(folder)), m_profile(std::move(profile)), m_program(std::move(program)) {}

    QString installFolder() const override {
        const bool isRecorded = m_profile.installed && m_program.contains(uR"(\Programs\Ollama\)") &&
                                !m_profile.faults.contains("half-installed");
        return isRecorded ? winpath::parent(m_program) : QString();
    }
    bool isProgram(const QString &program) const override {
        return m_profile.installed && winpath::same(program, m_program);
    }
    bool mayStartPrograms() const override { return true; }
    qint64 freeMemory() const override { return m_profile.freeRam; }
    std::unique_ptr<QIODevice> openTrayLog() const override { return logOf(trayKey); }
    std::unique_ptr<QIODevice> openServerLog(int port) const override { return logOf(std::to_string(port)); }

    bool hasTray(const QString &) const override {
        return withState([this](Json &state) {
            const Json &servers = state["servers"];
            return servers.contains(trayKey) && (m_profile.hasTray || servers[trayKey].contains("variables"));
        });
    }

    Result<Stop> stopTray(const QString &) override {
        withState([](Json &state) {
            state["wasStopped"] = true;
            return state["servers"].erase(trayKey);
        });
        return m_profile.faults.contains("tray-ignores-quit") ? Stop::Ended : Stop::Quit;
    }

    Result<> startTray(const QString &) override {
        start(trayKey, {});
        return {};
    }

    bool isPortFree(int port) const override {
        return withState([&](Json &state) { return !serverAt(port, state); });
    }

    Result<ProcessId> startServer(const ServerCommand &command) override {
        return ProcessId{start(std::to_string(command.port), command.variables), command.port};
    }

    bool isAlive(const ProcessId &server) const override {
        return withState([&](Json &state) {
            const std::string key = std::to_string(server.started);
            Json &servers = state["servers"];
            return servers.contains(key) && servers[key]["id"] == server.id && serverOf(key, state).error().isEmpty();
        });
    }

    bool stopServer(const ProcessId &server) override {
        withState([&](Json &state) { return state["servers"].erase(std::to_string(server.started)); });
        return true;
    }

    QList<ProcessMemory> runnerMemory(const QString &) const override {
        const QList<Adapter> adapters = host().devices().adapters;
        return withState([&](Json &state) {
            QList<ProcessMemory> held;
            for (const Json &server : state["servers"]) {
                for (const Json &model : server.value("loaded", Json::array())) {
                    if (const auto gpu = std::ranges::find(adapters, textOf(model, "pci"), &Adapter::pci);
                        gpu != adapters.end())
                        held += ProcessMemory{model.at("process").get<qint64>(), gpu->luid,
                                              model.at("size_vram").get<qint64>()};
                }
            }
            return held;
        });
    }

    http::Response send(const http::Request &request, const Task &task) const override {
        const QUrl url(request.url);
        const std::optional<SimulatedAnswer> answer = withState([&](Json &state) -> std::optional<SimulatedAnswer> {
            if (m_profile.faults.contains("port-busy"))
                return SimulatedAnswer{.body = "<html>Another program is here.</html>"};
            std::optional<SimulatedServer> server = serverAt(url.port(), state);
            const QString path = url.path().mid(url.path().lastIndexOf("/api/"));
            return server ? std::optional(answerCall(path, request.body, m_profile, *server, state["models"]))
                          : std::nullopt;
        });
        if (!answer)
            return {.end = End::NotConnected, .reason = "connection refused (simulated)"};
        const bool stalls = answer->delayMilliseconds < 0;
        const QDeadlineTimer deadline(stalls ? request.patience : std::chrono::milliseconds(answer->delayMilliseconds));
        while (!deadline.hasExpired() && !task.isCancelled())
            QThread::msleep(5);
        if (stalls)
            return {.end = End::Stalled, .reason = "no answer (simulated)"};
        http::Response response{.end = End::Answered, .status = answer->status};
        if (!request.onData)
            response.body = answer->body;
        else if (!request.onData(response, answer->body))
            response.end = End::Stopped;
        return response;
    }

private:
    // A state that someone has damaged starts afresh. One that was only looked at is not written.
    template <typename Work>
    std::invoke_result_t<Work, Json &> withState(Work work) const {
        static std::mutex mutex;
        const std::lock_guard lock(mutex);
        const QString path = m_folder + "/state.json";
        const auto attempt = [&](Json state) {
            state.emplace("models", Json::object());
            Json &servers = state.emplace("servers", Json::object()).first.value();
            if (m_profile.installed && m_profile.running && !state.contains("wasStopped"))
                servers.emplace(trayKey, Json{{"loaded", Json::array()}, {"lines", Json::array()}});
            else if (servers.contains(trayKey) && !servers[trayKey].contains("variables"))
                servers.erase(trayKey);
            const Json before = state;
            auto result = work(state);
            if (QSaveFile file(path); state != before && QDir().mkpath(m_folder) && file.open(QIODevice::WriteOnly)) {
                file.write(dumpJson(state, 1));
                file.commit();
            }
            return result;
        };
        try {
            const Result<QByteArray> saved = QFile::exists(path) ? readFile(path) : QByteArray("{}");
            return attempt(Json::parse(saved ? saved->toStdString() : "{}"));
        } catch (const std::exception &) {
            return attempt(Json::object());
        }
    }

    [[nodiscard]] ShellEnvironment stored() const {
        const Result<StoredEnvironment> environment = host().readEnvironment();
        return environment ? environment->newShell() : ShellEnvironment();
    }

    qint64 start(const std::string &key, const ShellEnvironment &over) {
        ShellEnvironment variables = stored();
        variables.insert(over);
        Json kept = Json::object();
        for (auto one = variables.cbegin(); one != variables.cend(); ++one)
            kept[one.key().toStdString()] = *one;
        return withState([&](Json &state) {
            const qint64 id = state.value("starts", 0) + 1;
            state["starts"] = id;
            state["servers"][key] = {
                {"id", id}, {"variables", kept}, {"loaded", Json::array()}, {"lines", Json::array()}};
            return id;
        });
    }

    [[nodiscard]] SimulatedServer serverOf(const std::string &key, Json &state) const {
        Json &record = state["servers"][key];
        const bool isFirst = !record.contains("variables");
        ShellEnvironment variables = isFirst ? stored() : variablesIn(record, "variables");
        if (isFirst)
            variables.insert(m_profile.settings);
        if (key == trayKey)
            variables.insert(m_profile.traySettings);
        return {m_profile, variables, isFirst, record};
    }

    [[nodiscard]] std::optional<SimulatedServer> serverAt(int port, Json &state) const {
        for (const auto &entry : state["servers"].items()) {
            if (SimulatedServer server = serverOf(entry.key(), state);
                server.port() == port && server.error().isEmpty())
                return server;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::unique_ptr<QIODevice> logOf(const std::string &key) const {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(withState(
            [&](Json &state) { return state["servers"].contains(key) ? serverOf(key, state).log() : QByteArray(); }));
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }

    QString m_folder;
    OllamaProfile m_profile;
    QString m_program;
};

} // namespace

std::unique_ptr<OllamaHost> SandboxHost::ollama() const {
    // readVariables(), with which every survey starts, reports a profile that cannot be read.
    const Result<OllamaProfile> read =
        readJsonFile(m_folder + "/pc.json", [](const Json &json) { return Result(parseOllamaProfile(json)); });
    OllamaProfile described = read ? *read : OllamaProfile();
    const QList<Adapter> present = devices().adapters;
    described.gpus.removeIf(
        [&](const OllamaGpu &gpu) { return std::ranges::count(present, gpu.pci, &Adapter::pci) == 0; });
    const QString program = winpath::join(expandReferences(described.folder, builtInVariables()), "ollama.exe");
    if (described.isReal)
        return realOllama(*this, m_folder + "/ollama", program);
    return std::make_unique<SimulatedOllama>(*this, m_folder + "/ollama", described, program);
}

} // namespace tandem::sandbox
