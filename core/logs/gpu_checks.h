#pragma once

#include "core/logs/rule.h"

/// Checks that reason about the lists of GPUs near a proof's line.
namespace tandem::logs {

/// The line is a failure, and the list has both kinds of GPU. The integrated one is the line's target, or where the
/// line names none, is device 0.
[[nodiscard]] bool failedOnIgpu(const Question &question);
/// Likewise, but the other line names the integrated one as the current device.
[[nodiscard]] bool currentDeviceIsIgpu(const Question &question);
/// A desktop processor's small display GPU is device 0 of the nearest list.
[[nodiscard]] bool displayIgpuIsFirst(const Question &question);

/// Unlike GPUs print one target, or a GPU prints a target that cannot be its own.
[[nodiscard]] bool gpusAreRelabelled(const Question &question);
[[nodiscard]] bool gpusAreUnlike(const Question &question);

/// The line is a listed GPU, and another tool's list of the same GPUs gives it another number.
[[nodiscard]] bool isNumberedOtherwise(const Question &question);
/// The line is an integrated GPU with hardly any memory, and no other GPU is there.
[[nodiscard]] bool isLoneTinyIgpu(const Question &question);
/// The line is an integrated GPU most of whose memory cannot be had, although nothing is loaded.
[[nodiscard]] bool isStarvedIgpu(const Question &question);
/// llama.cpp or Ollama last listed two GPUs or more.
[[nodiscard]] bool runnerHasTwoGpus(const Question &question);

} // namespace tandem::logs
