#pragma once

#include "core/gpu/stack.h"
#include "core/host/system.h"

namespace tandem {

/// The AMD adapters, completed from the catalogue and then overruled by what the stacks' runtimes report.
[[nodiscard]] QList<Gpu> joinGpus(const QList<Adapter> &adapters, const QList<Stack> &stacks);
/// A GPU that is known only from a runtime or a listing.
[[nodiscard]] Gpu gpuOf(const HipDevice &device);

/// A GPU's architecture by its PCI id or name where those settle it, whatever an override makes the runtime say.
[[nodiscard]] QString builtArchOf(const Gpu &gpu);

} // namespace tandem
