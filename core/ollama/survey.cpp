#include "core/ollama/survey.h"

#include "core/base/parallel.h"
#include "core/base/secrets.h"
#include "core/base/win_path.h"
#include "core/env/path_list.h"
#include "core/host/host.h"
#include "core/ollama/client.h"
#include "core/ollama/findings.h"
#include "core/ollama/variables.h"

#include <atomic>

namespace tandem {
namespace ollama {
namespace {

constexpr int callsAtOnce = 4;

QStringList placesToLook(const Host &host, const OllamaHost &system, const ShellEnvironment &variables) {
    QStringList programs;
    if (!host.isWindowsPc()) {
        for (const QString &folder : variables.value("PATH").split(u':', Qt::SkipEmptyParts))
            programs += folder + "/ollama";
        return programs;
    }
    const QString local = variables.value("LOCALAPPDATA");
    QStringList folders{system.installFolder(), winpath::join(local, R"(Programs\Ollama)")};
    folders += PathList(variables.value("PATH")).folders();
    folders += winpath::join(local, R"(AMD\AI_Bundle\Ollama)");
    for (const QString &folder : std::as_const(folders)) {
        if (winpath::hasDrive(winpath::clean(folder)))
            programs += winpath::join(winpath::clean(folder), "ollama.exe");
    }
    programs.removeDuplicates();
    return programs;
}

// Of two installations, the one that is running counts.
void findProgram(OllamaState &state, const QStringList &places, const OllamaHost &system) {
    for (const QString &program : places) {
        if (state.hasTray || !system.isProgram(program))
            continue;
        state.hasTray = system.hasTray(program);
        if (state.hasTray || state.program.isEmpty())
            state.program = program;
    }
    state.installed = !state.program.isEmpty();
}

std::optional<Finding> troubleOf(const OllamaState &state, const Finding &failure, const ServerLog &log) {
    if (failure.is(kinds::ollamaBadReply) || failure.is(kinds::ollamaError))
        return Finding::fail(kinds::ollamaPortBusy, {state.address}, failure.evidence);
    if (!log.error.isEmpty())
        return deathOf(log, state.address);
    if (state.hasTray || failure.is(kinds::ollamaStalled))
        return Finding::warn(kinds::ollamaNotAnswering, {state.address}, failure.evidence);
    return std::nullopt;
}

} // namespace

ShellEnvironment inheritedVariables(const Host &host) {
    ShellEnvironment variables;
    const QProcessEnvironment own = host.isSimulated() ? QProcessEnvironment() : host.childEnvironment();
    for (const QString &name : own.keys()) {
        if (host.isWindowsPc() ? name.toUpper() == hostName : name.startsWith("OLLAMA_") || name == u"PATH")
            variables.insert(name.toUpper(), own.value(name));
    }
    return variables;
}

ShellEnvironment variablesOf(const StoredEnvironment &environment, ShellEnvironment inherited) {
    inherited.insert(environment.newShell());
    return inherited;
}

Finding deathOf(const ServerLog &log, const QString &address) {
    return log.isPortBusy() ? Finding::fail(kinds::ollamaPortBusy, {address}, log.error)
                            : Finding::fail(kinds::ollamaServerDied, {}, log.error);
}

OllamaState surveyServer(const Host &host, const StoredEnvironment &environment, const Task &task) {
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    const ShellEnvironment variables = variablesOf(environment, inheritedVariables(host));
    OllamaState state;
    findProgram(state, placesToLook(host, *system, variables), *system);
    if (!state.installed && valueOf(variables, hostName).isEmpty())
        return state;

    // Ollama's own parser would take a name and a password for the host, or cut them in two.
    if (variables.value(hostName).contains(u'@') && !state.hasTray) {
        state.trouble = Finding::skipped(kinds::ollamaElsewhereAccount);
        return state;
    }

    // Only the tray keeps a log, and its own settings can move the server, so the log outranks the variable.
    const ServerLog log = state.hasTray ? readServerLog(system->openTrayLog().get()) : ServerLog();
    Address address = Address::parse(variables.value(hostName).section(u'@', -1));
    const bool isKnownHere = !log.listensOn.isEmpty();
    if (isKnownHere) {
        address = Address::parse(log.listensOn);
        // Go listens on [::] for 0.0.0.0 too.
        if (address.bindsEverything)
            address.host = "127.0.0.1";
    }
    state.address = address.url();
    state.isOpenToNetwork = address.bindsEverything || (isKnownHere && !address.isLoopback());
    if (!address.isLoopback() && (!isKnownHere || http::hasProxyVariable(address.scheme))) {
        state.trouble = Finding::skipped(kinds::ollamaElsewhere, {withoutCredentials(state.address)});
        return state;
    }

    const Client client(*system, state.address, task);
    const Result<QString> version = client.version();
    if (!version) {
        state.trouble = task.isCancelled() ? Finding::cancelled() : troubleOf(state, version.error(), log);
        return state;
    }
    state.installed = state.running = true;
    state.version = *version;
    state.freeMemory = system->freeMemory();
    // A tray whose server cannot start, because a hand-started one has the port, logs nothing about the one that runs.
    state.hasLog = !log.startedAt.isEmpty() && log.version == state.version && log.error.isEmpty();
    if (state.hasLog) {
        state.settings = log.settings;
        state.defaultContext = log.defaultContext;
        state.gpus = log.gpus;
        state.dropped = log.dropped;
    }
    const Result<QList<LoadedModel>> loaded = client.loaded();
    if (!loaded)
        state.trouble = loaded.error();
    for (const LoadedModel &model : loaded ? *loaded : QList<LoadedModel>())
        state.loaded += model.name;
    return state;
}

const OllamaModel *findModel(const QList<OllamaModel> &models, const QString &name) {
    const auto found = std::ranges::find_if(models, [&](const OllamaModel &model) {
        return model.name.compare(name, Qt::CaseInsensitive) == 0 ||
               model.name.compare(name + ":latest", Qt::CaseInsensitive) == 0;
    });
    return found == models.end() ? nullptr : &*found;
}

} // namespace ollama

OllamaState surveyOllama(const Host &host, const StoredEnvironment &environment, const Task &task) {
    OllamaState state = ollama::surveyServer(host, environment, task);
    if (!state.running || state.trouble)
        return state;
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    const ollama::Client client(*system, state.address, task);
    const Result<QList<OllamaModel>> listed = client.list();
    if (!listed) {
        state.trouble = listed.error();
        return state;
    }
    state.models = *listed;
    for (OllamaModel &model : state.models)
        model.mayBeConverted = model.isConverted() || ollama::convertsModels(state.version);
    OllamaModel *const models = state.models.data();
    std::atomic<qsizetype> next = 0;
    const std::function<void()> describeSome = [&, count = listed->size()] {
        // A model that cannot be described is still listed, with its need unknown.
        for (qsizetype i = next++; i < count; i = next++) {
            if (const Result<> told = client.describe(models[i]); !told && !told.error().is(kinds::ollamaError))
                next = count;
        }
    };
    if (const Result<> ran = runTogether(QList<std::function<void()>>(ollama::callsAtOnce, describeSome)); !ran)
        state.trouble = ran.error();
    return state;
}

} // namespace tandem
