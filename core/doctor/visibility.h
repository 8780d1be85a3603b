#pragma once

#include "core/doctor/pc_state.h"

namespace tandem {

/// The GPUs that a program sees through the variables that are set.
struct Visibility {
    QList<HipDevice> devices; ///< In the program's order.
    QStringList variables;    ///< Those that act, in the order in which they do.
    bool isKnown = true;      ///< False for a mask of UUIDs, which Tandem cannot match to GPUs.

    [[nodiscard]] bool shows(const Gpu &gpu) const;
};

[[nodiscard]] Visibility visibilityIn(const Stack &stack, const PcState &state);
/// Whether GPU_ENABLE_PAL turns off the only way that HIP has to a GPU on Windows.
[[nodiscard]] bool isPalOff(const PcState &state);
/// Such as "HIP_PATH=C:\x (machine)".
[[nodiscard]] QString settingOf(const QString &name, const PcState &state);

/// Whether programs see the chosen GPUs. It needs only the state's system, machine and arrangement.
[[nodiscard]] Findings judgeMasks(const PcState &state);

/// A GPU's architecture by its PCI id or name where those settle it, whatever an override makes the runtime say.
[[nodiscard]] QString builtArchOf(const Gpu &gpu);

} // namespace tandem
