#include "core/update/speed_history.h"
#include "core/topology/line_plot.h"

#include "core/base/contexts.h"

#include <QLocale>

#include <algorithm>
#include <ranges>

namespace tandem {
namespace {

using Speed = std::optional<double> Speeds::*;
using Align = Drawing::Words::Align;
using Tone = Drawing::Words::Tone;

constexpr qsizetype mostPlottedRuns = 60;
constexpr qsizetype mostListedRows = 12;
// Room for the longest label under the axis.
constexpr double labelWidth = 110;

QString labelled(const QString &title, bool isSimulated) {
    return isSimulated ? UpdateText::tr("%1 (simulated)").arg(title) : title;
}

QString dateOf(const CheckRun &run) {
    return QLocale().toString(run.time.toLocalTime().date(), QLocale::ShortFormat);
}

// Twin cards differ only in their addresses.
QString nameOf(const GpuResult &gpu, const CheckRun &run) {
    return std::ranges::count(run.gpus, gpu.name, &GpuResult::name) > 1 ? gpu.name + " (" + gpu.gpu.pci + u')'
                                                                        : gpu.name;
}

// What is new in a run, in a word or two.
QString changeBetween(const CheckRun &before, const CheckRun &after) {
    if (before.rocm != after.rocm)
        return "ROCm " + after.rocm;
    const bool hasNewDriver = std::ranges::any_of(after.gpus, [&](const GpuResult &now) {
        const GpuResult *then = before.resultOf(now.gpu);
        return then && then->driver != now.driver;
    });
    return hasNewDriver ? UpdateText::tr("New driver") : QString();
}

QList<Series> seriesOf(const QList<CheckRun> &runs, Speed speed) {
    QList<Series> all;
    for (const GpuResult &gpu : runs.last().gpus) {
        Series series{nameOf(gpu, runs.last()), static_cast<int>(all.size() % std::ssize(Drawing::colors))};
        for (qsizetype i = 0; i < runs.size(); ++i) {
            const GpuResult *then = runs[i].resultOf(gpu.gpu);
            if (const std::optional<double> value = then ? then->speeds.*speed : std::nullopt)
                series.points += QPointF(static_cast<double>(i), *value);
        }
        if (series.points.size() > 1)
            all += series;
    }
    return all;
}

// The runs stand at equal distances, since an update has two within minutes. The latest labels have the first claim.
void labelRuns(Plot &plot, const QList<CheckRun> &runs) {
    double free = Drawing::width;
    for (qsizetype i = runs.size() - 1; i >= 0; --i) {
        const QString change = i == 0 ? "ROCm " + runs[i].rocm : changeBetween(runs[i - 1], runs[i]);
        const double x = plot.xOf(static_cast<double>(i));
        if ((change.isEmpty() && i + 1 < runs.size()) || x > free)
            continue;
        plot.mark(static_cast<double>(i), dateOf(runs[i]));
        plot.drawing.words += {{x, plot.drawing.height + 10}, change, Align::Centre, Tone::Plain};
        free = x - labelWidth;
    }
    plot.drawing.height += 18;
}

} // namespace

Table speedTableOf(const QList<CheckRun> &runs, bool isSimulated) {
    Table table{.id = "speeds",
                .title = labelled(UpdateText::tr("Speeds with each version"), isSimulated),
                .header = {UpdateText::tr("GPU"), UpdateText::tr("Tested"), "ROCm", UpdateText::tr("Driver"),
                           UpdateText::tr("Memory, GB/s"), UpdateText::tr("FP32, TFLOP/s")},
                .figureColumns = {4, 5}};
    const auto figure = [](const std::optional<double> &value) {
        return value ? formatDecimal(*value) : QStringLiteral("–");
    };
    QList<QStringList> listed;
    for (const CheckRun &run : runs | std::views::reverse) {
        for (const GpuResult &gpu : listed.size() < mostListedRows ? run.gpus : QList<GpuResult>()) {
            const QStringList versions{gpu.gpu.pci, gpu.name, run.rocm, gpu.driver};
            if (listed.contains(versions))
                continue;
            listed += versions;
            table.rows += {nameOf(gpu, run),       dateOf(run), run.rocm, gpu.driver, figure(gpu.speeds.memory),
                           figure(gpu.speeds.fp32)};
        }
    }
    return table;
}

QList<Drawing> speedPlotsOf(const QList<CheckRun> &runs, bool isSimulated) {
    const QList<CheckRun> recent = runs.mid(std::max<qsizetype>(runs.size() - mostPlottedRuns, 0));
    QList<Drawing> plots;
    const auto add = [&](const char *id, const QString &title, const QString &unit, Speed speed) {
        const QList<Series> all = recent.isEmpty() ? QList<Series>() : seriesOf(recent, speed);
        if (all.isEmpty())
            return;
        Plot plot(id, labelled(title, isSimulated), unit, all, {0, static_cast<double>(recent.size() - 1)});
        labelRuns(plot, recent);
        plots += plot.drawing;
    };
    add("memoryOverTime", UpdateText::tr("Memory speed over time"), UpdateText::tr("GB/s"), &Speeds::memory);
    add("fp32OverTime", UpdateText::tr("FP32 speed over time"), UpdateText::tr("TFLOP/s"), &Speeds::fp32);
    return plots;
}

} // namespace tandem
