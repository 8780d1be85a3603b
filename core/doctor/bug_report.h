#pragma once

#include "core/base/json.h"
#include "core/doctor/diagnosis.h"

/// docs/reference/doctor.md gives the formats.
namespace tandem {

/// A diagnosis that is fit to be shared. Nothing in it says whose PC it is.
struct BugReport {
    bool simulated = false;
    QList<Gpu> gpus;
    QList<Layer> layers;
    Verdict verdict;
    QList<PartVersion> versions;
    Json machine; ///< A sandbox profile.
};

[[nodiscard]] BugReport bugReportOf(const Diagnosis &diagnosis);
[[nodiscard]] Json toJson(const BugReport &report);
[[nodiscard]] QString markdownOf(const BugReport &report);
/// The members `verdict`, `layers` and `versions` of a JSON document.
[[nodiscard]] Json summaryOf(const Verdict &verdict, const QList<Layer> &layers, const QList<PartVersion> &versions);

/// Whether a report can be saved under this name: .json or .md, in a folder that exists.
Result<> checkReportName(const QString &nativePath);
/// Writes the format that the name ends in. It replaces the file in one step, or leaves it as it was.
Result<> saveReport(Host &host, const BugReport &report, const QString &nativePath);

} // namespace tandem
