#pragma once

#include "core/apps/pins.h"
#include "core/setup/request.h"

namespace tandem {

/// `request`, turned into the install that gives this app a PyTorch for the PC's GPUs. It refuses an app that has no
/// Python, and without `replacesZluda` one that uses ZLUDA.
Result<SetupRequest> repairRequestFor(const App &app, SetupRequest request, bool replacesZluda = false);
/// The pin, after a repair if the app could not use that GPU without one, or lacks a Triton that is asked for.
[[nodiscard]] Proposer readyingProposer(const SetupRequest &request, const apps::PinRequest &pin);

} // namespace tandem
