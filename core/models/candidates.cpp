#include "core/models/candidates.h"

#include <algorithm>
#include <numeric>

namespace tandem::models {
namespace {

// Windows moves a full GPU's data to the system's memory without a word.
constexpr qint64 keptFree = qint64{384} << 20;

int layersOf(const Workload &workload) {
    return static_cast<int>(workload.shape.layers.size());
}

int offloadedBy(const Candidate &candidate) {
    int count = 0;
    for (const auto &[device, layers] : candidate.layers)
        count += layers;
    return count;
}

bool fitsGpus(const Candidate &candidate, const Workload &workload) {
    const QList<Device> &devices = workload.engines[candidate.engine].devices;
    const Spread spread = spreadOf(candidate, workload);
    return std::ranges::all_of(candidate.layers, [&](const std::pair<qsizetype, int> &share) {
        return spread.held[share.first] + workload.computeBytes + keptFree <= devices[share.first].free;
    });
}

// Each later device takes as many layers as it has room for, and must get at least one.
std::optional<Candidate> splitFrom(Candidate candidate, const QList<qsizetype> &later, const Workload &workload) {
    for (const qsizetype device : later) {
        int tooMany = layersOf(workload) - offloadedBy(candidate) + 1;
        int fitting = 0;
        int &count = candidate.layers.emplaceBack(device, 0).second;
        while (tooMany - fitting > 1) {
            count = std::midpoint(fitting, tooMany);
            (fitsGpus(candidate, workload) ? fitting : tooMany) = count;
        }
        count = fitting;
        if (count == 0)
            return std::nullopt;
    }
    return candidate;
}

class Enumerator {
public:
    explicit Enumerator(const Workload &workload) : m_workload(workload) {}

    QList<Candidate> run() {
        for (qsizetype engine = 0; engine < m_workload.engines.size(); ++engine) {
            const QList<Device> &devices = m_workload.engines[engine].devices;
            QList<qsizetype> order(devices.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(
                order, {}, [&](qsizetype one) { return std::pair(devices[one].isIntegrated, -devices[one].free); });
            for (const qsizetype first : std::as_const(order)) {
                QList<qsizetype> others = order;
                others.removeOne(first);
                addSplits(engine, first, {});
                addExperts(engine, first, std::nullopt);
                for (const qsizetype second : std::as_const(others)) {
                    addSplits(engine, first, {second});
                    addExperts(engine, first, second);
                }
                for (qsizetype count = 2; count <= others.size(); ++count)
                    addSplits(engine, first, others.first(count));
            }
        }
        return m_all;
    }

private:
    void addSplits(qsizetype engine, qsizetype first, const QList<qsizetype> &later) {
        ++m_family;
        for (int count = 1; count <= layersOf(m_workload); ++count) {
            const Candidate start{.engine = engine, .layers = {{first, count}}, .family = m_family};
            if (!fitsGpus(start, m_workload))
                return;
            if (const std::optional<Candidate> split = splitFrom(start, later, m_workload);
                split && fits(*split, m_workload))
                m_all += *split;
        }
    }

    // Attention stays on one GPU, and experts move. The processor takes those for which the second has no room.
    void addExperts(qsizetype engine, qsizetype first, std::optional<qsizetype> second) {
        ++m_family;
        if (m_workload.shape.expertShare == 0 || (second && m_workload.engines[engine].devices[first].isIntegrated))
            return;
        for (int moved = 1; moved < layersOf(m_workload); ++moved) {
            Candidate candidate{.engine = engine, .layers = {{first, layersOf(m_workload)}}, .family = m_family};
            (second ? candidate.expertsOnSecond : candidate.expertsOnCpu) = moved;
            if (second)
                candidate.layers.emplaceBack(*second, 0);
            while (candidate.expertsOnSecond > 1 && !fitsGpus(candidate, m_workload)) {
                --candidate.expertsOnSecond;
                ++candidate.expertsOnCpu;
            }
            if (fits(candidate, m_workload))
                m_all += candidate;
        }
    }

    const Workload &m_workload;
    QList<Candidate> m_all;
    int m_family = -1;
};

} // namespace

bool Candidate::isSameAs(const Candidate &other) const {
    return std::tie(engine, isDefault, layers, expertsOnCpu, expertsOnSecond) ==
           std::tie(other.engine, other.isDefault, other.layers, other.expertsOnCpu, other.expertsOnSecond);
}

bool Candidate::uses(qsizetype device) const {
    return std::ranges::any_of(layers,
                               [device](const std::pair<qsizetype, int> &share) { return share.first == device; });
}

Spread spreadOf(const Candidate &candidate, const Workload &workload) {
    const Shape &shape = workload.shape;
    const qsizetype cpu = workload.engines[candidate.engine].devices.size();
    QList<qsizetype> places(layersOf(workload) - offloadedBy(candidate), cpu);
    for (const auto &[device, count] : candidate.layers)
        places += QList<qsizetype>(count, device);
    Spread spread{QList<qint64>(cpu + 1), QList<double>(cpu + 1)};
    spread.held[cpu] = shape.inputBytes;
    for (qsizetype i = 0; i < places.size(); ++i) {
        const Shape::Layer &layer = shape.layers[i];
        const qsizetype experts = i < candidate.expertsOnCpu ? cpu
                                  : i < candidate.expertsOnCpu + candidate.expertsOnSecond
                                      ? candidate.layers.last().first
                                      : places[i];
        spread.held[places[i]] +=
            layer.dense + (i + 1 < places.size() ? workload.contextBytes / (places.size() - 1) : 0);
        spread.held[experts] += layer.experts;
        spread.read[places[i]] += static_cast<double>(layer.dense);
        spread.read[experts] += static_cast<double>(layer.experts) * shape.expertShare;
        spread.crossings += (experts != places[i] ? 2 : 0) + (i > 0 && places[i] != places[i - 1] ? 1 : 0);
    }
    return spread;
}

bool fits(const Candidate &candidate, const Workload &workload) {
    const QList<qint64> held = spreadOf(candidate, workload).held;
    // The input's bytes are mapped from the file, and hardly read.
    qint64 inSystem = held.last() - workload.shape.inputBytes;
    for (const auto &[device, count] : candidate.layers) {
        const qint64 own = workload.engines[candidate.engine].devices[device].ownMemory.value_or(held[device]);
        inSystem += std::max<qint64>(held[device] - own, 0);
    }
    return fitsGpus(candidate, workload) && inSystem <= workload.systemMemory;
}

QList<Candidate> allCandidates(const Workload &workload) {
    return Enumerator(workload).run();
}

QList<Candidate> referencesAmong(const QList<Candidate> &all, const Workload &workload) {
    QList<Candidate> references = all;
    const auto isSplitByRocm = [&](const Candidate &one) {
        return one.layers.size() > 1 && workload.engines[one.engine].backend == Backend::Rocm;
    };
    references.removeIf([&](const Candidate &one) { return one.movesExperts() || isSplitByRocm(one); });
    std::ranges::stable_sort(references, {}, [&](const Candidate &one) {
        const bool isWholeOnOne = one.layers.size() == 1 && offloadedBy(one) == layersOf(workload);
        return std::tuple(!isWholeOnOne, one.engine, -offloadedBy(one));
    });
    QSet<int> families;
    QList<Candidate> best = fits({}, workload) ? QList<Candidate>(1) : QList<Candidate>();
    for (const Candidate &one : std::as_const(references)) {
        if (!families.contains(one.family))
            best += one;
        families += one.family;
    }
    return best;
}

QStringList argumentsOf(const Candidate &candidate, const Workload &workload) {
    if (candidate.isDefault)
        return {};
    const Engine &engine = workload.engines[candidate.engine];
    QStringList devices;
    QStringList shares;
    for (const auto &[device, count] : candidate.layers) {
        devices += engine.devices[device].id;
        shares += QString::number(count);
    }
    QStringList arguments{"-dev", devices.isEmpty() ? "none" : devices.join(u','), "-ngl",
                          QString::number(offloadedBy(candidate))};
    if (shares.size() > 1)
        arguments += {"-ts", shares.join(u',')};
    if (engine.options.contains("--fit"))
        arguments += {"--fit", "off"};
    if (candidate.expertsOnCpu > 0)
        arguments += {"--n-cpu-moe", QString::number(candidate.expertsOnCpu)};
    QStringList moved;
    for (int i = 0; i < candidate.expertsOnSecond; ++i)
        moved += QString::number(candidate.expertsOnCpu + i);
    if (!moved.isEmpty())
        arguments += {"-ot", R"(blk\.()" + moved.join(u'|') + R"()\.ffn_.*_exps=)" + devices.last()};
    // Mapping the file would hold an iGPU's weights twice. Builds that have --load-mode know that themselves.
    const auto isIgpu = [&engine](const std::pair<qsizetype, int> &share) {
        return engine.devices[share.first].isIntegrated;
    };
    if (engine.options.contains("--no-mmap") && !engine.options.contains("--load-mode") &&
        std::ranges::any_of(candidate.layers, isIgpu))
        arguments += "--no-mmap";
    return arguments;
}

} // namespace tandem::models
