#include "core/goals/jobs.h"

#include "core/base/contexts.h"
#include "core/base/win_path.h"
#include "core/models/downloads.h"
#include "core/ollama/findings.h"
#include "core/ollama/pull.h"
#include "core/ollama/restart.h"
#include "core/ollama/start.h"
#include "core/ollama/survey.h"
#include "core/ollama/toggle.h"
#include "core/plan/findings.h"
#include "core/setup/prerequisite.h"

#include <QLocale>

#include <algorithm>

namespace tandem::goals {
namespace {

bool hasChatModel(const OllamaStatus &status) {
    return std::ranges::any_of(status.models, &OllamaModel::generates);
}

// Its installer copies the programs first, then their libraries, and makes its record last. A cancel ends it anywhere.
bool isHalfInstalled(const OllamaState &state, const Host &host) {
    const QString usual = winpath::join(host.builtInVariables().value("LOCALAPPDATA"), R"(Programs\Ollama)");
    return winpath::isWithin(state.program, usual) && ollamaOf(host)->installFolder().isEmpty();
}

// Its installer starts it, and it then takes a while to answer.
Findings startOllama(Host &host, Results & /*results*/, const Task &task) {
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return {environment.error()};
    if (!ollama::surveyServer(host, *environment, task).hasTray)
        return applyAgreed(ollamaStarter(), {}, host, task);
    const Result<> ready = ollama::awaitOllama(host, task);
    return ready ? Findings() : Findings{ready.error()};
}

Job pullingJob(const OllamaStatus &status) {
    const models::Suggestion model = models::starterFor(status.chosen);
    const QString sentence = status.state.running
                                 ? GoalsText::tr("Download the model %1, which then stays in Ollama")
                                 : GoalsText::tr("If Ollama has no model, download %1, which then stays in Ollama");
    const auto perform = [name = model.ollamaName](Host &host, Results &results, const Task &task) {
        const StepReport report = prepareStep(Step::Ollama, host, results.request, task);
        return report.ollama && hasChatModel(*report.ollama) ? Findings()
                                                             : applyAgreed(ollamaPuller(name), {}, host, task);
    };
    return {.step = Step::Ollama,
            .summary = {{sentence.arg(model.title), true}},
            .download = model.bytes,
            .perform = perform};
}

// The user's pins stay. A single model is left to Ollama, which gives it the card.
OllamaRequest wantedOf(const StepReport &report, const Settings &settings) {
    const OllamaRequest paired{.pins = report.ollama->suggestion};
    const bool pairs = report.ollama->pins.isEmpty() && paired.pins.size() > 1 &&
                       proposeOllamaOn(report.machine, settings, paired).outcome() == Outcome::Done;
    return pairs ? paired : OllamaRequest();
}

Findings switchOn(Host &host, Results &results, const Task &task) {
    const Settings &settings = results.request.settings;
    const StepReport report = prepareStep(Step::Ollama, host, results.request, task);
    if (!report.ollama)
        return report.findings;
    // The plan could not name any model.
    if (const OllamaRequest wanted = wantedOf(report, settings); !wanted.pins.isEmpty())
        return {Finding::fail(kinds::planChanged, {}, wanted.pins.keys().join(u'\n'))};
    return applyAgreed(ollamaProposer(settings, {}), {}, host, task);
}

Findings proveModels(Host &host, Results &results, const Task &task) {
    const StepReport report = prepareStep(Step::Ollama, host, results.request, task);
    if (!report.ollama)
        return report.findings;
    // Two models need not fit at once, unless each is pinned to a GPU.
    const OllamaProof proof = proveOllama(host, report.machine, report.ollama->chosen, task, 1);
    results.models = proof.models;
    results.models.removeIf([](const ModelProof &model) { return model.model.startsWith(ownTestModel); });
    return proof.findings;
}

Job switchingJob(GoalPlan &plan, const StepReport &report) {
    const Preview::Line switching{GoalsText::tr("Let Ollama use all your GPUs, and restart it")};
    if (!report.ollama->state.running || !hasChatModel(*report.ollama))
        return {.step = Step::Ollama, .summary = {switching}, .perform = switchOn};
    const Settings &settings = plan.request.settings;
    const OllamaRequest wanted = wantedOf(report, settings);
    Job job = jobOf(Step::Ollama, ollamaProposer(settings, wanted), proposeOllamaOn(report.machine, settings, wanted));
    QMap<QString, int> shorter;
    for (const Finding &finding : std::as_const(job.proposal.findings)) {
        if (finding.is(kinds::ollamaContextShorter) && wanted.pins.contains(argumentText(finding.arguments[0])))
            shorter.insert(argumentText(finding.arguments[0]), std::get<int>(finding.arguments[2]));
        else
            note(plan, {finding});
    }
    job.summary = job.proposal.hasWork() ? QList<Preview::Line>{switching} : QList<Preview::Line>();
    for (const auto &[model, pci] : wanted.pins.asKeyValueRange()) {
        const QString gpu = gpuAt(report.machine.gpus, pci)->title();
        //: %3 is a number of tokens, each of which is about a short word
        const QString shortened =
            GoalsText::tr("Keep %1 on %2. To fit there, it remembers only the last %3 tokens of a chat.");
        job.summary +=
            Preview::Line{shorter.contains(model) ? shortened.arg(model, gpu, QLocale().toString(shorter[model]))
                                                  : GoalsText::tr("Keep the model %1 on %2").arg(model, gpu)};
    }
    return job;
}

} // namespace

void planChat(GoalPlan &plan, const Host &host, const Task &task) {
    const StepReport report = prepareStep(Step::Ollama, host, plan.request, task);
    if (!report.ollama) {
        note(plan, report.findings);
        return;
    }
    const OllamaState &state = report.ollama->state;
    if (state.trouble && !state.hasTray) {
        note(plan, proposeOllamaOn(report.machine, plan.request.settings, {}).findings);
        return;
    }
    if (!state.running && (!state.installed || isHalfInstalled(state, host))) {
        const Proposer proposer = prerequisiteProposer(QStringLiteral("ollama"));
        plan.jobs += jobOf(Step::Ollama, proposer, proposer.propose(host, task));
    }
    if (!state.running)
        plan.jobs += Job{.step = Step::Ollama, .summary = {{GoalsText::tr("Start Ollama")}}, .perform = startOllama};
    if (!state.running || !hasChatModel(*report.ollama))
        plan.jobs += pullingJob(*report.ollama);
    plan.jobs += switchingJob(plan, report);
    plan.jobs += Job{.step = Step::Ollama,
                     .summary = {{GoalsText::tr("Ask your models a question, and see where they run")}},
                     .perform = proveModels};
}

} // namespace tandem::goals
