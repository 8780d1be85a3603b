#pragma once

#include "core/base/remote_file.h"
#include "core/base/result.h"
#include "core/gpu/gpu.h"

#include <QMap>
#include <QStringList>
#include <QVersionNumber>

#include <chrono>
#include <iterator>

namespace tandem {

/// What AMD and Microsoft publish, and move often: resources/catalogue.json, with the user's own laid over it.
struct Catalogue {
    struct Model {
        QString arch;
        GpuKind kind = GpuKind::Discrete;
        QString family; ///< Its name on AMD's older, per-family indexes.
        QStringList names;
    };
    struct Threshold {
        int required = 0;
        int advised = 0;
    };
    struct Driver {
        QString version;
        QString adrenalin; ///< The first mainstream release that is as new, as AMD's download page names it.
    };
    struct Download {
        int connections = 1;
        std::chrono::seconds patience{};
        int attempts = 1; ///< In a row, without a byte gained.
        std::chrono::milliseconds firstPause{};
    };
    struct Prerequisite {
        QString wingetId;
        QString installerOptions;
        QString link;
        QString name;
    };

    QStringList indexes;
    QString driverLink;
    QString hipSdkLink;
    QString pythonLink;
    QVersionNumber oldestPython;
    QVersionNumber preferredPython;
    QVersionNumber newestPython;
    Threshold windowsBuild;
    QVersionNumber vcRuntime;
    Threshold freeGiB;
    std::chrono::seconds listTimeout{};
    std::chrono::seconds kernelTimeout{};
    std::chrono::seconds torchTimeout{};  ///< For importing PyTorch, and for each operation.
    std::chrono::seconds searchTimeout{}; ///< For all the runs of a search for a cure.
    QString mixedGpusFrom;                ///< The first ROCm in which one process can use GPUs of two architectures.
    QStringList displayOnlyArchs;
    QStringList unsupportedArchs;
    QMap<QVersionNumber, QStringList> hipSdkArchs;
    QMap<QString, Model> models; ///< By PCI device id, or "id:revision".
    QStringList badDrivers;      ///< Adrenalin releases on which ROCm programs are reported to fail.
    QVersionNumber msvcTooNewFrom;
    QVersionNumber newMsvcFitsFrom; ///< The first ROCm whose clang reads that MSVC's headers.

    QStringList nightlyIndexes;
    QString familyIndex; ///< This and the next hold "{family}".
    QString familyNightlyIndex;
    QString tritonIndex;
    QMap<QVersionNumber, QVersionNumber> tritonForTorch; ///< From that torch on.
    /// The torchvision and torchaudio that are known to go with a torch. Each version stands for all that begin with
    /// it.
    QMap<QVersionNumber, QMap<QString, QVersionNumber>> torchSets;
    QMap<QVersionNumber, Driver> rocmDrivers; ///< From that ROCm on.
    Download download;
    RemoteFile privatePython;
    QVersionNumber privatePythonVersion;
    QMap<QString, Prerequisite> prerequisites;

    /// These give null for a GPU that the table lacks.
    [[nodiscard]] const Model *byId(const QString &device, const QString &revision) const;
    [[nodiscard]] const Model *byArch(const QString &arch) const;
    /// Every model that is sold under the name. Names are not keys, so there may be several.
    [[nodiscard]] QList<Model> byName(const QString &name) const;
    /// An SDK that the table lacks is taken to be like the newest one before it.
    [[nodiscard]] bool sdkSupports(const QString &sdkVersion, const QString &arch) const;
    /// Whether that MSVC's headers are known to be beyond the clang of this ROCm or SDK.
    [[nodiscard]] bool isMsvcTooNew(const QString &msvcVersion, const QString &rocmVersion) const;
};

/// The entry that holds for a version, in a table whose entries each hold from their own on. Null before the first.
template <typename Entry>
[[nodiscard]] const Entry *entryFor(const QMap<QVersionNumber, Entry> &table, const QString &version) {
    const auto later = table.upperBound(QVersionNumber::fromString(version));
    return later == table.cbegin() ? nullptr : &*std::prev(later);
}

[[nodiscard]] const Catalogue &catalogue();
/// Lays the file, if it exists, over the embedded catalogue. Call it before any other thread reads the catalogue.
Result<> loadCatalogue(const QString &nativePath);

} // namespace tandem
