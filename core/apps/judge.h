#pragma once

#include "core/machine/machine.h"

/// What an app would do, by its files and the PC's GPUs. All are pure, and need a Machine with its runtimes.
namespace tandem::apps {

[[nodiscard]] bool usesDirectMl(const App &app);
/// Whether it has a PyTorch that Tandem can run as the app does.
[[nodiscard]] bool canBeChecked(const App &app);
/// Why nothing can be done with an app that has no Python.
[[nodiscard]] Finding refusalWithoutPython(const App &app);

/// Null while the pin's GPU is not attached.
[[nodiscard]] const Gpu *pinnedGpu(const AppPin &pin, const QList<Gpu> &gpus);
/// The pinned one, or the one that the app takes when it is started its own way. Null where that is not known,
/// as when a flag of the app's overrules the pin.
[[nodiscard]] const Gpu *gpuTakenBy(const App &app, const Machine &machine);
/// The card with the most memory, or else such an iGPU. Null if there is no GPU.
[[nodiscard]] const Gpu *strongestGpu(const QList<Gpu> &gpus);
/// No value for a PyTorch whose packages do not say.
[[nodiscard]] std::optional<bool> hasKernelsFor(const App &app, const Gpu &gpu);
/// Whether it cannot use this GPU until it is repaired. Never for an app that goes through ZLUDA or DirectML.
[[nodiscard]] bool needsRepairFor(const App &app, const Gpu &gpu);

/// The variables among the app's own that choose a GPU, unless a remedy keeps them from being set.
[[nodiscard]] QStringList overridingMasks(const App &app);
/// The number that a flag of the app's, or of its pin, gives for its GPU.
[[nodiscard]] std::optional<int> maskByFlag(const App &app);
/// A warning for flags or variables of the app's, or among `arguments`, that overrule a pin.
[[nodiscard]] Findings judgeOverrides(const App &app, const QStringList &arguments);
/// One sentence on what it would do, and then any trouble with its pin. Nothing here is more than a warning.
[[nodiscard]] Findings judgeApp(const App &app, const Machine &machine);

} // namespace tandem::apps
