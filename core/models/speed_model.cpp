#include "core/models/speed_model.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tandem::models {
namespace {

// First guesses, against a card's cost of 1. They only decide what is tried first.
constexpr double igpuCost = 3;
constexpr double cpuCost = 10;
constexpr double crossingCost = 0.004;
constexpr int fittingRounds = 60;
constexpr double inertia = 0.05;
constexpr double enoughEvidence = 0.15;

double sumOf(const QList<double> &values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

} // namespace

SpeedModel::SpeedModel(const Workload &workload, const QList<Measured> &measured) : m_workload(workload) {
    for (const Engine &engine : workload.engines) {
        for (const Device &device : engine.devices)
            m_costs += device.isIntegrated ? igpuCost : 1;
        m_costs += cpuCost;
    }
    m_costs += crossingCost;
    m_evidence.resize(m_costs.size());
    QList<Measured> known = measured;
    known.removeIf([](const Measured &one) { return !one.counts() || one.candidate.isDefault; });
    double scale = 1;
    for (const Measured &one : std::as_const(known))
        scale *= std::pow(one.seconds() / secondsOf(one.candidate), 1.0 / static_cast<double>(known.size()));
    for (double &cost : m_costs)
        cost *= scale;
    // Each run's error is laid on the costs by their parts in its time, which keeps them positive.
    for (int round = 0; round < fittingRounds; ++round) {
        QList<double> pull(m_costs.size());
        m_evidence.fill(0);
        for (const Measured &one : std::as_const(known)) {
            const QList<double> parts = partsOf(one.candidate);
            const double predicted = sumOf(parts);
            for (qsizetype i = 0; i < parts.size(); ++i) {
                m_evidence[i] += parts[i] / predicted;
                pull[i] += parts[i] / predicted * std::log(one.seconds() / predicted);
            }
        }
        for (qsizetype i = 0; i < m_costs.size(); ++i)
            m_costs[i] *= std::exp(pull[i] / (m_evidence[i] + inertia));
    }
}

QList<double> SpeedModel::partsOf(const Candidate &candidate) const {
    qsizetype start = 0;
    for (const Engine &earlier : m_workload.engines.first(candidate.engine))
        start += earlier.devices.size() + 1;
    const Spread spread = spreadOf(candidate, m_workload);
    const double whole = std::max(sumOf(spread.read), 1.0);
    QList<double> parts(m_costs.size());
    for (qsizetype i = 0; i < spread.read.size(); ++i)
        parts[start + i] = m_costs[start + i] * spread.read[i] / whole;
    parts.last() = m_costs.last() * spread.crossings;
    return parts;
}

double SpeedModel::secondsOf(const Candidate &candidate) const {
    return sumOf(partsOf(candidate));
}

double SpeedModel::guessedShareOf(const Candidate &candidate) const {
    const QList<double> parts = partsOf(candidate);
    double guessed = 0;
    for (qsizetype i = 0; i < parts.size(); ++i)
        guessed += m_evidence[i] < enoughEvidence ? parts[i] : 0;
    return guessed / sumOf(parts);
}

} // namespace tandem::models
