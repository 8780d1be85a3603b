#pragma once

#include "core/base/pci_address.h"
#include "core/host/pci_link.h"

#include <QList>
#include <QString>

#include <optional>

namespace tandem {

enum class GpuKind { Integrated, Discrete };

/// What makes a GPU the same one tomorrow. A HIP index never does, and a dock can change the address.
struct GpuIdentity {
    QString hardwareId; ///< Empty when only a runtime or a pasted listing names the GPU.
    QString pci;
    bool operator==(const GpuIdentity &) const = default;
};

/// One AMD GPU, joined from all that is known about it.
struct Gpu {
    QString name;
    QString arch; ///< Such as gfx1151; empty when nothing settles it.
    GpuKind kind = GpuKind::Discrete;
    QString pci; ///< dddd:bb:dd.f, or empty.
    QString hardwareId;
    QString luid;
    qint64 memory = 0;
    int problemCode = 0;
    QString driverVersion;
    bool listedByHip = false;
    std::optional<bool> docked;
    PciLink link;
    qint64 largestBar = 0;
    int number = -1;      ///< As HIP_VISIBLE_DEVICES counts just now; -1 where the runtimes were not asked.
    bool hasTwin = false; ///< Another GPU has the same name.

    /// Whether the CPU sees all of its memory at once, and not a 256 MiB window of it.
    [[nodiscard]] std::optional<bool> hasResizableBar() const;
    [[nodiscard]] GpuIdentity identity() const { return {hardwareId, pci}; }
    /// Its name, with its number if that is needed to tell it from a twin.
    [[nodiscard]] QString title() const;
    /// Its name and address.
    [[nodiscard]] QString label() const;
};

/// A GPU as one HIP runtime lists it.
struct HipDevice {
    int index = 0;
    QString name;
    QString arch;
    std::optional<bool> integrated;
    QString pci;
    QString luid;
    qint64 memory = 0;
    /// How many adapters before it the runtime rejected. On Windows HIP_VISIBLE_DEVICES counts those too.
    int rejectedBefore = 0;

    /// Its number in HIP_VISIBLE_DEVICES.
    [[nodiscard]] int mask() const { return index + rejectedBefore; }
    [[nodiscard]] bool is(const Gpu &gpu) const;
};

/// The place in `gpus` of the one at this address, or -1.
[[nodiscard]] qsizetype placeOf(const QList<Gpu> &gpus, const QString &pci);
/// Null if no GPU is at this address.
[[nodiscard]] const Gpu *gpuAt(const QList<Gpu> &gpus, const QString &pci);

/// For each of `wanted`, its place in `present`, or -1. No GPU is matched twice.
/// A card whose address changed is followed only where no other card could be meant.
[[nodiscard]] QList<qsizetype> matchGpus(const QList<GpuIdentity> &wanted, const QList<Gpu> &present);

/// "integrated" or "discrete", as JSON spells it.
[[nodiscard]] QString kindId(GpuKind kind);
/// Throws std::invalid_argument for any other word.
[[nodiscard]] GpuKind kindFromId(const QString &id);

} // namespace tandem
