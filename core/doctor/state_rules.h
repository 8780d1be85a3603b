#pragma once

#include "core/doctor/examination.h"

/// The rules of each layer. All are pure. A rule keeps silent about what is only the effect of another's cause.
namespace tandem::rules {

/// What pre-flight, detection and validation say of the PC, for each layer to take its share of.
class StepFindings {
public:
    explicit StepFindings(const Examination &state);
    [[nodiscard]] Findings withIds(const QStringList &ids) const;

private:
    Findings m_findings;
};

[[nodiscard]] Findings transport(const Examination &state, const StepFindings &steps);
[[nodiscard]] Findings driver(const Examination &state, const StepFindings &steps);
[[nodiscard]] Findings runtime(const Examination &state, const StepFindings &steps);
/// The venv, its PyTorch, and what it takes to install them. Windows only.
[[nodiscard]] Findings packages(const Examination &state, const StepFindings &steps);
[[nodiscard]] Findings environment(const Examination &state, const StepFindings &steps);

/// Whether the venv's runtime crashes, and the venv lacks a chosen GPU's kernels, which is then the cause.
[[nodiscard]] bool crashesForLackOfKernels(const Examination &state);
/// Each proxy that pip may use, as "where it is set" and a URL.
[[nodiscard]] QList<std::pair<QString, QString>> proxiesOf(const Examination &state);
/// The ROCm that the first hipcc on Path belongs to; empty if it is a launcher in some other venv.
[[nodiscard]] QString rootOfHipcc(const Examination &state);
/// Those of HIP_PATH and ROCM_PATH that name an existing ROCm other than that one.
[[nodiscard]] QStringList conflictingVariables(const Examination &state);

} // namespace tandem::rules
