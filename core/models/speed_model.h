#pragma once

#include "core/models/tuner.h"

namespace tandem::models {

/// Predicts a candidate's time from those that were measured. Layers run in turn, so the time is a sum: each device's
/// share of what a token reads, at that device's cost, and a cost for each crossing between devices.
class SpeedModel {
public:
    SpeedModel(const Workload &workload, const QList<Measured> &measured);

    [[nodiscard]] double secondsOf(const Candidate &candidate) const;
    /// How much of that time is at costs which hardly any run has borne on.
    [[nodiscard]] double guessedShareOf(const Candidate &candidate) const;

private:
    /// The time that goes on each cost.
    [[nodiscard]] QList<double> partsOf(const Candidate &candidate) const;

    const Workload &m_workload;
    QList<double>
        m_costs; ///< For each engine, those of its devices and of the processor; and last, that of a crossing.
    QList<double> m_evidence;
};

} // namespace tandem::models
