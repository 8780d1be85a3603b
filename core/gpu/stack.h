#pragma once

#include "core/base/finding.h"
#include "core/gpu/gpu.h"

namespace tandem {

/// One installation of HIP, and what its runtime said when the probe loaded it.
struct Stack {
    /// The driver brings a runtime too. It can list GPUs before any ROCm is installed, but compiles nothing.
    /// On Linux there is only the system's ROCm.
    enum class Kind { Venv, Sdk, Driver, System };
    Kind kind = Kind::Venv;
    QString root;
    QString version;
    QString runtime;  ///< amdhip64
    QString compiler; ///< hiprtc, or empty.
    QString hipInfo;  ///< Or empty.

    QString loadedRuntime; ///< The file that was really loaded.
    QList<HipDevice> devices;
    std::optional<Finding> failure; ///< Why the probe could not list the devices.

    /// Such as "HIP SDK 7.1", translated.
    [[nodiscard]] QString title() const;
    /// The title for a finding, which may be shown in another language later.
    [[nodiscard]] Phrase phrase() const;
    [[nodiscard]] const HipDevice *deviceFor(const Gpu &gpu) const;
};

/// Whether this stack's failure leaves nothing to try. On Windows a broken runtime does not: the wheels bring their
/// own.
[[nodiscard]] bool stopsSetUp(const Stack &stack, const QList<Stack> &all);

} // namespace tandem
