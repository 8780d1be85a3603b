#include "core/setup/steps.h"

#include "core/base/log.h"
#include "core/gpu/attachment.h"
#include "core/host/findings.h"
#include "core/launch/findings.h"
#include "core/ollama/status.h"
#include "core/plan/executor.h"
#include "core/python/test_record.h"
#include "core/setup/findings.h"
#include "core/setup/rollback.h"

#include <QCoreApplication>

namespace tandem {
namespace {

void lookAtOllama(Report &report, const steps::Context &context) {
    const Result<OllamaStatus> status =
        readOllamaStatus(context.host, report.machine, report.arrangement->chosenGpus(), context.task);
    report.findings += status ? status->findings : Findings{status.error()};
    if (status)
        report.ollama = std::make_shared<OllamaStatus>(*status);
}

struct StepRow {
    const char *id;
    const char *title;
    Parts parts;
    void (*run)(Report &, const steps::Context &);
};

const StepRow &rowOf(Step step) {
    static const StepRow rows[] = {
        {"preflight", QT_TRANSLATE_NOOP("Step", "Pre-flight"),
         Part::System | Part::Pythons | Part::WorkingVenv | Part::Adapters, steps::preflight},
        {"detect", QT_TRANSLATE_NOOP("Step", "Detect"), Part::Runtimes, steps::detect},
        {"install", QT_TRANSLATE_NOOP("Step", "Install"),
         Part::System | Part::Pythons | Part::WorkingVenv | Part::Runtimes, steps::install},
        {"rewire", QT_TRANSLATE_NOOP("Step", "Rewire"), Part::WorkingVenv, steps::rewire},
        {"helper", QT_TRANSLATE_NOOP("Step", "dGPU helper"), Part::Runtimes, steps::helper},
        {"validate", QT_TRANSLATE_NOOP("Step", "Validate"), Part::Runtimes | Part::Damage, steps::validate},
        {"ollama", QT_TRANSLATE_NOOP("Step", "Ollama"), Part::Runtimes, lookAtOllama}};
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

// None, if the journal cannot be read.
QList<JournalEntry> entriesInForce(const Host &host) {
    const Result<QList<JournalEntry>> history = readHistory(host);
    QList<JournalEntry> entries = history ? *history : QList<JournalEntry>();
    entries.removeIf([](const JournalEntry &entry) { return entry.state != JournalEntry::State::Applied; });
    return entries;
}

void takeChoices(const Report &report, const Host &host, Settings &settings) {
    if (report.step == Step::Rewire)
        settings.rewireHeldBack = report.isHeldBack;
    if (report.step != Step::Install || !settings.into.isEmpty())
        return;
    if (!settings.layoutAtSetUp || settings.layout || report.machine.venv.rocmVersion().isEmpty() ||
        report.machine.sdks().isEmpty())
        settings.layoutAtSetUp = settings.layout.value_or(report.arrangement->layout);
    if (settings.listing)
        return;
    // One that is only unplugged is still missed afterwards.
    QList<KnownGpu> absent = isSetUp(host, settings) ? absentGpus(settings, report.machine.gpus) : QList<KnownGpu>();
    absent.removeIf([&](const KnownGpu &known) { return gpuAt(report.machine.gpus, known.gpu.pci) != nullptr; });
    settings.knownGpus.clear();
    for (const Placement &placement : report.arrangement->chosen())
        settings.knownGpus += KnownGpu{placement.gpu.identity(), placement.gpu.name, placement.gpu.kind};
    settings.knownGpus += absent;
}

} // namespace

QString stepId(Step step) {
    return rowOf(step).id;
}

QString stepTitle(const QString &id) {
    for (const Step step : wizardSteps) {
        if (id == stepId(step))
            return QCoreApplication::translate("Step", rowOf(step).title);
    }
    if (id == fixStep)
        return QCoreApplication::translate("Step", "Doctor's fix");
    return id == adoptionStep ? QCoreApplication::translate("Step", "Clean-up after rocm-dual-gpu-kit") : id;
}

Report prepareStep(Step step, const Host &host, const Settings &given, const Task &task) {
    logLine("Step: " + stepId(step));
    Report report{.step = step};
    if (!host.isWindowsPc() && step != Step::Detect && step < Step::Validate) {
        report.findings += Finding::fail(kinds::needsWindows);
        return report;
    }
    // A pasted listing can choose packages, but it proves nothing.
    const Settings settings = step >= Step::Validate ? given.withoutListing() : given;
    if (step >= Step::Validate)
        report.ollamaIsOn = ollama::isSwitchedOn(host);

    task.report(QCoreApplication::translate("Step", "Looking at this PC"));
    const Result<Machine> machine = survey(host, settings, rowOf(step).parts, task);
    if (machine) {
        report.machine = *machine;
        if (rowOf(step).parts.testFlag(Part::Runtimes))
            report.arrangement = arrange(*machine, settings);
        rowOf(step).run(report, {host, settings, task});
    } else {
        report.findings += machine.error();
    }

    // Rewire makes a fuller preview of its own.
    if (report.outcome() == Outcome::Done && report.preview.isEmpty()) {
        StoredEnvironment environment = report.machine.environment;
        if (const Result<Preview> preview = previewPlans(report.plans, environment))
            report.preview = *preview;
        else
            report.findings += preview.error();
    }
    if (report.outcome() != Outcome::Done || report.preview.isEmpty()) {
        report.plans.clear();
        report.preview = {};
    }
    log(report.findings);
    return report;
}

Report rerunChecks(const Report &earlier, const Host &host, const Settings &settings, const Task &task) {
    Report report = prepareStep(Step::Validate, host, settings, task);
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
        Settings whole = settings;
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

bool isSetUp(const Host &host, const Settings &settings) {
    const QList<JournalEntry> entries = entriesInForce(host);
    const auto isInForce = [&](Step step) {
        return std::ranges::count(entries, stepId(step), &JournalEntry::step) > 0;
    };
    const bool needsHelper = std::ranges::count(settings.knownGpus, GpuKind::Discrete, &KnownGpu::kind) > 0;
    return (isInForce(Step::Rewire) || settings.rewireHeldBack) && (!needsHelper || isInForce(Step::Helper)) &&
           !readVenv(host, venvFolder(settings.root)).rocmVersion().isEmpty();
}

Scope rewiredScope(const Host &host) {
    const auto isForAll = [](const Change &change) {
        const auto *variable = std::get_if<VariableChange>(&change);
        return variable && variable->scope == Scope::Machine;
    };
    for (const JournalEntry &entry : entriesInForce(host)) {
        if (entry.step == stepId(Step::Rewire) && std::ranges::any_of(entry.changes, isForAll))
            return Scope::Machine;
    }
    return Scope::User;
}

void noteResults(const Report &validated, Host &host) {
    const auto test = std::ranges::find_if(validated.findings, [](const Finding &finding) {
        return finding.check == u"rocm-test" && (finding.status == Status::Pass || finding.status == Status::Warn);
    });
    if (test != validated.findings.end() && host.isWindowsPc())
        noteRocmSdkResult(host, validated.machine.venv, *test);
}

Report completeStep(const Report &prepared, Host &host, Settings &settings, const Task &task, Remember remember) {
    Report report = prepared;
    // Pre-flight has not judged the choices, so it does not keep them.
    if (report.outcome() != Outcome::Done || report.step == Step::Preflight || !host.isWindowsPc())
        return report;
    Settings taken = settings;
    takeChoices(report, host, taken);
    const auto keep = [&](bool isStored) {
        settings = taken;
        const Result<> saved = isStored ? saveSettings(host, settings) : Result<>();
        return saved ? Findings() : Findings{saved.error()};
    };
    if (report.plans.isEmpty()) {
        report.findings += keep(remember == Remember::Always);
        return report;
    }

    Findings done;
    if (Result<Executor> executor = Executor::open(host))
        done = executor->apply(report.plans, task);
    else
        done += executor.error();
    if (outcomeOf(done) == Outcome::Done)
        done += keep(true);
    log(done);
    if (report.step == Step::Install && settings.into.isEmpty()) {
        const auto test = std::ranges::find(done, QStringLiteral("rocm-test"), &Finding::check);
        const bool isFresh = test != done.end() && outcomeOf(done) == Outcome::Done;
        settings.freshRocmTest = isFresh ? std::optional(*test) : std::nullopt;
    }
    if (outcomeOf(done) != Outcome::Done) {
        report.findings = done;
        return report;
    }

    // The proof that a step worked is that it has nothing left to plan. The changes stand, so this is not cancelled.
    report = prepareStep(report.step, host, settings, {.onLine = task.onLine, .onProgress = task.onProgress});
    // The new runtime may have named a GPU that nothing knew before, whose kernels are then still to come.
    if (report.step == Step::Install && !report.plans.isEmpty() &&
        report.arrangement->archs().size() > prepared.arrangement->archs().size())
        return completeStep(report, host, settings, task, remember);
    if (!report.plans.isEmpty())
        report.findings += Finding::fail(kinds::stepIncomplete, {}, report.preview.actions.join(u'\n'));
    report.findings = done + report.findings;
    return report;
}

} // namespace tandem
