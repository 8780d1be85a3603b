#include "core/host/findings.h"
#include "core/ollama/client.h"
#include "core/ollama/pins.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"
#include "core/plan/executor.h"

namespace tandem {
namespace {

using namespace ollama;

void readRecords(OllamaFacts &facts, const Host &host, const Machine &machine) {
    const Result<Journal> journal = Journal::open(host);
    const QList<JournalEntry> entries = journal ? entriesInForce(journal->entries()) : QList<JournalEntry>();
    facts.isOn = !entries.isEmpty();
    for (const Change &change : changesOf(entries)) {
        if (const auto *variable = std::get_if<VariableChange>(&change); variable && variable->name == contextName)
            facts.hasStoredContext =
                variable->after && variable->after->text == machine.environment.user.text(contextName);
    }

    const Result<QMap<QString, QByteArray>> files = surveyFiles(
        host, machine.isWindowsPc ? QStringList{pinsFile(machine.environment.builtIn), resumeScript(machine).path}
                                  : QStringList());
    const Result<PinsRecord> record = !files ? files.error() : facts.isOn ? readPins(host) : Result<PinsRecord>();
    if (record) {
        facts.files = *files;
        facts.pins = record->pins;
        facts.wantsSignIn = record->wantsSignIn;
    } else {
        facts.pinsFault = record.error();
    }
    if (const Result<OwnedResources> owned = readOwned(host))
        facts.owned = *owned;
    else
        facts.ownedFault = owned.error();
}

LiveServer askServer(const OllamaHost &system, int port, const Task &task) {
    LiveServer server{port, readServerLog(system.openServerLog(port).get()).gpus};
    const Result<QList<LoadedModel>> loaded = Client(system, Address::onLoopback(port).url(), task).loaded();
    for (const LoadedModel &model : loaded ? *loaded : QList<LoadedModel>())
        server.loaded += model.name;
    return server;
}

QList<int> findFreePorts(const OllamaHost &system, const OllamaFacts &facts, qsizetype gpus) {
    QList<int> free;
    for (const Pin &pin : facts.pins) {
        if (pin.port > 0 && system.isPortFree(pin.port))
            free += pin.port;
    }
    // One more, for the proof's own server.
    const qsizetype enough = free.size() + gpus + 1;
    for (const int port : portsForServers(facts.state)) {
        if (free.size() < enough && !free.contains(port) && system.isPortFree(port))
            free += port;
    }
    return free;
}

} // namespace

OllamaFacts surveyOllamaFacts(const Host &host, const Machine &machine, const Task &task) {
    const std::unique_ptr<OllamaHost> system = ollamaOf(host);
    OllamaFacts facts{.state = surveyOllama(host, machine.environment, task),
                      .mayStartPrograms = system->mayStartPrograms(),
                      .inherited = inheritedVariables(host)};
    readRecords(facts, host, machine);
    for (const OwnedServer &server : std::as_const(facts.owned.servers)) {
        if (system->isAlive(server.process))
            facts.servers += askServer(*system, server.port, task);
    }
    if (facts.state.installed)
        facts.freePorts = findFreePorts(*system, facts, machine.gpus.size());
    return facts;
}

Result<Machine> surveyWithOllama(const Host &host, const Settings &settings, Parts parts, const Task &task) {
    Result<Machine> machine =
        host.isWindowsPc() ? survey(host, settings, parts, task) : Finding::fail(kinds::needsWindows);
    if (machine)
        machine->ollama = surveyOllamaFacts(host, *machine, task);
    return task.isCancelled() ? Finding::cancelled() : machine;
}

} // namespace tandem
