#pragma once

#include "core/ollama/client.h"
#include "core/ollama/ollama_host.h"
#include "core/ollama/server_log.h"

namespace tandem::ollama {

/// Where a loaded model is.
struct ModelPlacement {
    enum class Place { Unknown, Cpu, Gpu };
    Place place = Place::Unknown;
    QStringList addresses; ///< The PCI addresses of its GPUs.
    int cpuPercent = 0;    ///< The share that fell to the CPU. It is known even where the GPU is not.
    QString evidence;
};

/// What the runner that appeared between two readings holds. Empty unless exactly one did.
[[nodiscard]] QList<ProcessMemory> newRunner(const QList<ProcessMemory> &before, QList<ProcessMemory> after);

/// Weighs the server's word, its log and Windows' counters. Where they name no GPU, or disagree, it is unknown.
[[nodiscard]] ModelPlacement findModelPlacement(const LoadedModel &model, const ServerLog &log, const QString &weights,
                                                const QList<ProcessMemory> &runner, const QList<Gpu> &gpus);

} // namespace tandem::ollama
