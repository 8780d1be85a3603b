#pragma once

#include "core/base/result.h"
#include "core/gpu/gpu.h"

#include <QMap>
#include <QStringList>
#include <QVersionNumber>

#include <chrono>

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
    QString mixedGpusFrom; ///< The first ROCm in which one process can use GPUs of two architectures.
    QStringList displayOnlyArchs;
    QStringList unsupportedArchs;
    QMap<QVersionNumber, QStringList> hipSdkArchs;
    QMap<QString, Model> models; ///< By PCI device id, or "id:revision".

    /// These give null for a GPU that the table lacks.
    [[nodiscard]] const Model *byId(const QString &device, const QString &revision) const;
    [[nodiscard]] const Model *byArch(const QString &arch) const;
    /// Every model that is sold under the name. Names are not keys, so there may be several.
    [[nodiscard]] QList<Model> byName(const QString &name) const;
    /// An SDK that the table lacks is taken to be like the newest one before it.
    [[nodiscard]] bool sdkSupports(const QString &sdkVersion, const QString &arch) const;
};

[[nodiscard]] const Catalogue &catalogue();
/// Lays the file, if it exists, over the embedded catalogue. Call it before any other thread reads the catalogue.
Result<> loadCatalogue(const QString &nativePath);

} // namespace tandem
