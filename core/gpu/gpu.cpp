#include "core/gpu/gpu.h"

#include <algorithm>
#include <stdexcept>

namespace tandem {

std::optional<bool> Gpu::hasResizableBar() const {
    constexpr qint64 fixedWindow = qint64{256} << 20;
    return largestBar > 0 && kind == GpuKind::Discrete ? std::optional(largestBar > fixedWindow) : std::nullopt;
}

QString Gpu::title() const {
    return !hasTwin ? name : number < 0 ? label() : name + " (GPU " + QString::number(number) + u')';
}

QString Gpu::label() const {
    return pci.isEmpty() ? name : name + " (" + pci + u')';
}

bool HipDevice::is(const Gpu &gpu) const {
    if (!luid.isEmpty() && !gpu.luid.isEmpty())
        return luid == gpu.luid;
    return !pci.isEmpty() && pci == gpu.pci;
}

qsizetype placeOf(const QList<Gpu> &gpus, const QString &pci) {
    const auto gpu = std::ranges::find(gpus, pci, &Gpu::pci);
    return gpu == gpus.end() ? -1 : gpu - gpus.begin();
}

const Gpu *gpuAt(const QList<Gpu> &gpus, const QString &pci) {
    const qsizetype place = placeOf(gpus, pci);
    return place < 0 ? nullptr : &gpus[place];
}

QList<qsizetype> matchGpus(const QList<GpuIdentity> &wanted, const QList<Gpu> &present) {
    QList<qsizetype> places(wanted.size(), -1);
    const auto unmatched = [&](const auto &fits) {
        QList<qsizetype> found;
        for (qsizetype place = 0; place < present.size(); ++place) {
            if (!places.contains(place) && fits(present[place]))
                found += place;
        }
        return found;
    };
    for (qsizetype i = 0; i < wanted.size(); ++i) {
        const GpuIdentity &identity = wanted[i];
        places[i] = unmatched([&](const Gpu &gpu) {
                        const bool idsAgree = gpu.hardwareId == identity.hardwareId || gpu.hardwareId.isEmpty() ||
                                              identity.hardwareId.isEmpty();
                        return !gpu.pci.isEmpty() && gpu.pci == identity.pci && idsAgree;
                    }).value(0, -1);
    }
    for (qsizetype i = 0; i < wanted.size(); ++i) {
        const QString &id = wanted[i].hardwareId;
        qsizetype rivals = 0;
        for (qsizetype other = 0; other < wanted.size(); ++other)
            rivals += other != i && places[other] < 0 && wanted[other].hardwareId == id ? 1 : 0;
        const QList<qsizetype> moved = unmatched([&](const Gpu &gpu) { return gpu.hardwareId == id; });
        if (places[i] < 0 && !id.isEmpty() && rivals == 0 && moved.size() == 1)
            places[i] = moved.first();
    }
    return places;
}

QString kindId(GpuKind kind) {
    return kind == GpuKind::Integrated ? QStringLiteral("integrated") : QStringLiteral("discrete");
}

GpuKind kindFromId(const QString &id) {
    if (id != kindId(GpuKind::Integrated) && id != kindId(GpuKind::Discrete))
        throw std::invalid_argument("a GPU's kind is integrated or discrete, not " + id.toStdString());
    return id == kindId(GpuKind::Integrated) ? GpuKind::Integrated : GpuKind::Discrete;
}

} // namespace tandem
