#include "core/topology/topology.h"

#include "core/base/contexts.h"
#include "core/base/parallel.h"
#include "core/gpu/findings.h"
#include "core/machine/arrangement.h"
#include "core/machine/findings.h"
#include "core/topology/findings.h"
#include "core/validation/findings.h"
#include "core/validation/gpu_checks.h"

#include <algorithm>

namespace tandem {
namespace {

// A tunnel's ports report a nominal speed. USB4 at 40 Gb/s leaves PCIe at most 32.
constexpr double tunnelRating = 4;
// Packet headers leave a sound link 75 to 90 percent of its rating.
constexpr double slowShare = 0.4;
// Of what the card can do. Half the lanes at the generation before is usual on a desktop board.
constexpr double narrowShare = 0.24;

// A GPU that cannot copy to and from the host would make the other end of every pair look bad.
QList<Gpu> thoseThatCopy(Topology &topology, const Host &host, const Stack &stack, const QList<Gpu> &gpus,
                         const Task &task) {
    std::vector<Finding> results(gpus.size());
    QList<std::function<void()>> jobs;
    for (qsizetype i = 0; i < gpus.size(); ++i)
        jobs += [&, i] { results[i] = checkGpu(host, stack, gpus[i], {"copy"}, task).first(); };
    if (const Result<> ran = runTogether(jobs); !ran) {
        topology.findings += ran.error();
        return {};
    }
    QList<Gpu> sound;
    for (qsizetype i = 0; i < gpus.size(); ++i) {
        if (results[i].status == Status::Pass)
            sound += gpus[i];
        else
            topology.findings += results[i];
    }
    return sound;
}

void askPairs(Topology &topology, const Host &host, const Stack &stack, const QList<Gpu> &gpus, const Task &task) {
    task.report(TopologyText::tr("Sending data between the GPUs"));
    const ProbeRun run = runProbe(host, stack, gpus, {"exchange"}, task);
    topology.pairs = run.pairs;
    for (GpuPair &pair : topology.pairs)
        pair.weight = host.linkWeight(pair.from, pair.to);
    topology.findings += judgeExchange(run.pairs, gpus);
    if (run.failure) {
        topology.findings += explainFailure(*run.failure, host, gpus);
        return;
    }
    const auto direct = static_cast<int>(std::ranges::count_if(run.pairs, &GpuPair::isDirect));
    topology.findings += direct == 0 ? Finding::pass(kinds::noPeerAccess)
                                     : Finding::pass(kinds::peerAccess, {direct, static_cast<int>(run.pairs.size())});
}

// A link slows down while it is idle, so it is read again now that it has just been busy.
void refreshLinks(Topology &topology, const Host &host) {
    for (const Adapter &adapter : host.devices().adapters) {
        for (Gpu &gpu : topology.gpus) {
            if (gpu.pci == adapter.pci && adapter.link.rating() > gpu.link.rating())
                gpu.link = adapter.link;
        }
    }
}

void askBandwidth(Topology &topology, const Host &host, const Stack &stack, const QList<Gpu> &gpus, const Task &task) {
    const ProbeRun run = runProbe(host, stack, gpus, {"bandwidth"}, task, TopologyText::tr("Measuring the links"));
    topology.figures = run.figures;
    refreshLinks(topology, host);
    for (const CopyFigure &figure : run.figures) {
        const Finding spoilt =
            Finding::fail(kinds::measuredCopyWrong, {topology.nameOf(figure.from), topology.nameOf(figure.to)},
                          figure.route + ", " + figure.result.detail)
                .onGpu(figure.to == hostEnd ? figure.from : figure.to);
        const auto isSame = [&](const Finding &other) { return other.id == spoilt.id && other.gpu == spoilt.gpu; };
        if (!figure.result.isRight() && std::ranges::none_of(topology.findings, isSame))
            topology.findings += spoilt;
    }
    for (const Gpu &gpu : std::as_const(topology.gpus)) {
        if (const std::optional<Finding> finding = judgeLink(gpu, topology))
            topology.findings += *finding;
    }
    if (run.failure)
        topology.findings += explainFailure(*run.failure, host, gpus);
}

// Why no runtime lists any of the GPUs.
Finding noRuntime(const Machine &machine, bool isNeeded) {
    for (const Stack &stack : machine.stacks) {
        if (stack.failure)
            return *stack.failure;
    }
    return isNeeded ? Finding::fail(kinds::noRuntime) : Finding::skipped(kinds::noRuntime);
}

} // namespace

QString Topology::nameOf(const QString &end) const {
    if (end == hostEnd)
        return TopologyText::tr("Host");
    const qsizetype place = placeOf(gpus, end);
    return place < 0 ? end : TopologyText::tr("GPU %1").arg(gpus[place].number);
}

QString Topology::labelled(const QString &title) const {
    return simulated ? TopologyText::tr("%1 (simulated)").arg(title) : title;
}

const GpuPair *Topology::pair(const QString &from, const QString &to) const {
    const auto found =
        std::ranges::find_if(pairs, [&](const GpuPair &one) { return one.from == from && one.to == to; });
    return found == pairs.end() ? nullptr : &*found;
}

QList<CopyFigure> Topology::largest(const QString &kind, const QString &from, const QString &to) const {
    QList<CopyFigure> found;
    for (const CopyFigure &figure : figures) {
        const bool isReversed = kind == u"two-way" && figure.from == to && figure.to == from;
        if (figure.kind != kind || !(isReversed || (figure.from == from && figure.to == to)))
            continue;
        const auto same = std::ranges::find(found, figure.route, &CopyFigure::route);
        if (same == found.end())
            found += figure;
        else if (figure.bytes > same->bytes)
            *same = figure;
    }
    return found;
}

bool hasFewLanes(const PciLink &link) {
    return link.width > 0 && link.width < narrowShare * link.maxWidth;
}

std::optional<Finding> judgeLink(const Gpu &gpu, const Topology &topology) {
    const QList<CopyFigure> both =
        topology.largest("one-way", hostEnd, gpu.pci) + topology.largest("one-way", gpu.pci, hostEnd);
    if (gpu.kind == GpuKind::Integrated || both.isEmpty() ||
        !std::ranges::all_of(both, &Comparison::isRight, &CopyFigure::result))
        return std::nullopt;
    const double measured = std::ranges::min(both, {}, &CopyFigure::gigabytesPerSecond).gigabytesPerSecond();
    PciLink link = gpu.link;
    // It was read while it had slowed down to idle.
    if (measured > link.rating() && link.rating() > 0)
        link.generation = std::max(link.generation, link.maxGeneration);
    const auto ratingOf = [&](const PciLink &one) {
        return gpu.docked == true && (one.rating() <= 0 || one.rating() > tunnelRating) ? tunnelRating : one.rating();
    };
    const double rating = ratingOf(link);
    const bool isSlow = measured < slowShare * rating;
    const bool mayBeSoundTunnel = !gpu.docked && link.width <= 4 && measured >= slowShare * tunnelRating;
    const TypedArguments<QString, Decimal, Decimal> arguments{gpu.name, Decimal{measured}, Decimal{rating}};
    if (measured > rating || (isSlow && mayBeSoundTunnel))
        return Finding::skipped(kinds::linkNotRated, arguments).onGpu(gpu.pci);
    if (isSlow)
        return Finding::warn(kinds::linkSlow, arguments).onGpu(gpu.pci);
    const bool isNarrow = rating < narrowShare * ratingOf({link.maxGeneration, link.maxWidth});
    return (isNarrow ? Finding::warn(kinds::linkNarrow, arguments) : Finding::pass(kinds::linkSound, arguments))
        .onGpu(gpu.pci);
}

Topology measureTopology(const Host &host, const Settings &settings, bool bandwidth, const Task &task) {
    Topology topology{.simulated = host.isSimulated()};
    task.report(TopologyText::tr("Looking at this PC"));
    const Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    if (!machine || machine->gpus.isEmpty()) {
        topology.findings += machine ? Finding::fail(kinds::noAmdGpu) : machine.error();
        return topology;
    }

    topology.gpus = machine->gpus;
    QList<Gpu> gpus;
    for (const Placement &placement : arrange(*machine, settings).placements) {
        if (placement.chosen && placement.gpu.problemCode == 0)
            gpus += placement.gpu;
        else
            topology.findings += placement.verdict;
    }
    const Stack *stack = widestStack(*machine, gpus, false);
    if (!stack) {
        topology.findings += gpus.isEmpty() ? Finding::fail(kinds::noGpuChosen) : noRuntime(*machine, bandwidth);
        return topology;
    }
    topology.runtime = stack->title();
    gpus.removeIf([&](const Gpu &gpu) {
        if (!stack->deviceFor(gpu))
            topology.findings += Finding::warn(kinds::noHipDevice, {gpu.name, stack->phrase()}).onGpu(gpu.pci);
        return !stack->deviceFor(gpu);
    });

    gpus = thoseThatCopy(topology, host, *stack, gpus, task);
    if (gpus.isEmpty())
        return topology;
    if (gpus.size() > 1)
        askPairs(topology, host, *stack, gpus, task);
    else
        topology.findings += Finding::skipped(kinds::noSecondGpu);
    if (bandwidth && !task.isCancelled())
        askBandwidth(topology, host, *stack, gpus, task);
    return topology;
}

} // namespace tandem
