#pragma once

#include "core/machine/arrangement.h"
#include "core/machine/machine.h"

namespace tandem {

/// The GPUs that a program sees through the variables that are set.
struct Visibility {
    QList<HipDevice> devices; ///< In the program's order.
    QStringList variables;    ///< Those that act, in the order in which they do.
    bool isKnown = true;      ///< False for a mask of UUIDs, which Tandem cannot match to GPUs.

    [[nodiscard]] bool shows(const Gpu &gpu) const;
};

/// The PC as a program that the user starts now finds it. It must not outlive the Machine.
struct ProgramView {
    const Machine &machine;
    bool isWindows = true;

    [[nodiscard]] std::optional<QString> variable(const QString &name) const;
    /// Such as "HIP_PATH=C:\x (machine)".
    [[nodiscard]] QString settingOf(const QString &name) const;
    [[nodiscard]] Visibility visibilityIn(const Stack &stack) const;
    /// Whether GPU_ENABLE_PAL turns off the only way that HIP has to a GPU on Windows.
    [[nodiscard]] bool isPalOff() const;
};

/// The stack that serves the GPU, or else the best one that answers; null if none does.
[[nodiscard]] const Stack *stackFor(const Placement &placement, const Arrangement &arrangement, const Machine &machine);

/// Whether programs see the chosen GPUs.
[[nodiscard]] Findings judgeMasks(const ProgramView &view, const Arrangement &arrangement);

} // namespace tandem
