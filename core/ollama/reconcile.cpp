#include "core/ollama/reconcile.h"

#include "core/base/contexts.h"
#include "core/host/host.h"
#include "core/machine/machine.h"
#include "core/machine/settings.h"
#include "core/ollama/client.h"
#include "core/ollama/findings.h"
#include "core/ollama/restart.h"
#include "core/ollama/settings.h"
#include "core/ollama/survey.h"
#include "core/ollama/variables.h"

namespace tandem::ollama {
namespace {

// A server that runs without the tray's log was started by hand, and is not Tandem's to stop.
bool canRestart(const OllamaContext &scene) {
    return scene.state.hasTray && (scene.state.hasLog || !scene.state.running) && scene.system.mayStartPrograms();
}

bool restarts(const OllamaContext &scene, bool variablesChange) {
    return canRestart(scene) &&
           (variablesChange || !scene.state.running || isOutOfDate(scene.state, scene.machine.environment.newShell()));
}

bool isWanted(const OwnedModel &model, const Pins &pins) {
    return std::ranges::count(pins, model.name, &Pin::derived) > 0;
}

bool staysUp(const OwnedServer &server, const Pins &pins, const OllamaContext &scene) {
    return std::ranges::any_of(pins, [&](const Pin &pin) { return pin.port == server.port && isInPlace(pin, scene); });
}

/// One run of reconcile(). Only its waits can be cancelled: looking and tidying up must work after a cancel too.
class Reconciler {
public:
    Reconciler(Host &host, Task task) : m_host(host), m_system(ollamaOf(host)), m_task(std::move(task)) {}

    Findings run(bool variablesChanged) {
        if (!note(read()))
            return m_findings;
        // Before the restart, in case that fails, and after it, in case the server was down.
        removeModels();
        if (restarts(scene(), variablesChanged)) {
            m_findings += restartTray(m_host, m_state, m_task);
            if (isFine()) {
                look();
                removeModels();
            }
        } else if (m_state.running && variablesChanged) {
            m_findings += m_system->mayStartPrograms() ? Finding::warn(kinds::ollamaRestartByHand)
                                                       : Finding::warn(kinds::ollamaRestartByHandAdministrator);
        }
        stopServers();
        for (const OwnedModel &model : std::as_const(m_made.models)) {
            if (!isWanted(model, m_pins))
                m_findings += Finding::warn(kinds::ollamaModelLeft, {model.name});
        }
        if (!isFine())
            return m_findings;
        m_findings += confirmSettings(m_state, m_machine.environment.newShell());
        for (const Pin &pin : std::as_const(m_pins)) {
            if (isFine() && note(place(pin)))
                m_findings += judgePin(pin, scene());
        }
        return m_findings;
    }

private:
    [[nodiscard]] OllamaContext scene() const { return {*m_system, m_state, m_machine, m_made}; }
    [[nodiscard]] Client client() const { return {*m_system, m_state.address, {}}; }
    [[nodiscard]] bool isFine() const { return outcomeOf(m_findings) == Outcome::Done; }
    [[nodiscard]] bool answers() const { return m_state.running && !m_state.trouble; }
    void look() { m_state = surveyOllama(m_host, m_machine.environment, {}); }

    bool note(const Result<> &result) {
        if (!result)
            m_findings += result.error();
        return static_cast<bool>(result);
    }

    Result<> read() {
        const Result<Pins> pins = readPins(m_host);
        const Result<OwnedResources> made = pins ? OwnedResources::read(m_host) : pins.error();
        if (!made)
            return made.error();
        const Result<Machine> machine = survey(m_host, {}, pins->isEmpty() ? Parts() : Part::Runtimes, {});
        if (!machine)
            return machine.error();
        m_pins = *pins;
        m_made = *made;
        m_machine = *machine;
        look();
        return {};
    }

    void removeModels() {
        if (!answers())
            return;
        const qsizetype gone =
            m_made.models.removeIf([this](const OwnedModel &made) { return !isWanted(made, m_pins) && letGo(made); });
        if (gone > 0)
            note(m_made.save(m_host));
    }

    bool letGo(const OwnedModel &made) {
        const OllamaModel *model = findModel(m_state.models, made.name);
        if (!model)
            return true;
        if (!OwnedResources{.models = {made}}.find(*model)) {
            m_findings += Finding::warn(kinds::ollamaModelKept, {made.name});
            return true;
        }
        // Ollama deletes the weights with the last model that uses them.
        if (!findModel(m_state.models, made.parent)) {
            m_findings += Finding::warn(kinds::ollamaModelKeptLast, {made.name, made.parent});
            return true;
        }
        if (!note(client().remove(made.name)))
            return false;
        // It would keep the converted weights on the disk.
        if (!model->shadow.isEmpty() && std::ranges::count(m_state.models, model->shadow, &OllamaModel::shadow) == 1)
            note(client().remove(model->shadow));
        m_findings += Finding::pass(kinds::ollamaModelRemoved, {made.name});
        return true;
    }

    void stopServers() {
        for (const OwnedServer &server : QList<OwnedServer>(m_made.servers)) {
            if (staysUp(server, m_pins, scene()))
                continue;
            const QString address = Address::onLoopback(server.port).url();
            const bool wasAlive = m_system->isAlive(server.process);
            if (wasAlive && !m_system->stopServer(server.process)) {
                m_findings += Finding::fail(kinds::ollamaNotStopped, {}, address);
                continue;
            }
            if (wasAlive)
                m_findings += Finding::pass(kinds::ollamaServerStopped, {address});
            m_made.servers.removeIf([&](const OwnedServer &other) { return other.port == server.port; });
            note(m_made.save(m_host));
        }
    }

    // Where there is nothing that can be done, judgePin() says why.
    Result<> place(const Pin &pin) {
        const Gpu *gpu = gpuOf(pin, m_machine);
        const OllamaModel *parent = findModel(m_state.models, pin.model);
        if (!gpu || !parent || isInPlace(pin, scene()))
            return {};
        if (m_task.isCancelled())
            return Finding::cancelled();
        return pin.derived.isEmpty() ? startServer(pin, *gpu) : derive(pin, *gpu, parent->digest);
    }

    Result<> derive(const Pin &pin, const Gpu &gpu, const QString &parentDigest) {
        const std::optional<int> mainGpu = mainGpuFor(gpu, m_state);
        if (!mainGpu)
            return Finding::fail(kinds::ollamaPinMissed, {pin.model, gpu.label()}, "not on ROCm, or Vulkan is on");
        if (const OllamaModel *there = findModel(m_state.models, pin.derived); there && !m_made.find(*there))
            return Finding::fail(kinds::ollamaNameTaken, {pin.derived});
        m_task.report(OllamaText::tr("Creating %1").arg(pin.derived));
        // Noted first, so that a run that is cut off leaves nothing unaccounted for.
        m_made.models.removeIf([&](const OwnedModel &made) { return made.name == pin.derived; });
        m_made.models += OwnedModel{.name = pin.derived, .parent = pin.model, .parentDigest = parentDigest};
        Result<> done = m_made.save(m_host);
        if (done)
            done = Client(*m_system, m_state.address, m_task)
                       .derive(pin.derived, pin.model, *mainGpu, pin.context.value_or(0));
        if (!done)
            return done;
        look();
        if (const OllamaModel *derived = findModel(m_state.models, pin.derived)) {
            m_made.models.last().digest = derived->digest;
            m_made.models.last().tuning = derived->tuning;
        }
        return m_made.save(m_host);
    }

    Result<> startServer(const Pin &pin, const Gpu &gpu) {
        const int port = pin.port;
        if (!m_system->mayStartPrograms())
            return Finding::fail(kinds::ollamaNotAsAdministrator);
        const Result<ShellEnvironment> variables = serverVariables(gpu, pin, scene());
        m_task.report(OllamaText::tr("Starting a server for %1").arg(gpu.label()));
        const Result<native::ProcessId> process =
            variables ? m_system->startServer(m_state.program, port, *variables) : variables.error();
        if (!process)
            return process.error();
        m_made.servers += OwnedServer{port, *process, asOneText(*variables)};
        if (Result<> saved = m_made.save(m_host); !saved) {
            std::ignore = m_system->stopServer(*process);
            return saved;
        }
        return awaitServer(m_host, m_made.servers.last(), m_task);
    }

    Host &m_host;
    std::unique_ptr<OllamaHost> m_system;
    Task m_task;
    Pins m_pins;
    OwnedResources m_made;
    Machine m_machine;
    OllamaState m_state;
    Findings m_findings;
};

QString lineFor(const Pin &pin, const Gpu &gpu) {
    return pin.derived.isEmpty()
               ? OllamaText::tr("Start an Ollama server for %1 alone, at %2")
                     .arg(gpu.label(), Address::onLoopback(pin.port).url())
               : OllamaText::tr("Create the model %1 from %2, to run on %3").arg(pin.derived, pin.model, gpu.label());
}

// What could not be removed at an earlier undo is tried again at every later one.
bool concernsOllama(const Host &host, const QList<JournalEntry> &entries) {
    const Result<OwnedResources> made = OwnedResources::read(host);
    return std::ranges::count(entries, ollamaStep, &JournalEntry::step) > 0 ||
           (made && !made->isEmpty() && !isSwitchedOn(host));
}

} // namespace

bool changeVariables(const QList<JournalEntry> &entries) {
    return std::ranges::any_of(entries, [](const JournalEntry &entry) {
        return entry.step == ollamaStep && std::ranges::any_of(entry.changes, [](const Change &change) {
                   return std::holds_alternative<VariableChange>(change);
               });
    });
}

Forecast forecast(const OllamaContext &scene, const Pins &pins, bool variablesChange, const Task &task) {
    Forecast ahead;
    if (restarts(scene, variablesChange)) {
        ahead.actions += OllamaText::tr("Restart Ollama");
        ahead.unloads = scene.state.loaded;
    }
    for (const OwnedModel &model : scene.made.models) {
        if (!isWanted(model, pins))
            ahead.actions += OllamaText::tr("Remove the model %1, which Tandem created").arg(model.name);
    }
    for (const OwnedServer &server : scene.made.servers) {
        // A server takes some of its settings from the main one, so new variables may restart it too.
        const bool stays = staysUp(server, pins, scene);
        if (!scene.system.isAlive(server.process) || (stays && !variablesChange))
            continue;
        const Client client(scene.system, Address::onLoopback(server.port).url(), task);
        if (!stays)
            ahead.actions += OllamaText::tr("Stop the server that Tandem started at %1").arg(client.address());
        const Result<QList<LoadedModel>> loaded = client.loaded();
        for (const LoadedModel &model : loaded ? *loaded : QList<LoadedModel>())
            ahead.unloads += model.name;
    }
    for (const Pin &pin : pins) {
        const Gpu *gpu = gpuOf(pin, scene.machine);
        if (gpu && findModel(scene.state.models, pin.model) && !isInPlace(pin, scene))
            ahead.actions += lineFor(pin, *gpu);
    }
    ahead.actions.removeDuplicates();
    if (!ahead.unloads.isEmpty())
        ahead.findings += Finding::warn(kinds::ollamaWillUnload, {ahead.unloads.join(", ")});
    return ahead;
}

Findings reconcile(Host &host, bool variablesChanged, const Task &task) {
    return Reconciler(host, task).run(variablesChanged);
}

Forecast forecastUndo(const Host &host, const QList<JournalEntry> &entries, const StoredEnvironment &environment,
                      const Task &task) {
    const Result<OwnedResources> made = OwnedResources::read(host);
    if (!concernsOllama(host, entries))
        return {};
    const Pins pins = pinsAfterUndoing(host, entries);
    const Result<Machine> surveyed = survey(host, {}, pins.isEmpty() ? Parts() : Part::Runtimes, task);
    Machine machine = surveyed ? *surveyed : Machine();
    machine.environment = environment;
    return forecast({*ollamaOf(host), surveyOllama(host, environment, task), machine, made ? *made : OwnedResources()},
                    pins, changeVariables(entries), task);
}

Findings reconcileUndo(Host &host, const QList<JournalEntry> &entries, const Task &task) {
    Findings findings = concernsOllama(host, entries) ? reconcile(host, changeVariables(entries), task) : Findings();
    for (Finding &finding : findings) {
        if (finding.status == Status::Fail)
            finding.status = Status::Warn;
        else if (finding == Finding::cancelled())
            finding = Finding::skipped(kinds::ollamaConfirmedCancelled);
    }
    return findings;
}

} // namespace tandem::ollama
