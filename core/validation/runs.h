#pragma once

#include "core/machine/machine.h"
#include "core/validation/speeds.h"

#include <QDateTime>

/// The results of whole runs of the checks, kept so that a later run has something to be compared with.
namespace tandem {

struct GpuResult {
    GpuIdentity gpu;
    QString name;
    QString driver;
    QStringList failedChecks;
    Speeds speeds;
};

struct CheckRun {
    QDateTime time;
    QString rocm;
    QString torch;
    bool passed = false;
    QList<GpuResult> gpus;

    /// Null if that GPU was not in this run.
    [[nodiscard]] const GpuResult *resultOf(const GpuIdentity &gpu) const;
};

/// `findings` are those of all the checks, on `machine`.
[[nodiscard]] CheckRun runOf(const Machine &machine, const Findings &findings);
/// As runs.json and `status` have it.
[[nodiscard]] Json toJson(const CheckRun &run);

/// Oldest first.
Result<QList<CheckRun>> readRuns(const Host &host);
/// What becomes of a run that follows one of the same day, with the same versions, GPUs and verdicts.
enum class Repeat { Replaces, IsDropped };
/// A failure is only logged, and a file that cannot be read is left as it is.
void storeRun(Host &host, const CheckRun &run, Repeat repeat = Repeat::Replaces);

/// Each speed that both runs have, before and after. One that has clearly fallen is a warning.
[[nodiscard]] Findings compareSpeeds(const CheckRun &before, const CheckRun &after);
/// How the last run compares with the last good one on another driver. It is news for a week, or while checks fail.
[[nodiscard]] Findings judgeDriverChange(const QList<CheckRun> &runs);

} // namespace tandem
