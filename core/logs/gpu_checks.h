#pragma once

#include "core/logs/rule.h"

/// Checks that reason about the lists of GPUs near a proof's line.
namespace tandem::logs {

/// The line is a failure, and the list has both kinds of GPU. The integrated one is the line's target, or where the
/// line names none, is device 0.
[[nodiscard]] bool failedOnIgpu(const MatchContext &context);
/// Likewise, but the other line names the integrated one as the current device.
[[nodiscard]] bool currentDeviceIsIgpu(const MatchContext &context);
/// The device that the other line names as the current one is gfx1200 or gfx1201.
[[nodiscard]] bool currentDeviceIsRdna4(const MatchContext &context);
/// A desktop processor's small display GPU is device 0 of the nearest list.
[[nodiscard]] bool displayIgpuIsFirst(const MatchContext &context);

/// Unlike GPUs print one target, or a GPU prints a target that cannot be its own.
[[nodiscard]] bool gpusAreRelabelled(const MatchContext &context);
/// The line is a GPU whose name belongs to another generation than its target, or to another GPU's in its list.
[[nodiscard]] bool nameContradictsTarget(const MatchContext &context);
[[nodiscard]] bool gpusAreUnlike(const MatchContext &context);

/// The line is a listed GPU, and another tool's list of the same GPUs gives it another number.
[[nodiscard]] bool isNumberedOtherwise(const MatchContext &context);
/// The line is an integrated GPU with hardly any memory, and no other GPU is there.
[[nodiscard]] bool isLoneTinyIgpu(const MatchContext &context);
/// The only GPU in the list before the line is an integrated one.
[[nodiscard]] bool hasOnlyIgpu(const MatchContext &context);
/// The line is an integrated GPU most of whose memory cannot be had, although nothing is loaded.
[[nodiscard]] bool isStarvedIgpu(const MatchContext &context);
/// llama.cpp or Ollama last listed two GPUs or more.
[[nodiscard]] bool runnerHasTwoGpus(const MatchContext &context);

} // namespace tandem::logs
