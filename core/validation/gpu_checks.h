#pragma once

#include "core/gpu/probe_client.h"
#include "core/machine/machine.h"

/// The checks that the probe makes. Every finding names its check and, where one is to blame, its GPU.
namespace tandem {

[[nodiscard]] Finding judgeArchitecture(const Gpu &gpu, const HipDevice &device);
/// `checks` are of the probe's group. The stack must list the GPU.
[[nodiscard]] Findings checkGpu(const Host &host, const Stack &stack, const Gpu &gpu, const QStringList &checks,
                                const Task &task);
/// `checks` are of the group across GPUs.
[[nodiscard]] Findings checkAcross(const Host &host, const Machine &machine, const QList<Gpu> &gpus,
                                   const QStringList &checks, const Task &task);

/// Whether the data that the others sent to each GPU arrived right.
[[nodiscard]] Findings judgeExchange(const QList<GpuPair> &pairs, const QList<Gpu> &gpus);
/// A probe's failure; or, if one of the GPUs has left the PC meanwhile, that.
[[nodiscard]] Finding explainFailure(const Finding &failure, const Host &host, const QList<Gpu> &gpus);
/// Says of each check that an earlier failure kept it from running.
[[nodiscard]] Findings notRun(const QStringList &checks, const Gpu &gpu);

} // namespace tandem
