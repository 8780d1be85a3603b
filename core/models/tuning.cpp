#include "core/models/tuning.h"
#include "core/base/contexts.h"

#include "core/base/win_path.h"
#include "core/env/power_shell.h"
#include "core/host/native.h"
#include "core/models/findings.h"
#include "core/models/llama_server.h"
#include "core/models/records.h"
#include "core/models/serving.h"
#include "core/models/trials.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::models {
namespace {

QString tuningFile(const Host &host, const Model &model) {
    return host.dataFolder() + "/tunings/" + model.id + ".json";
}

QString conditionsOf(const Host &host, const Machine &machine, const Model &model) {
    QStringList facts{QString::number(model.bytes),
                      QFileInfo(host.nativePath(model.path)).lastModified().toUTC().toString(Qt::ISODate),
                      textOf(modelsTable().at("llama"), "build"), machine.venv.rocmVersion()};
    for (const Adapter &adapter : machine.devices.adapters)
        facts += adapter.name + u' ' + adapter.driverVersion;
    std::sort(facts.begin() + 4, facts.end());
    // llama.cpp takes options from these files too.
    for (const char *name : {"PROGRAMDATA", "APPDATA"}) {
        const QString file = winpath::join(host.builtInVariables().value(name), R"(llama.cpp\config.ini)");
        facts += QFileInfo(host.nativePath(file)).lastModified().toUTC().toString(Qt::ISODate);
    }
    return facts.join("; ");
}

Tuning tuningOf(const Tuned &tuned, const Workload &workload, const Host &host, const Model &model) {
    Tuning tuning{.noise = tuned.noise, .runs = tuned.runs, .sweep = static_cast<int>(tuned.sweep)};
    for (qsizetype place = 0; place < tuned.measured.size(); ++place) {
        const Measured &one = tuned.measured[place];
        const Engine &engine = workload.engines[one.candidate.engine];
        const auto rate = [&one](double value) {
            return value > 0 && !one.trouble ? std::optional(value) : std::nullopt;
        };
        const TunedWay way{backendId(engine.backend),
                           argumentsOf(one.candidate, workload),
                           one.isRight,
                           rate(one.promptRate()),
                           rate(one.tokenRate()),
                           one.candidate.isDefault,
                           place == tuned.chosen,
                           one.trials.value(0).landed,
                           one.trouble ? one.trouble->evidence + u' ' : QString()};
        tuning.candidates += way;
        if (way.chosen) {
            tuning.device = deviceListOf(engine);
            tuning.libraries = engine.libraries;
            tuning.mask = engine.mask;
            tuning.command = QStringList{engine.server} + modelArguments(host, model, way.arguments);
        }
    }
    std::ranges::stable_sort(tuning.candidates, {}, [](const TunedWay &way) {
        return std::tuple(!way.chosen, way.right == false, way.seconds());
    });
    return tuning;
}

} // namespace

QString TunedWay::title() const {
    return isDefault                       ? ModelsText::tr("%1, as llama.cpp places it").arg(backendTitle(backend))
           : arguments.value(1) == u"none" ? ModelsText::tr("The reference")
           : arguments.contains("-ot") || arguments.contains("--n-cpu-moe")
               ? ModelsText::tr("%1, with experts apart").arg(backendTitle(backend))
               : backendTitle(backend);
}

QString TunedWay::verdict() const {
    if (!trouble.isEmpty())
        return ModelsText::tr("Did not run");
    if (!right)
        return ModelsText::tr("Not verified");
    return !*right ? ModelsText::tr("Wrong answers") : chosen ? ModelsText::tr("Chosen") : ModelsText::tr("Right");
}

const TunedWay *Tuning::winner() const {
    return !candidates.isEmpty() && candidates.first().chosen ? candidates.data() : nullptr;
}

Findings Tuning::findings() const {
    const auto wrong = static_cast<int>(std::ranges::count(candidates, false, &TunedWay::right));
    Findings found = wrong > 0 ? Findings{Finding::warn(kinds::tuningRejected, {wrong})} : Findings();
    const TunedWay *best = winner();
    if (!best) {
        const auto failed =
            std::ranges::find_if(candidates, [](const TunedWay &way) { return !way.trouble.isEmpty(); });
        return found << Finding::fail(kinds::tuningFoundNone, {},
                                      failed == candidates.end() ? QString() : failed->trouble.trimmed());
    }
    if (!best->right)
        found += Finding::warn(kinds::tuningNotVerified);
    const auto usual = std::ranges::find_if(
        candidates, [](const TunedWay &way) { return way.isDefault && way.right != false && way.tokensPerSecond; });
    const Decimal speed{best->tokensPerSecond.value_or(0)};
    const double gain = usual == candidates.end() ? 0 : usual->seconds() / best->seconds() - 1;
    found.prepend(usual == candidates.end() ? Finding::pass(kinds::tunedWithoutDefault, {speed})
                  : gain > noise            ? Finding::pass(kinds::tunedFaster, {speed, qRound(100 * gain)})
                                            : Finding::pass(kinds::tunedLikeDefault, {speed}));
    return found;
}

QString Tuning::commandLine() const {
    static const QRegularExpression special(R"([^\w-])");
    QStringList words;
    for (const QString &word : command)
        words += word.contains(special) ? powerShellLiteral(word) : word;
    const QString path = "$env:Path = " + powerShellLiteral(libraries.join(u';') + u';') + " + $env:Path; ";
    const QString shown = "$env:HIP_VISIBLE_DEVICES = " + powerShellLiteral(mask) + "; ";
    return (libraries.isEmpty() ? QString() : path) + (mask.isEmpty() ? QString() : shown) + "& " + words.join(u' ');
}

QString deviceListOf(const Engine &engine) {
    QStringList names;
    for (const Device &device : engine.devices)
        names += device.id + u' ' + device.name;
    return names.join(", ");
}

std::optional<Tuning> storedTuning(const Host &host, const Machine &machine, const Model &model) {
    const Result<std::optional<Tuning>> stored = readRecord<Tuning>(tuningFile(host, model));
    return stored && *stored && (*stored)->winner() && (*stored)->conditions == conditionsOf(host, machine, model)
               ? *stored
               : std::nullopt;
}

Table tableOf(const Tuning &tuning, bool isSimulated) {
    Table table{
        .id = "candidates",
        .title = isSimulated ? ModelsText::tr("Tokens a second (simulated PC)") : ModelsText::tr("Tokens a second"),
        .header = {ModelsText::tr("Way"), ModelsText::tr("Prompt"), ModelsText::tr("Answer"), ModelsText::tr("Check")},
        .figureColumns = {1, 2}};
    const auto figure = [](std::optional<double> rate) { return rate ? formatDecimal(*rate) : QStringLiteral("–"); };
    for (const TunedWay &way : tuning.candidates) {
        const QString place = way.landed.isEmpty() ? way.arguments.mid(0, 6).join(u' ') : landingText(way.landed, "\n");
        table.rows += QStringList{(way.title() + u'\n' + place).trimmed(), figure(way.promptTokensPerSecond),
                                  figure(way.tokensPerSecond), way.verdict()};
    }
    return table;
}

TuningRun tuneModel(Host &host, const Settings &settings, const Model &model, Effort effort, const Task &task) {
    const Result<Machine> machine = model.trouble ? *model.trouble : survey(host, settings, Part::Runtimes, task);
    if (!machine)
        return {{machine.error()}};
    if (const Result<ServerState> server = readServerState(host); server && server->isRunning)
        return {{Finding::fail(kinds::tuningBesideServer)}};
    task.report(ModelsText::tr("Asking llama.cpp for its GPUs"));
    const Engines engines = openEngines(host, *machine, task);
    if (engines.usable.isEmpty())
        return {engines.findings};
    const Findings caveats = engines.findings + crowdingOf(engines.usable.first().devices);
    const Workload workload = workloadOf(host, model, engines.usable, task);
    if (allCandidates(workload).isEmpty() && !fits({}, workload))
        return {caveats + Findings{Finding::fail(kinds::modelTooLarge, {model.name, Bytes{model.need()}})}};

    const std::unique_ptr<native::Guard> awake = native::stayAwake();
    int count = 0;
    const auto run = [&](const Candidate &candidate) {
        task.report(ModelsText::tr("Loading, checking and timing the model: run %1").arg(++count));
        task.print(backendId(workload.engines[candidate.engine].backend) + u' ' +
                   argumentsOf(candidate, workload).join(u' '));
        return runTrial(host, model, workload, candidate, task);
    };
    const Result<Tuned> tuned = tune(workload, run, effort);
    if (!tuned)
        return {{tuned.error()}};
    Tuning tuning = tuningOf(*tuned, workload, host, model);
    tuning.conditions = conditionsOf(host, *machine, model);
    const Result<> kept = host.writeFile(tuningFile(host, model), bytesOfRecord(tuning), false);
    return {caveats + tuning.findings() + (kept ? Findings() : Findings{kept.error()}), tuning};
}

} // namespace tandem::models
