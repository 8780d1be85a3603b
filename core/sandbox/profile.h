#pragma once

#include "core/base/json.h"
#include "core/host/system.h"
#include "core/sandbox/details.h"
#include "core/sandbox/releases.h"

#include <QMap>

namespace tandem::sandbox {

/// The unit of a profile's sizes.
constexpr qint64 mebibyte = qint64{1} << 20;

/// The pretend PC that a profile describes. docs/reference/sandbox.md lists its fields.
struct Profile {
    Devices devices;
    QMap<QString, GpuUsage> usage; ///< By PCI address.
    SystemInfo system;
    QStringList sdkVersions;
    QStringList programs; ///< Windows paths of other programs that exist.
    bool hasPython = true;
    qint64 freeBytes = 0;
    int testMebibytes = 0;
    QStringList faults;
    QList<StandInRelease> releases;
    Details details;
};

/// The JSON of a file that holds a profile or a report, which may be a Markdown one among other text.
Result<QString> readProfileText(const QString &nativePath);
/// The profile's own fields laid over those that all profiles share. A report stands for the profile that it holds.
[[nodiscard]] Json withDefaults(const Json &document);
/// Throws on a field of the wrong shape; readJsonFile() turns that into a finding.
[[nodiscard]] Profile parseProfile(const Json &json);

} // namespace tandem::sandbox
