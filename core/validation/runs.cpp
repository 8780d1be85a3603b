#include "core/validation/runs.h"

#include "core/base/log.h"
#include "core/base/stored_json.h"
#include "core/validation/findings.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace tandem {
namespace {

constexpr int runsVersion = 1;
constexpr qsizetype mostRuns = 1000;
constexpr int daysOfNews = 7;
// One run differs from the next by some percent, with the GPU's temperature and what else it has to do.
constexpr double slowerBelow = 0.85;

QString runsFileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/runs.json");
}

CheckRun runFromJson(const Json &json) {
    CheckRun run{QDateTime::fromString(textOf(json, "time"), Qt::ISODate), textOf(json, "rocm"), textOf(json, "torch"),
                 json.at("passed").get<bool>()};
    for (const Json &gpu : json.at("gpus")) {
        run.gpus += GpuResult{{textOf(gpu, "hardwareId"), textOf(gpu, "pci")},
                              textOf(gpu, "name"),
                              textOf(gpu, "driver"),
                              gpu.at("failedChecks").get<QStringList>(),
                              speedsFromJson(gpu.at("speeds"))};
    }
    return run;
}

// All of it but the speeds and the hour.
Json gistOf(CheckRun run) {
    run.time = run.time.toLocalTime().date().startOfDay();
    for (GpuResult &gpu : run.gpus)
        gpu.speeds = {};
    return toJson(run);
}

Findings compareSpeedsOf(const GpuResult &before, const GpuResult &after) {
    Findings findings;
    const auto compare = [&](std::optional<double> Speeds::*speed, const auto &kind, const auto &slower) {
        const std::optional<double> &was = before.speeds.*speed;
        const std::optional<double> &is = after.speeds.*speed;
        if (!was || !is)
            return;
        const TypedArguments<QString, Decimal, Decimal> figures{after.name, Decimal{*was}, Decimal{*is}};
        findings += (*is < *was * slowerBelow ? Finding::warn(slower, figures) : Finding::pass(kind, figures))
                        .onGpu(after.gpu.pci);
    };
    compare(&Speeds::memory, kinds::memorySpeedCompared, kinds::memorySpeedFell);
    compare(&Speeds::fp32, kinds::fp32SpeedCompared, kinds::fp32SpeedFell);
    return findings;
}

Findings judgeDriverOf(const GpuResult &now, const QList<CheckRun> &runs) {
    QDateTime since;
    const GpuResult *first = &now;
    for (const CheckRun &run : runs | std::views::reverse) {
        const GpuResult *then = run.resultOf(now.gpu);
        if (!then)
            continue;
        const bool passed = then->failedChecks.isEmpty();
        if (then->driver == now.driver) {
            // It has worked with this driver, so the driver is not the cause.
            if (passed && !now.failedChecks.isEmpty())
                break;
            since = run.time;
            // A later run may be on another ROCm too.
            first = passed && run.rocm != runs.last().rocm ? then : first;
            continue;
        }
        if (!passed || then->driver.isEmpty() || now.driver.isEmpty())
            continue;
        const TypedArguments<QString, QString, QString> change{now.name, then->driver, now.driver};
        if (!now.failedChecks.isEmpty())
            return {Finding::warn(kinds::driverChangedFails, change, now.failedChecks.join(", ")).onGpu(now.gpu.pci)};
        if (since.daysTo(QDateTime::currentDateTimeUtc()) > daysOfNews)
            break;
        return Findings{Finding::pass(kinds::driverChanged, change).onGpu(now.gpu.pci)} +
               compareSpeedsOf(*then, *first);
    }
    return {};
}

} // namespace

const GpuResult *CheckRun::resultOf(const GpuIdentity &gpu) const {
    QList<Gpu> tested;
    for (const GpuResult &one : gpus)
        tested += Gpu{.pci = one.gpu.pci, .hardwareId = one.gpu.hardwareId};
    const qsizetype place = matchGpus({gpu}, tested).first();
    return place < 0 ? nullptr : &gpus[place];
}

CheckRun runOf(const Machine &machine, const Findings &findings) {
    CheckRun run{QDateTime::currentDateTimeUtc(), machine.venv.rocmVersion(), machine.venv.packages.value("torch"),
                 outcomeOf(findings) == Outcome::Done};
    for (const Gpu &gpu : machine.gpus) {
        GpuResult result{gpu.identity(), gpu.name, gpu.driverVersion, {}, speedsOf(gpu, findings)};
        bool wasTested = false;
        for (const Finding &finding : findings) {
            const bool isOwn = finding.gpu == gpu.pci && !finding.check.isEmpty();
            wasTested |= isOwn;
            if (isOwn && finding.status == Status::Fail)
                result.failedChecks += finding.check;
        }
        if (wasTested)
            run.gpus += result;
    }
    return run;
}

Json toJson(const CheckRun &run) {
    Json gpus = Json::array();
    for (const GpuResult &gpu : run.gpus) {
        gpus.push_back({{"name", gpu.name},
                        {"pci", textOrNull(gpu.gpu.pci)},
                        {"hardwareId", textOrNull(gpu.gpu.hardwareId)},
                        {"driver", textOrNull(gpu.driver)},
                        {"failedChecks", gpu.failedChecks},
                        {"speeds", toJson(gpu.speeds)}});
    }
    return {{"time", run.time.toUTC().toString(Qt::ISODate)},
            {"rocm", textOrNull(run.rocm)},
            {"torch", textOrNull(run.torch)},
            {"passed", run.passed},
            {"gpus", gpus}};
}

Result<QList<CheckRun>> readRuns(const Host &host) {
    return readStoredFile<QList<CheckRun>>(runsFileOf(host), runsVersion, [](const Json &json) {
        QList<CheckRun> runs;
        for (const Json &run : json.at("runs"))
            runs += runFromJson(run);
        return runs;
    });
}

void storeRun(Host &host, const CheckRun &run, Repeat repeat) {
    if (run.gpus.isEmpty() || !host.isWindowsPc())
        return;
    Result<QList<CheckRun>> runs = readRuns(host);
    Json listed = Json::array();
    if (runs) {
        const bool isRepeat = !runs->isEmpty() && gistOf(runs->last()) == gistOf(run);
        if (isRepeat && repeat == Repeat::IsDropped)
            return;
        if (isRepeat)
            runs->removeLast();
        *runs += run;
        for (const CheckRun &one : runs->mid(std::max<qsizetype>(runs->size() - mostRuns, 0)))
            listed.push_back(toJson(one));
    }
    const Json json{{"version", runsVersion}, {"runs", listed}};
    if (const Result<> stored = runs ? host.writeFile(runsFileOf(host), dumpJson(json), false) : runs.error(); !stored)
        logLine(stored.error().message());
}

Findings compareSpeeds(const CheckRun &before, const CheckRun &after) {
    Findings findings;
    for (const GpuResult &now : after.gpus) {
        if (const GpuResult *then = before.resultOf(now.gpu))
            findings += compareSpeedsOf(*then, now);
    }
    return findings;
}

Findings judgeDriverChange(const QList<CheckRun> &runs) {
    Findings findings;
    for (const GpuResult &now : runs.isEmpty() ? QList<GpuResult>() : runs.last().gpus)
        findings += judgeDriverOf(now, runs);
    return findings;
}

} // namespace tandem
