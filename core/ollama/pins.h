#pragma once

#include "core/ollama/memory.h"
#include "core/ollama/records.h"

/// Pure functions, for which `machine` needs its Ollama part.
namespace tandem::ollama {

/// Null while the pin's GPU is unplugged.
[[nodiscard]] const Gpu *gpuOf(const Pin &pin, const Machine &machine);

/// Gives each pin its context, and its way to the GPU: a derived model where Ollama can choose among all of `chosen`
/// and would keep the other models loaded, or else a server on a free port. `sizing` is as it will be.
Result<Pins> routePins(Pins pins, const QList<Gpu> &chosen, const Sizing &sizing, const Machine &machine);
/// The ports that a server may be given, in the order in which they are tried.
[[nodiscard]] QList<int> portsForServers(const OllamaState &state);
/// Moves each server whose port another program has taken.
Result<Pins> withFreePorts(Pins pins, const Machine &machine);

/// The `main_gpu` that means this GPU to the running server; none where no number surely does.
[[nodiscard]] std::optional<int> mainGpuFor(const Gpu &gpu, const OllamaState &state);
/// What a server for this GPU alone is started with; an empty value unsets its variable.
Result<ShellEnvironment> serverVariables(const Gpu &gpu, const Pin &pin, const Machine &machine);

/// Whether the pin's model or server is there as it should be, going by the server's present numbering of its GPUs.
[[nodiscard]] bool isInPlace(const Pin &pin, const Machine &machine);
/// Whether it is not, and its GPU and its model are there to put it in place.
[[nodiscard]] bool needsPlacing(const Pin &pin, const Machine &machine);
/// Says how to use a pin that is in place, or what is wrong with it.
[[nodiscard]] Finding judgePin(const Pin &pin, const Machine &machine);

/// Whether any of them goes through a server of its own.
[[nodiscard]] bool needOwnServer(const Pins &pins);
/// Why the pins, or the record of what was made for them, could not be read.
[[nodiscard]] std::optional<Finding> faultOfRecords(const OllamaFacts &facts);

} // namespace tandem::ollama
