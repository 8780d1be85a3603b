#pragma once

#include "core/base/table.h"
#include "core/doctor/examination.h"

namespace tandem {

/// One stretch of the way from the cable to the program.
struct Layer {
    QString id; ///< transport, driver, runtime, environment or ollama.
    QString title;
    Findings findings;

    /// The worst of its findings; skipped if none is more than that.
    [[nodiscard]] Status status() const;
};

/// The one thing that the user should know: the first failure on that way, or else the first warning.
struct Verdict {
    Status status = Status::Pass;
    QString layer; ///< Empty for a healthy PC.
    QString headline;
    Finding cause; ///< Its fix is the next step.
};

/// One row of the table of versions.
struct PartVersion {
    QString id; ///< driver, sdk, venv, torch or ollama; on Linux also rocm.
    QString title;
    QString version;  ///< Empty if the part is not installed.
    QString mismatch; ///< The id of the finding that says what it does not go with, if any.
};

struct Diagnosis {
    Examination state;
    QList<Layer> layers;
    Verdict verdict;
    QList<PartVersion> versions;

    [[nodiscard]] Findings findings() const;
};

/// A pure function.
[[nodiscard]] Diagnosis diagnose(const Examination &state);
/// Examines the PC first, so call it on a worker thread.
Result<Diagnosis> diagnose(const Host &host, const SetupRequest &request, const Task &task);

[[nodiscard]] QList<PartVersion> versionsOf(const Examination &state, const Findings &findings);
[[nodiscard]] Table tableOf(const QList<PartVersion> &versions);

} // namespace tandem
