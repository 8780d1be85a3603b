#pragma once

namespace tandem::hip {

/// The text of one `.hip` file in this folder, embedded by the build.
struct KernelSource {
    const char *name;
    const char *text;
};

extern const KernelSource checkSource;
extern const KernelSource measureSource;

} // namespace tandem::hip
