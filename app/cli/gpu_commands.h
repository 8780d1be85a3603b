#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"

/// The commands that use the GPUs and change nothing on the PC. Each gives its exit status.
namespace tandem::cli {

struct GpuContext {
    const Arguments &arguments;
    Host &host;
    const Settings &settings;
    Output &output;
    const Task &task;
};

/// `run`, `locate` and `build`.
[[nodiscard]] int useGpu(const GpuContext &context);
[[nodiscard]] int showTopology(const GpuContext &context);

} // namespace tandem::cli
