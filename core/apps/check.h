#pragma once

#include "core/machine/machine.h"
#include "core/machine/settings.h"

namespace tandem::apps {

/// Runs PyTorch's operations with the app's own Python and environment. It blocks, and changes nothing.
/// `gpu` is as findGpu() takes it. Empty means the one that the app would take, or where that is unknown, each.
/// A PyTorch that cannot use a GPU fails, and is then tried on the processor.
[[nodiscard]] Findings checkApp(const Host &host, const Settings &settings, const QString &typed, const QString &gpu,
                                const Task &task);

} // namespace tandem::apps
