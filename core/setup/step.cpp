#include "core/setup/steps.h"

#include "core/base/log.h"
#include "core/gpu/attachment.h"
#include "core/host/findings.h"
#include "core/launch/findings.h"
#include "core/ollama/status.h"
#include "core/python/test_record.h"
#include "core/setup/findings.h"
#include "core/setup/progress.h"

#include <QCoreApplication>

namespace tandem {
namespace {

Result<> surveyOllamaStep(Machine &machine, const steps::Context &context) {
    machine.ollama = surveyOllamaFacts(context.host, machine, context.task);
    return context.task.isCancelled() ? Finding::cancelled() : Result<>();
}

void judgeOllamaStep(StepReport &report, const SetupRequest & /*request*/) {
    const Result<OllamaStatus> status = ollamaStatusOf(report.machine, report.arrangement->chosenGpus());
    report.findings += status ? status->findings : Findings{status.error()};
    if (status)
        report.ollama = std::make_shared<OllamaStatus>(*status);
}

struct StepRow {
    const char *id = nullptr;
    const char *title = nullptr;
    const char *purpose = nullptr;
    Parts parts;
    Result<> (*survey)(Machine &, const steps::Context &) = nullptr;
    void (*plan)(StepReport &, const SetupRequest &) = nullptr;
    void (*experiment)(StepReport &, const steps::Context &) = nullptr;
    bool needsWindows = false;
    bool changesPc = false;
    bool testsPc = false;
};

const StepRow &rowOf(Step step) {
    static const StepRow rows[] = {{.id = "preflight",
                                    .title = QT_TRANSLATE_NOOP("Step", "Pre-flight"),
                                    .purpose = QT_TRANSLATE_NOOP("Step", "Check this PC"),
                                    .parts = Part::System | Part::Pythons | Part::WorkingVenv | Part::Adapters,
                                    .plan = steps::preflight,
                                    .needsWindows = true},
                                   {.id = "detect",
                                    .title = QT_TRANSLATE_NOOP("Step", "Detect"),
                                    .purpose = QT_TRANSLATE_NOOP("Step", "Choose your GPUs"),
                                    .parts = Part::Runtimes,
                                    .plan = steps::detect,
                                    .experiment = steps::showHipInfo},
                                   {.id = "install",
                                    .title = QT_TRANSLATE_NOOP("Step", "Install"),
                                    .purpose = QT_TRANSLATE_NOOP("Step", "Install the software"),
                                    .parts = Part::System | Part::Pythons | Part::WorkingVenv | Part::Runtimes,
                                    .survey = steps::surveyInstall,
                                    .plan = steps::install,
                                    .needsWindows = true,
                                    .changesPc = true},
                                   {.id = "rewire",
                                    .title = QT_TRANSLATE_NOOP("Step", "Rewire"),
                                    .purpose = QT_TRANSLATE_NOOP("Step", "Make it the default"),
                                    .parts = Part::WorkingVenv,
                                    .survey = steps::surveyRewire,
                                    .plan = steps::rewire,
                                    .needsWindows = true,
                                    .changesPc = true},
                                   {.id = "helper",
                                    .title = QT_TRANSLATE_NOOP("Step", "dGPU helper"),
                                    .purpose = QT_TRANSLATE_NOOP("Step", "Add a GPU switch"),
                                    .parts = Part::Runtimes,
                                    .survey = steps::surveyHelper,
                                    .plan = steps::helper,
                                    .needsWindows = true,
                                    .changesPc = true},
                                   {.id = "validate",
                                    .title = QT_TRANSLATE_NOOP("Step", "Validate"),
                                    .purpose = QT_TRANSLATE_NOOP("Step", "Test each GPU"),
                                    .parts = Part::Runtimes | Part::Damage,
                                    .experiment = steps::validate,
                                    .testsPc = true},
                                   {.id = "ollama",
                                    .title = QT_TRANSLATE_NOOP("Step", "Ollama"),
                                    .purpose = QT_TRANSLATE_NOOP("Step", "Chat with models"),
                                    .parts = Part::Runtimes,
                                    .survey = surveyOllamaStep,
                                    .plan = judgeOllamaStep,
                                    .testsPc = true}};
    return rows[static_cast<int>(step) - 1];
}

void log(const Findings &findings) {
    for (const Finding &finding : findings)
        logLine(QStringList{statusId(finding.status), finding.id, finding.message(), finding.evidence}.join(" | "));
}

QStringList statesOf(const QList<Gpu> &gpus) {
    QStringList states;
    for (const Gpu &gpu : gpus)
        states += attachedState(gpu);
    return states;
}

Settings choicesOf(const StepReport &report, const Host &host, const SetupRequest &request) {
    Settings settings = request.settings;
    if (report.step == Step::Rewire)
        settings.rewireHeldBack = report.isHeldBack;
    if (report.step != Step::Install || !request.into.isEmpty())
        return settings;
    if (settings.goals)
        settings.goals |= Goal::Develop;
    if (!settings.layoutAtSetUp || settings.layout || report.machine.venv.rocmVersion().isEmpty() ||
        report.machine.sdks().isEmpty())
        settings.layoutAtSetUp = settings.layout.value_or(report.arrangement->layout);
    if (request.listing)
        return settings;
    // One that is only unplugged is still missed afterwards.
    QList<KnownGpu> absent = isSetUp(host, settings) ? absentGpus(settings, report.machine.gpus) : QList<KnownGpu>();
    absent.removeIf([&](const KnownGpu &known) { return gpuAt(report.machine.gpus, known.gpu.pci) != nullptr; });
    settings.knownGpus.clear();
    for (const Placement &placement : report.arrangement->chosen())
        settings.knownGpus += KnownGpu{placement.gpu.identity(), placement.gpu.name, placement.gpu.kind};
    settings.knownGpus += absent;
    return settings;
}

} // namespace

QString stepId(Step step) {
    return rowOf(step).id;
}

QString stepTitle(Step step) {
    return QCoreApplication::translate("Step", rowOf(step).title);
}

QString stepPurpose(Step step) {
    return QCoreApplication::translate("Step", rowOf(step).purpose);
}

bool changesPc(Step step) {
    return rowOf(step).changesPc;
}

bool testsPc(Step step) {
    return rowOf(step).testsPc;
}

StepReport planStep(Step step, const Machine &machine, const SetupRequest &request) {
    StepReport report{.step = step, .machine = machine};
    if (machine.parts.testFlag(Part::Runtimes))
        report.arrangement = arrange(machine, request.settings);
    if (rowOf(step).plan)
        rowOf(step).plan(report, request);
    StoredEnvironment environment = machine.environment;
    Proposal proposal = proposalOf(report.findings, report.plans, environment);
    if (proposal.hasWork())
        proposal.preview.commands = report.preview.commands;
    static_cast<Proposal &>(report) = proposal;
    return report;
}

StepReport prepareStep(Step step, const Host &host, const SetupRequest &request, const Task &task) {
    const StepRow &row = rowOf(step);
    logLine("Step: " + stepId(step));
    StepReport report{.step = step};
    if (row.needsWindows && !host.isWindowsPc()) {
        report.findings += Finding::fail(kinds::needsWindows);
        return report;
    }
    task.report(QCoreApplication::translate("Step", "Looking at this PC"));
    const steps::Context context{host, request, task};
    Result<Machine> machine =
        survey(host, request.settings, row.parts, task, {request.python, row.testsPc ? std::nullopt : request.listing});
    const Result<> surveyed = !machine ? machine.error() : row.survey ? row.survey(*machine, context) : Result<>();
    if (surveyed)
        report = planStep(step, *machine, request);
    else
        report.findings += surveyed.error();
    if (surveyed && row.experiment)
        row.experiment(report, context);
    report.ollamaIsOn = row.testsPc && ollama::isSwitchedOn(host);
    log(report.findings);
    return report;
}

Proposer stepProposer(Step step, const SetupRequest &request) {
    return {[step, request](const Host &host, const Task &task) -> Proposal {
        return prepareStep(step, host, request, task);
    }};
}

StepReport rerunChecks(const StepReport &earlier, const Host &host, const SetupRequest &request, const Task &task) {
    StepReport report = prepareStep(Step::Validate, host, request, task);
    if (report.outcome() == Outcome::Cancelled && !report.arrangement) {
        report = earlier;
        report.findings = withRerun(earlier.findings, {Finding::cancelled()});
        return report;
    }
    QList<Gpu> remaining = earlier.machine.gpus;
    for (const Finding &finding : earlier.findings)
        remaining.removeIf([&](const Gpu &gpu) { return finding.is(kinds::gpuLost) && finding.gpu == gpu.pci; });
    // Old results are not carried over to GPUs that have changed. One that was lost in mid-test keeps its place.
    const bool areSame = statesOf(report.machine.gpus) == statesOf(earlier.machine.gpus);
    if (!areSame && statesOf(report.machine.gpus) != statesOf(remaining)) {
        SetupRequest whole = request;
        whole.selection = {};
        return prepareStep(Step::Validate, host, whole, task);
    }
    if (!areSame) {
        report.machine = earlier.machine;
        report.arrangement = earlier.arrangement;
    }
    report.findings = withRerun(earlier.findings, report.findings);
    sortByCheck(report.findings, report.machine.gpus);
    return report;
}

void noteResults(const StepReport &validated, Host &host) {
    const auto test = std::ranges::find_if(validated.findings, [](const Finding &finding) {
        return finding.check == u"rocm-test" && (finding.status == Status::Pass || finding.status == Status::Warn);
    });
    if (test != validated.findings.end() && host.isWindowsPc())
        noteRocmSdkResult(host, validated.machine.venv, *test);
}

void noteRun(const StepReport &validated, Host &host, Repeat repeat) {
    if (validated.outcome() != Outcome::Cancelled && pendingChecks(validated.findings).isEmpty())
        storeRun(host, runOf(validated.machine, validated.findings), repeat);
}

StepReport completeStep(const StepReport &prepared, Host &host, SetupRequest &request, const Task &task,
                        Remember remember) {
    StepReport report = prepared;
    // Pre-flight has not judged the choices, so it does not keep them.
    if (report.outcome() != Outcome::Done || report.step == Step::Preflight || !host.isWindowsPc())
        return report;
    const Settings chosen = choicesOf(prepared, host, request);
    const auto keepChoices = [&](bool isStored) {
        request.settings = chosen;
        const Result<> saved = isStored ? saveSettings(host, chosen) : Result<>();
        return saved ? Findings() : Findings{saved.error()};
    };
    if (!prepared.hasWork()) {
        report.findings += keepChoices(remember == Remember::Always);
        return report;
    }

    const bool installsOwn = prepared.step == Step::Install && request.into.isEmpty();
    if (installsOwn)
        request.freshRocmTest.reset();
    const auto propose = [&](const Host &, const Task &looking) -> Proposal {
        return report = prepareStep(prepared.step, host, request, looking);
    };
    bool hasRun = false;
    bool foundNewGpu = false;
    const auto verify = [&](const Proposal &, const Findings &done, Host &, const Task &toTheEnd) {
        hasRun = true;
        log(done);
        Findings told = done + keepChoices(true);
        if (outcomeOf(told) != Outcome::Done)
            return told;
        if (const auto test = std::ranges::find(done, QStringLiteral("rocm-test"), &Finding::check);
            installsOwn && test != done.end())
            request.freshRocmTest = *test;
        const Proposal left = propose(host, toTheEnd);
        // The new runtime may have named a GPU that nothing knew before, whose kernels are then still to come.
        foundNewGpu = prepared.step == Step::Install && left.hasWork() &&
                      report.arrangement->archs().size() > prepared.arrangement->archs().size();
        return told + judgeRemainder(left);
    };
    Findings findings = apply({propose, verify}, prepared, host, task);
    if (foundNewGpu)
        return completeStep(report, host, request, task, remember);
    if (!hasRun)
        log(findings);
    // Another Tandem has done the work meanwhile.
    if (!hasRun && outcomeOf(findings) == Outcome::Done)
        findings += keepChoices(remember == Remember::Always);
    report.findings = findings;
    return report;
}

} // namespace tandem
