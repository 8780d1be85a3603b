#pragma once

#include "core/launch/run_on_gpu.h"

/// The checks that run ROCm's own tools. Every finding names its check and its GPU.
namespace tandem {

/// `checks` are of the venv's group. Each tool runs once, for all these GPUs.
/// `ownTests` is what `rocm-sdk test` gave a moment ago, if it need not run again.
[[nodiscard]] Findings checkVenvTools(const Host &host, const Venv &venv, const QList<Gpu> &gpus,
                                      const QStringList &checks, const std::optional<Finding> &ownTests,
                                      const Task &task);
/// `checks` are of the SDK's group. The tools run as they would in a shell that was activated for the GPU.
[[nodiscard]] Findings checkSdkTools(const Host &host, const GpuTarget &target, const QStringList &checks,
                                     const Task &task);

} // namespace tandem
