#pragma once

#include "core/apps/remedies.h"
#include "core/machine/machine.h"
#include "core/machine/settings.h"
#include "core/validation/torch_operations.h"

namespace tandem::apps {

/// The failures that its files show, where those keep it from being checked on a GPU.
[[nodiscard]] Findings judgeBeforeCheck(const App &app, const Machine &machine);
/// Readies a command that has the app's Python for PyTorch's operations. With no `gpu`, they run on the processor.
void prepareCheck(Command &command, const Host &host, const App &app, const Gpu *gpu, const Remedies &remedies);
[[nodiscard]] Findings judgeCheck(const TorchOperations &results, const Gpu *gpu);

/// Runs PyTorch's operations with the app's own Python and environment. It blocks, and changes nothing.
/// `gpu` is as findGpu() takes it. Empty means the one that the app would take, or where that is unknown, each.
/// A PyTorch that cannot use a GPU fails, and is then tried on the processor.
[[nodiscard]] Findings checkApp(const Host &host, const Settings &settings, const QString &typed, const QString &gpu,
                                const Task &task);

} // namespace tandem::apps
