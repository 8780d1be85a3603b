#include "core/doctor/app_trials.h"

#include "core/apps/check.h"
#include "core/apps/judge.h"
#include "core/apps/kinds.h"
#include "core/apps/start.h"
#include "core/doctor/findings.h"
#include "core/logs/explain.h"
#include "core/logs/findings.h"
#include "core/logs/modules.h"
#include "core/validation/torch_operations.h"

#include <algorithm>

namespace tandem {
namespace {

constexpr qsizetype mostLinesOfTrial = 2000;

bool hidesOtherGpus(const apps::Remedies &remedies) {
    return std::ranges::any_of(remedies, &apps::Remedy::hidesOtherGpus);
}

// Older PyTorches give no bus.
const Gpu *gpuSeenIn(const TorchOperations &run, const QList<Gpu> &gpus, const Gpu *expected) {
    const Json seen = run.seen.isEmpty() ? Json::object() : parseJson(run.seen);
    const Json bus = seen.value("bus", Json());
    const auto fits = [&](const Gpu &gpu) {
        return bus.is_number() ? bus == gpu.pci.section(u':', 1, 1).toInt(nullptr, 16)
                               : gpu.arch == textOf(seen, "arch");
    };
    const auto found = std::ranges::find_if(gpus, fits);
    return !expected || fits(*expected) || found == gpus.end() ? expected : &*found;
}

// What the output names goes before what usually serves the operation.
QString libraryOf(const AppTrial &trial, const LogFailure &failure) {
    static const QMap<QString, QString> usual{{"matmul-fp32", "rocBLAS/hipBLASLt"},
                                              {"matmul-fp16", "rocBLAS/hipBLASLt"},
                                              {"matmul-bf16", "rocBLAS/hipBLASLt"},
                                              {"linear", "rocBLAS/hipBLASLt"},
                                              {"convolution", "MIOpen"},
                                              {"attention", "AOTriton"},
                                              {"triton", "Triton"}};
    for (const QString &text : {failure.module, failure.line}) {
        if (const QString named = logs::libraryNamedIn(text); !named.isEmpty())
            return named;
    }
    return trial.gpu ? usual.value(trial.operation, "PyTorch") : "PyTorch";
}

} // namespace

AppTrials::AppTrials(const Host &host, const Machine &machine, const App &app, const Gpu *wanted, const Task &task)
    : m_host(host), m_machine(machine), m_app(app), m_wanted(wanted), m_task(task), m_today(todaysCommand()),
      m_resets(host.health().resets) {
    if (const Result<int> mask = wanted ? apps::maskFor(host, machine, app, *wanted, task) : Finding::cancelled())
        m_mask = *mask;
    if (m_today)
        chooseRemedies();
}

Result<Command> AppTrials::todaysCommand() const {
    const Gpu *pinned = m_app.pin && m_wanted ? apps::pinnedGpu(*m_app.pin, m_machine.gpus) : nullptr;
    Result<Command> command =
        m_app.pin ? apps::environmentOf(m_host, m_machine, m_app, pinned, m_task) : Command{.isFromDesktop = true};
    if (!command)
        return command;
    const Gpu *taken = m_wanted ? apps::gpuTakenBy(m_app, m_machine) : nullptr;
    if (!m_app.pin && taken && apps::kindTable().byId(m_app.kind).prefersCard) {
        if (const Result<int> mask = apps::maskFor(m_host, m_machine, m_app, *taken, m_task))
            apps::showOnly(*command, *mask);
    }
    apps::addPython(*command, m_host, m_app);
    for (const QString &name : apps::overridingMasks(m_app)) {
        const QString mask = m_app.variables.value(name);
        command->variables.emplaceBack(name, mask.isEmpty() ? std::nullopt : std::optional(mask));
    }
    return command;
}

const Gpu *AppTrials::gpuExpectedWith(const apps::Remedies &remedies) const {
    const Gpu *taken = m_wanted && !hidesOtherGpus(remedies) ? apps::gpuTakenBy(m_app, m_machine) : nullptr;
    return taken ? taken : m_wanted;
}

Command AppTrials::commandWith(const apps::Remedies &remedies) const {
    Command command = *m_today;
    if (m_mask && hidesOtherGpus(remedies))
        apps::showOnly(command, *m_mask);
    if (const std::optional<int> flagged = apps::maskByFlag(m_app))
        apps::showOnly(command, *flagged);
    const apps::Remedies all = *apps::remediesNamed(apps::idsOf(apps::keptRemedies(m_app) + remedies));
    apps::prepareCheck(command, m_host, m_app, gpuExpectedWith(remedies), all);
    return command;
}

void AppTrials::chooseRemedies() {
    const QProcessEnvironment desktop = m_host.desktopEnvironment();
    const auto effectOf = [&](const apps::Remedies &remedies) {
        const Command command = commandWith(remedies);
        return std::pair(command.environmentOver(desktop), command.arguments);
    };
    const auto today = effectOf({});
    const QProcessEnvironment given = m_today->environmentOver(desktop);
    m_remedies = apps::remediesFor(given.keys());
    m_remedies.removeIf([&](const apps::Remedy &remedy) {
        const bool hidesNothing =
            remedy.hidesOtherGpus && m_machine.devices.adapters.size() < 2 &&
            std::ranges::none_of(remedy.removes, [&](const QString &name) { return given.contains(name); });
        return hidesNothing || effectOf({remedy}) == today;
    });
}

bool AppTrials::wasReset(const AppTrial &trial) const {
    if (std::ranges::any_of(trial.causes, [](const Finding &cause) { return cause.is(kinds::gpuResetOrFaultLog); }))
        return true;
    const QStringList resets = m_host.health().resets.value_or(QStringList());
    return m_resets && !resets.isEmpty() && (resets.size() > m_resets->size() || resets[0] != m_resets->value(0));
}

AppTrial AppTrials::run(const apps::Remedies &remedies, QDeadlineTimer deadline) const {
    using End = AppTrial::End;
    if (!m_today)
        return {.finding = m_today.error()};
    Command command = commandWith(remedies);
    command.deadline = deadline;
    QStringList output;
    const Task listening{.stop = m_task.stop, .onLine = [&output](const QString &line) {
                             output += line;
                             if (output.size() > mostLinesOfTrial)
                                 output.removeFirst();
                         }};
    const TorchOperations results = tryTorchOperations(m_host, command, m_wanted == nullptr, listening);
    AppTrial trial{.end = End::Passed, .gpu = gpuSeenIn(results, m_machine.gpus, gpuExpectedWith(remedies))};
    if (m_task.isCancelled())
        return {.finding = Finding::cancelled()};
    const Findings judged = apps::judgeCheck(results, trial.gpu);
    const auto first = std::ranges::find_if(judged, [](const Finding &one) { return one.status != Status::Pass; });
    trial.operationsPassed = static_cast<int>(first - judged.begin());
    if (first == judged.end())
        return trial;
    if (first->status != Status::Fail)
        return {.finding = *first};

    const auto failed =
        std::ranges::find_if(results.results, [](const OperationResult &one) { return one.trouble || one.wrong > 0; });
    const bool hasStarted = failed != results.results.end() && brokenCompanionsIn(results).isEmpty();
    trial.operation = hasStarted ? failed->id : startOperation;
    const Result<Explanation> explained = explain({.bytes = output.join("\n\n").toUtf8()});
    const Explanation explanation = explained ? *explained : Explanation();
    trial.library = libraryOf(trial, explanation.failure);
    trial.causes = explanation.findings;
    trial.causes.removeIf(
        [](const Finding &one) { return one.status != Status::Fail || one.is(kinds::nativeCrashLog); });
    const bool isWrong = hasStarted && !failed->trouble;
    trial.finding =
        Finding::fail(
            isWrong ? kinds::appCheckWrong : kinds::appCheckFails,
            {m_app.name, devicePhrase(trial.gpu), operationPhrase(trial.operation), trial.library},
            isWrong ? QStringLiteral("%1: %2 of %3 wrong").arg(failed->id).arg(failed->wrong).arg(failed->compared)
                    : first->evidence)
            .onGpu(trial.gpu ? trial.gpu->pci : QString());
    if (results.first.end == ProcessResult::End::Hung)
        trial.end = deadline.hasExpired() ? End::OutOfTime : End::Hung;
    else
        trial.end = wasReset(trial) ? End::Reset : End::Failed;
    return trial;
}

} // namespace tandem
