#include "core/models/serving.h"
#include "core/base/contexts.h"

#include "core/base/win_path.h"
#include "core/host/servers.h"
#include "core/launch/sign_in.h"
#include "core/models/findings.h"
#include "core/models/llama_server.h"
#include "core/models/records.h"
#include "core/models/tuning.h"

#include <QDir>

#include <algorithm>

namespace tandem::models {
namespace {

const QString signInName = QStringLiteral("Models");
const QString serverOwner = QStringLiteral("llama");
constexpr qint64 bytesOfLastWords = 1500;
constexpr int longestTrialAnswer = 1024;

/// The user's choice.
struct Serving {
    QString model;
    QString name;
    QString path;
    int port = usualPort;
    bool operator==(const Serving &) const = default;
};
TANDEM_JSON_FORM(Serving, model, name, path, port)

/// The server that was last started.
struct StartedServer {
    qint64 process = 0;
    qint64 started = 0;
    Serving serving;
    QStringList arguments;
    QList<Landing> landed;

    [[nodiscard]] native::ProcessId id() const { return {process, started}; }
};
TANDEM_JSON_FORM(StartedServer, process, started, serving, arguments, landed)

QString servingFile(const Host &host) {
    return winpath::join(host.builtInVariables().value("LOCALAPPDATA"), R"(Tandem\serving.json)");
}

QString startedFile(const Host &host) {
    return host.dataFolder() + "/model-server.json";
}

QString keyFileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/model-key.txt");
}

Machine machineForSignIn(const Host &host) {
    return {.cliCommand = host.cliCommand(), .environment = {.builtIn = host.builtInVariables()}};
}

std::optional<StartedServer> runningServer(const Host &host) {
    const Result<std::optional<StartedServer>> started = readRecord<StartedServer>(startedFile(host));
    return started && *started && native::isAlive((*started)->id()) ? *started : std::nullopt;
}

QString endOfLog(const Host &host, int port) {
    const std::unique_ptr<QIODevice> log = ServerHost(host, serverOwner).openServerLog(port);
    if (!log)
        return {};
    log->skip(std::max<qint64>(log->size() - bytesOfLastWords, 0));
    return QString::fromUtf8(log->readAll()).trimmed();
}

// It stays the same, so that the programs which were given it go on working.
Result<QString> keyOf(Host &host) {
    if (const Result<QString> stored = readTextFile(keyFileOf(host)); stored && !stored->trimmed().isEmpty())
        return stored->trimmed();
    const QString key = newKey();
    const Result<> written = host.writeFile(keyFileOf(host), key.toLatin1(), false);
    QFile::setPermissions(keyFileOf(host), QFile::ReadOwner | QFile::WriteOwner);
    return written ? Result(key) : written.error();
}

struct StopModelServer {
    QString name;
};

OperationRecord describe(const StopModelServer &action) {
    return {"stop-model-server",
            {"Plan", QT_TRANSLATE_NOOP("Plan", "Stop the server of %1"), {action.name}},
            Undo::WithSettings};
}

Findings perform(const StopModelServer &action, Host &host, const Task & /*task*/) {
    const std::optional<StartedServer> running = runningServer(host);
    if (running && !ServerHost(host, serverOwner).stopServer(running->id()))
        return {Finding::fail(kinds::modelServerStays, {action.name})};
    return {};
}

struct StartModelServer {
    Serving serving;
    Model model;
    Engine engine;
    QStringList placement;
};

OperationRecord describe(const StartModelServer &action) {
    return {"start-model-server",
            {"Plan",
             QT_TRANSLATE_NOOP("Plan", "Serve %1 at %2, to this PC only and behind a key"),
             {action.model.name, ServerAccess{action.serving.port}.address()}},
            Undo::WithSettings};
}

ServerCommand detachedFormOf(const Command &command, const Host &host, int port) {
    const QProcessEnvironment environment = command.environmentOver(host.childEnvironment());
    ServerCommand detached{command.program, command.arguments, port};
    detached.folder = command.folder;
    for (const auto &[name, value] : command.variables)
        detached.variables.insert(name, {});
    for (const QString &name : environment.keys())
        detached.variables.insert(name, environment.value(name));
    return detached;
}

Result<> loadAndCheck(const StartModelServer &action, const ServerAccess &access, StartedServer &started, Host &host,
                      const Task &task) {
    const auto lastWords = [&] {
        return native::isAlive(started.id()) ? std::nullopt : std::optional(endOfLog(host, access.port));
    };
    if (Result<> loaded = awaitServer(access, action.model, lastWords, task); !loaded)
        return loaded;
    if (!needsKey(access, task))
        return task.isCancelled() ? Finding::cancelled() : Finding::fail(kinds::modelServerOpen);
    const std::unique_ptr<QIODevice> log = ServerHost(host, serverOwner).openServerLog(access.port);
    while (log && !log->atEnd())
        noteLanding(QString::fromUtf8(log->readLine()), action.engine, started.landed);
    return host.writeFile(startedFile(host), bytesOfRecord(started), false);
}

Findings perform(const StartModelServer &action, Host &host, const Task &task) {
    ServerHost servers(host, serverOwner);
    const Result<QString> key = keyOf(host);
    if (!key)
        return {key.error()};
    const ServerAccess access{action.serving.port, *key};
    // On Windows, llama.cpp could take a port that another program listens on.
    if (!servers.isPortFree(access.port))
        return {Finding::fail(kinds::modelPortBusy, {access.port})};
    task.report(ModelsText::tr("Loading %1").arg(action.model.name));
    StartedServer started{.serving = action.serving, .arguments = action.placement};
    const Result<OwnedServer> owned = servers.startOwned(
        detachedFormOf(serverCommand(host, action.engine, action.model, action.placement, access), host, access.port),
        [&](const OwnedServer &server) {
            started.process = server.process.id;
            started.started = server.process.started;
            return host.writeFile(startedFile(host), bytesOfRecord(started), false);
        });
    const Result<> ready = owned ? loadAndCheck(action, access, started, host, task) : owned.error();
    if (!ready && owned)
        std::ignore = servers.stopServer(owned->process);
    return ready ? Findings() : Findings{ready.error()};
}

Result<StartModelServer> startFor(const Serving &serving, const Model &model, const Machine &machine,
                                  const Tuning &tuning, const Host &host, const Task &task) {
    if (!host.isSimulated() && !ServerHost(host, serverOwner).mayStartPrograms())
        return Finding::fail(kinds::modelNotAsAdministrator);
    const Engines engines = openEngines(host, machine, task);
    if (engines.usable.isEmpty())
        return engines.findings.first();
    // The options name GPUs by their numbers, which a dock can change.
    const auto engine = std::ranges::find(engines.usable, tuning.device, deviceListOf);
    if (engine == engines.usable.end())
        return Finding::fail(kinds::modelNotTuned, {model.name, model.id}, tuning.device);
    return StartModelServer{serving, model, *engine, tuning.winner()->arguments};
}

Proposal proposeServing(const Host &host, const Settings &settings, const ServeRequest &request, const Task &task) {
    const Result<std::optional<Serving>> earlier = readRecord<Serving>(host.nativePath(servingFile(host)));
    if (!earlier || (request.model.isEmpty() && !*earlier))
        return {.findings = {earlier ? Finding::pass(kinds::modelNotServed) : earlier.error()}};
    // Ollama's models keep their ids when their files change, and a file that is on no list has only its path.
    Result<Model> model = modelNamed(host, request.model.isEmpty() ? (*earlier)->model : request.model, task);
    if (!model && request.model.isEmpty())
        model = modelNamed(host, (*earlier)->path, task);
    const Result<Machine> machine = !model           ? model.error()
                                    : model->trouble ? *model->trouble
                                                     : survey(host, settings, Part::Runtimes, task);
    if (!machine)
        return {.findings = {machine.error()}};
    const std::optional<Tuning> tuning = storedTuning(host, *machine, *model);
    if (!tuning)
        return {.findings = {Finding::fail(kinds::modelNotTuned, {model->name, model->id})}};

    const Serving serving{model->id, model->name, model->path,
                          request.port.value_or(earlier->value_or(Serving()).port)};
    Plan plan{modelsStep};
    if (*earlier != serving)
        plan.actions += WriteFile{servingFile(host), bytesOfRecord(serving)};
    const WriteFile script = signInScript(*machine, signInName, {"models", "resume"});
    if (request.atSignIn && *request.atSignIn != QFile::exists(host.nativePath(script.path)))
        plan.actions += *request.atSignIn ? Action(script) : RemoveFile{script.path};
    plan.role = plan.actions.isEmpty() ? Plan::Role::Upkeep : Plan::Role::Journaled;
    const std::optional<StartedServer> running = runningServer(host);
    if (running && running->serving == serving && running->arguments == tuning->winner()->arguments &&
        !running->landed.isEmpty())
        return proposalOf({}, plan);
    if ((!running || running->serving.port != serving.port) && !native::isPortFree(serving.port))
        return {.findings = {Finding::fail(kinds::modelPortBusy, {serving.port})}};
    const Result<StartModelServer> start = startFor(serving, *model, *machine, *tuning, host, task);
    if (!start)
        return {.findings = {start.error()}};
    if (running)
        plan.actions += StopModelServer{running->serving.name};
    plan.actions += *start;
    // The memory of a server that is about to be replaced is not another program's.
    Findings caveats = running ? Findings() : crowdingOf(start->engine.devices);
    if (!tuning->winner()->right)
        caveats += Finding::warn(kinds::tuningNotVerified);
    if (!model->shape.hasChatTemplate)
        caveats += Finding::warn(kinds::modelWithoutTemplate, {model->name});
    return proposalOf(caveats, plan);
}

Findings tellServerState(const Proposal &, const Findings &done, Host &host, const Task &) {
    const Result<ServerState> state = readServerState(host);
    return done + (state ? state->findings() : Findings{state.error()});
}

} // namespace

QString ServerState::address() const {
    return ServerAccess{port}.address() + "/v1";
}

Findings ServerState::findings() const {
    if (model.isEmpty())
        return {Finding::pass(kinds::modelNotServed)};
    if (!isRunning)
        return {Finding::warn(kinds::modelServerEnded, {name}, lastWords)};
    return {Finding::pass(kinds::modelServed, {name, address(), keyFile}),
            Finding::pass(kinds::modelLanded, {landingText(landed)})};
}

Result<ServerState> readServerState(const Host &host) {
    const Result<std::optional<Serving>> chosen = readRecord<Serving>(host.nativePath(servingFile(host)));
    if (!chosen)
        return chosen.error();
    const std::optional<StartedServer> running = runningServer(host);
    if (!running && !*chosen)
        return ServerState();
    const Serving serving = running ? running->serving : **chosen;
    return ServerState{.model = serving.model,
                       .name = serving.name,
                       .port = serving.port,
                       .keyFile = keyFileOf(host),
                       .startsAtSignIn =
                           QFile::exists(host.nativePath(signInScriptPath(machineForSignIn(host), signInName))),
                       .isRunning = running.has_value(),
                       .landed = running ? running->landed : QList<Landing>(),
                       .lastWords = running ? QString() : endOfLog(host, serving.port)};
}

Json toJson(const ServerState &state) {
    if (state.model.isEmpty())
        return {};
    return {{"address", state.address()}, {"keyFile", state.keyFile},         {"model", state.model},
            {"running", state.isRunning}, {"atSignIn", state.startsAtSignIn}, {"landed", state.landed}};
}

Proposer serveProposer(const Settings &settings, const ServeRequest &request) {
    return {[settings, request](const Host &host, const Task &task) {
                return proposeServing(host, settings, request, task);
            },
            tellServerState};
}

Proposer stopProposer() {
    return {[](const Host &host, const Task &) {
                Plan plan{modelsStep};
                for (const QString &file : {servingFile(host), signInScriptPath(machineForSignIn(host), signInName)}) {
                    if (QFile::exists(host.nativePath(file)))
                        plan.actions += RemoveFile{file};
                }
                if (const std::optional<StartedServer> running = runningServer(host))
                    plan.actions += StopModelServer{running->serving.name};
                return proposalOf(plan.actions.isEmpty() ? Findings{Finding::pass(kinds::modelNotServed)} : Findings(),
                                  plan);
            },
            tellServerState};
}

Proposal proposeAfterUndo(const Host &host, const QList<JournalEntry> &entries, const StoredEnvironment &,
                          const Task &) {
    const auto choseModel = [&host](const JournalEntry &entry) {
        return std::ranges::any_of(entry.changes, [&host](const Change &change) {
            const auto *file = std::get_if<FileChange>(&change);
            return file && winpath::same(file->path, servingFile(host));
        });
    };
    const std::optional<StartedServer> running = runningServer(host);
    if (!running || (std::ranges::none_of(entries, choseModel) && QFile::exists(host.nativePath(servingFile(host)))))
        return {};
    return proposalOf({}, {modelsStep, {StopModelServer{running->serving.name}}, Plan::Role::AfterUndo});
}

Result<QString> askServedModel(const Host &host, const QString &message, const Task &task) {
    const std::optional<StartedServer> running = runningServer(host);
    const Result<QString> key = running ? readTextFile(keyFileOf(host)) : Finding::skipped(kinds::modelNotServed);
    if (!key)
        return key.error();
    QString answer;
    const auto read = [&answer](const Json &reply) {
        const Json &said = reply.at("choices").at(0).at("message");
        answer = textOf(said, textOf(said, "content").isEmpty() ? "reasoning_content" : "content");
    };
    const Json request{{"messages", Json::array({{{"role", "user"}, {"content", message}}})},
                       {"max_tokens", longestTrialAnswer}};
    const Result<> asked = post({running->serving.port, key->trimmed()}, "/v1/chat/completions", request, read, task);
    return asked ? Result(answer.trimmed()) : asked.error();
}

} // namespace tandem::models
