#pragma once

#include "core/gpu/probe_events.h"
#include "core/host/host.h"
#include "core/machine/settings.h"

namespace tandem {

/// How the GPUs are joined to the host and to each other, and what those links carry.
struct Topology {
    bool simulated = false;
    QList<Gpu> gpus;
    QString runtime; ///< The title of the stack that saw the pairs and figures; empty if none did.
    QList<GpuPair> pairs;
    QList<CopyFigure> figures;
    Findings findings;

    /// "Host", or "GPU 1" and so on, translated.
    [[nodiscard]] QString nameOf(const QString &end) const;
    /// The title of something that shows figures, saying so if they are simulated.
    [[nodiscard]] QString labelled(const QString &title) const;
    [[nodiscard]] const GpuPair *pair(const QString &from, const QString &to) const;
    /// Of each route between two ends, the figure of this kind for the most bytes. A two-way one serves both ways.
    [[nodiscard]] QList<CopyFigure> largest(const QString &kind, const QString &from, const QString &to) const;
};

/// Surveys the PC and runs the probe, changing nothing. It blocks; with `bandwidth`, for some seconds a pair.
[[nodiscard]] Topology measureTopology(const Host &host, const Settings &settings, bool bandwidth, const Task &task);
/// Whether a link has far fewer lanes than its card. Its speed says nothing unless it is busy.
[[nodiscard]] bool hasFewLanes(const PciLink &link);
/// Holds a GPU's measured link against its rating. Nothing, for an iGPU or a GPU without figures.
[[nodiscard]] std::optional<Finding> judgeLink(const Gpu &gpu, const Topology &topology);

} // namespace tandem
