#include "core/ollama/proof.h"

#include "core/base/contexts.h"
#include "core/base/parallel.h"
#include "core/host/host.h"
#include "core/ollama/findings.h"
#include "core/ollama/pins.h"
#include "core/ollama/restart.h"
#include "core/ollama/survey.h"
#include "core/ollama/tiny_model.h"
#include "core/ollama/variables.h"
#include "core/plan/executor.h"

#include <QRandomGenerator>

namespace tandem {
namespace {

using namespace ollama;

constexpr int tokensToTime = 64;

/// A model that takes part.
struct Subject {
    QString name;
    QString weights;
    int port = 0;      ///< Of its own server; zero for the main one.
    QString pinnedTo;  ///< A PCI address.
    unsigned seed = 0; ///< Not zero for a tiny model.
    Json options = Json::object();
    bool isOursToUnload = false;
    std::optional<native::ProcessId> ownServer; ///< One that runs for this proof only.
};

class Prover {
public:
    Prover(Host &host, const Machine &machine, const OllamaStatus &status, int fewestModels, const Task &task)
        : m_host(host), m_system(ollamaOf(host)), m_machine(machine), m_status(status), m_fewestModels(fewestModels),
          m_task(task),
          m_patience(loadPatienceOf(status.state.hasLog ? status.state.settings
                                                        : variablesOf(machine.environment, machine.ollama->inherited))),
          m_proof{.isSimulated = host.isSimulated(), .gpus = machine.gpus} {}

    OllamaProof run() {
        choose();
        if (const Result<> done = prove(); !done)
            m_proof.findings += done.error();
        tidyUp();
        return m_proof;
    }

private:
    [[nodiscard]] Client clientOf(const Subject &subject, const Task &task) const {
        Client client(*m_system, subject.port > 0 ? Address::onLoopback(subject.port).url() : m_status.state.address,
                      task);
        client.setLoadPatience(m_patience);
        return client;
    }

    // One server loads the same weights only once, whatever they are called.
    void take(const OllamaModel *model, int port = 0, const QString &pinnedTo = {}) {
        const auto isSame = [&](const Subject &other) {
            return other.port == port &&
                   (other.name == model->name || (!other.weights.isEmpty() && other.weights == model->weights));
        };
        if (model && model->generates && std::ranges::none_of(m_subjects, isSame))
            m_subjects += Subject{model->name, model->weights, port, pinnedTo};
    }

    [[nodiscard]] bool hasModelFor(const QString &pci) const {
        return std::ranges::count(m_subjects, pci, &Subject::pinnedTo) > 0;
    }

    [[nodiscard]] Sizing sizingInForce() const {
        const OllamaState &state = m_status.state;
        return state.hasLog ? Sizing::of(state.settings, state.defaultContext) : m_status.sizing;
    }

    // main_gpu counts within one library.
    [[nodiscard]] bool hasOneLibrary() const {
        const QList<OllamaGpu> &gpus = m_status.state.gpus;
        return std::ranges::count(gpus, gpus.value(0).library, &OllamaGpu::library) == gpus.size();
    }

    void choose() {
        const OllamaState &state = m_status.state;
        for (const Pin &pin : m_status.pins) {
            const QString pci = m_status.pinned.value(pin.model);
            if (!isInPlace(pin, m_machine))
                m_proof.findings += judgePin(pin, m_machine);
            else if (!hasModelFor(pci))
                take(findModel(state.models, pin.derived.isEmpty() ? pin.model : pin.derived), pin.port, pci);
        }
        QList<OllamaModel> unpinned = m_status.models;
        unpinned.removeIf([&](const OllamaModel &model) { return m_status.pinned.contains(model.name); });
        QList<Gpu> free = m_status.chosen;
        free.removeIf([&](const Gpu &gpu) { return hasModelFor(gpu.pci); });
        // On one GPU, the largest model that fits would leave no room for a second.
        QStringList names = m_status.chosen.size() > 1 && m_fewestModels > 1
                                ? suggestPairing(unpinned, free, state, sizingInForce(), Placing::ByOllama).keys()
                                : QStringList();
        std::ranges::stable_sort(unpinned, {}, [&](const OllamaModel &model) { return m_status.sizing.needOf(model); });
        for (const OllamaModel &model : std::as_const(unpinned))
            names += model.name;
        for (const QString &name : std::as_const(names)) {
            if (m_subjects.size() < m_fewestModels)
                take(findModel(state.models, name));
        }
        for (unsigned seed = 1; m_subjects.size() < m_fewestModels; ++seed) {
            // No model of the user's has such a name.
            const QString name = QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, u'0');
            Subject tiny{.name = ownTestModel + name + ":latest", .seed = seed};
            // Left to itself, Ollama would put both on the card.
            if (canChooseGpu(state.version) && hasOneLibrary() && state.gpus.size() > m_subjects.size())
                tiny.options["main_gpu"] = m_subjects.size();
            m_subjects += tiny;
        }
    }

    Result<> prove() {
        for (Subject &subject : m_subjects) {
            if (Result<> loaded = load(subject); !loaded)
                return loaded;
        }
        if (Result<> present = checkAllLoaded(); !present)
            return present;
        for (qsizetype i = 0; i < m_subjects.size(); ++i) {
            m_task.report(OllamaText::tr("Running %1 alone").arg(m_subjects[i].name));
            const Result<Reply> reply = ask(m_subjects[i], false);
            if (!reply)
                return reply.error();
            m_proof.models[i].alone = *reply;
        }
        const bool hasSeveral = m_subjects.size() > 1;
        if (Result<> ran = hasSeveral ? askAllAtOnce() : Result<>(); !ran)
            return ran;
        Result<> present = checkAllLoaded();
        if (present && std::ranges::any_of(m_subjects, [](const Subject &subject) { return subject.seed != 0; }))
            m_proof.findings += Finding::pass(kinds::ollamaAnswersRight, {}, tinyPrompt + " -> " + tinyAnswer);
        if (present && hasSeveral)
            m_proof.findings += Finding::pass(kinds::ollamaTogether);
        return present;
    }

    Result<> askAllAtOnce() {
        m_task.report(OllamaText::tr("Running the models at once"));
        std::vector<Result<Reply>> replies(m_subjects.size());
        QList<std::function<void()>> jobs;
        for (qsizetype i = 0; i < m_subjects.size(); ++i)
            jobs += [this, &replies, i] { replies[i] = ask(m_subjects.at(i), true); };
        if (const Result<> ran = runTogether(jobs); !ran)
            return ran;
        for (qsizetype i = 0; i < m_subjects.size(); ++i) {
            if (!replies[i])
                return replies[i].error();
            m_proof.models[i].together = *replies[i];
        }
        return {};
    }

    // The server lists a loaded model under whichever name first loaded its weights.
    Result<std::optional<LoadedModel>> findLoaded(const Subject &subject) const {
        const Result<QList<LoadedModel>> loaded = clientOf(subject, m_task).loaded();
        if (!loaded)
            return loaded.error();
        for (const LoadedModel &one : *loaded) {
            const OllamaModel *model = findModel(m_status.state.models, one.name);
            if (one.name == subject.name || (model && !model->weights.isEmpty() && model->weights == subject.weights))
                return std::optional(one);
        }
        return std::optional<LoadedModel>();
    }

    Result<> checkAllLoaded() const {
        for (const Subject &subject : m_subjects) {
            const Result<std::optional<LoadedModel>> loaded = findLoaded(subject);
            if (!loaded || !*loaded)
                return loaded ? Finding::fail(kinds::ollamaModelEvictedProof, {subject.name}) : loaded.error();
        }
        return {};
    }

    Result<> create(Subject &subject, const Client &client) {
        OllamaModel model{.name = subject.name};
        const Result<> created = client.createFromFile(subject.name, tinyModel(subject.seed));
        Result<> described = created ? client.describe(model) : created;
        subject.weights = model.weights;
        return described;
    }

    // Other options make it load anew. It names no keep-alive, which would replace the one that the user gave.
    static Result<> loadAgain(const Subject &subject, const Client &client) {
        const Result<Reply> reply = client.generate(subject.name, {{"options", subject.options}});
        return reply ? Result<>() : reply.error();
    }

    // So that a server outlives no crash for long: the next change to Ollama, or a rollback, stops it.
    Result<> editRecords(const std::function<void(OwnedResources &)> &edit) {
        const Result<Executor> lock = Executor::open(m_host);
        Result<OwnedResources> owned = lock ? readOwned(m_host) : lock.error();
        if (!owned)
            return owned.error();
        edit(*owned);
        return saveOwned(m_host, *owned);
    }

    void stopOwnServer(const Subject &subject) {
        const auto forget = [&](OwnedResources &owned) {
            owned.servers.removeIf([&](const OwnedServer &one) { return one.port == subject.port; });
        };
        const Result<> stopped = subject.ownServer && m_system->stopServer(*subject.ownServer)
                                     ? editRecords(forget)
                                     : Finding::fail(kinds::ollamaNotStopped);
        if (!stopped)
            m_proof.findings += stopped.error();
    }

    // Gives a tiny model a server on a GPU that no model has landed on, where no number can choose that GPU.
    Result<> serveAlone(Subject &subject) {
        const OllamaState &state = m_status.state;
        const auto gpu = std::ranges::find_if(m_status.chosen, [&](const Gpu &one) {
            return findListed(state.gpus, one) && std::ranges::none_of(m_proof.models, [&](const ModelProof &model) {
                       return model.placement.addresses.contains(one.pci);
                   });
        });
        if (subject.seed == 0 || hasOneLibrary() || m_proof.models.isEmpty() || gpu == m_status.chosen.end() ||
            state.program.isEmpty() || !m_system->mayStartPrograms())
            return {};
        const Result<Pins> pins = withFreePorts(m_status.pins + Pins{Pin{}}, m_machine);
        const Result<ShellEnvironment> variables = pins ? serverVariables(*gpu, pins->last(), m_machine) : pins.error();
        if (!variables)
            return variables.error();
        const Result<OwnedServer> server =
            m_system->startOwned({m_host.nativePath(state.program), {"serve"}, pins->last().port, *variables},
                                 [this](const OwnedServer &started) {
                                     return editRecords([&](OwnedResources &owned) { owned.servers += started; });
                                 });
        if (!server)
            return server.error();
        subject.ownServer = server->process;
        subject.port = server->port;
        subject.pinnedTo = gpu->pci;
        return awaitServer(m_host, *server, m_task);
    }

    Result<> load(Subject &subject) {
        if (Result<> served = serveAlone(subject); !served)
            return served;
        m_task.report(OllamaText::tr("Loading %1").arg(subject.name));
        const Client client = clientOf(subject, m_task);
        if (Result<> created = subject.seed != 0 ? create(subject, client) : Result<>(); !created)
            return created;
        Result<std::optional<LoadedModel>> loaded = findLoaded(subject);
        if (!loaded)
            return loaded.error();
        subject.isOursToUnload = !*loaded;
        const QList<ProcessMemory> before = m_system->runnerMemory(m_status.state.program);
        const Result<> asked =
            subject.isOursToUnload ? client.load(subject.name, subject.options) : loadAgain(subject, client);
        loaded = asked ? findLoaded(subject) : asked.error();
        if (!loaded || !*loaded)
            return loaded ? Finding::fail(kinds::ollamaModelEvictedProof, {subject.name}) : loaded.error();

        const std::unique_ptr<QIODevice> log = subject.port > 0        ? m_system->openServerLog(subject.port)
                                               : m_status.state.hasLog ? m_system->openTrayLog()
                                                                       : nullptr;
        const ModelPlacement placement =
            findModelPlacement(**loaded, readServerLog(log.get()), subject.weights,
                               newRunner(before, m_system->runnerMemory(m_status.state.program)), m_machine.gpus);
        m_proof.findings += judge(subject, placement);
        m_proof.models += ModelProof{subject.name, client.address(), placement};
        return {};
    }

    [[nodiscard]] Findings judge(const Subject &subject, const ModelPlacement &placement) const {
        if (placement.place == ModelPlacement::Place::Cpu) {
            Finding onCpu = Finding::warn(kinds::ollamaPlacedCpu, {subject.name}, placement.evidence);
            const OllamaModel *model = findModel(m_status.state.models, subject.name);
            const bool fitsSome = std::ranges::any_of(m_status.chosen, [&](const Gpu &gpu) {
                return !model || fitOn(gpu, *model, m_status.state, sizingInForce()).hasRoom;
            });
            onCpu.status = m_status.chosen.isEmpty() ? Status::Pass : fitsSome ? Status::Fail : Status::Warn;
            return {onCpu};
        }
        const QString place = placeText(placement, m_machine.gpus);
        Findings findings;
        if (placement.place == ModelPlacement::Place::Unknown) {
            findings += Finding::skipped(kinds::ollamaPlacedUnknown, {subject.name}, placement.evidence);
        } else if (const Gpu *wanted = gpuAt(m_machine.gpus, subject.pinnedTo);
                   !subject.pinnedTo.isEmpty() && wanted && placement.addresses != QStringList{wanted->pci}) {
            findings += Finding::fail(kinds::ollamaPinMissed, {subject.name, wanted->title()}, placement.evidence)
                            .onGpu(wanted->pci);
        } else {
            findings += Finding::pass(kinds::ollamaPlaced, {subject.name, place}, placement.evidence)
                            .onGpu(placement.addresses.first());
        }
        if (placement.cpuPercent > 0)
            findings += Finding::warn(kinds::ollamaPartlyOnCpu, {subject.name, placement.cpuPercent});
        const auto shares = [&](const ModelProof &other) { return other.placement.addresses == placement.addresses; };
        if (placement.place == ModelPlacement::Place::Gpu && m_status.chosen.size() > 1 &&
            std::ranges::any_of(m_proof.models, shares))
            findings += Finding::warn(kinds::ollamaGpuShared, {place});
        return findings;
    }

    // The two runs get different prompts, or the second would find its own in the cache.
    [[nodiscard]] Result<Reply> ask(const Subject &subject, bool isSecond) const {
        const bool isTiny = subject.seed != 0;
        Json request{{"prompt", isSecond ? "Name forty countries." : "Count from 1 to 100."},
                     {"options", subject.options}};
        if (isTiny)
            request.update({{"prompt", tinyPrompt}, {"raw", true}});
        if (subject.isOursToUnload)
            request["keep_alive"] = "15m";
        request["options"].update({{"num_predict", isTiny ? tinyAnswer.size() : tokensToTime}, {"temperature", 0}});
        Result<Reply> reply = clientOf(subject, m_task).generate(subject.name, request);
        if (reply && (isTiny ? reply->text != tinyAnswer : reply->text.isEmpty()))
            return Finding::fail(kinds::ollamaWrongAnswer, {subject.name}, reply->text.left(200));
        return reply;
    }

    // After a cancel too. It also removes what a run that was cut off has left.
    void tidyUp() {
        for (const OllamaModel &model : m_status.state.models) {
            if (isTestModel(model))
                std::ignore = clientOf({}, {}).remove(model.name);
        }
        for (const Subject &subject : std::as_const(m_subjects)) {
            const Client client = clientOf(subject, {});
            if (subject.isOursToUnload)
                std::ignore = client.unload(subject.name);
            if (subject.ownServer)
                stopOwnServer(subject);
            // The servers share their models.
            if (subject.seed != 0 && !clientOf({}, {}).remove(subject.name))
                m_proof.findings += Finding::warn(kinds::ollamaModelLeftTest, {subject.name});
        }
    }

    Host &m_host;
    std::unique_ptr<OllamaHost> m_system;
    const Machine &m_machine;
    const OllamaStatus &m_status;
    int m_fewestModels;
    const Task &m_task;
    std::chrono::seconds m_patience;
    QList<Subject> m_subjects;
    OllamaProof m_proof;
};

} // namespace

OllamaProof proveOllama(Host &host, Machine machine, const QList<Gpu> &chosen, const Task &task, int fewestModels) {
    machine.ollama = surveyOllamaFacts(host, machine, task);
    const Result<OllamaStatus> status = task.isCancelled() ? Finding::cancelled() : ollamaStatusOf(machine, chosen);
    if (!status)
        return {.findings = {status.error()}};
    if (!status->state.running || status->state.trouble) {
        Finding why = status->findings.first();
        why.status = Status::Fail;
        return {.findings = {why}};
    }
    return Prover(host, machine, *status, fewestModels, task).run();
}

} // namespace tandem
