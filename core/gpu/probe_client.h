#pragma once

#include "core/gpu/stack.h"
#include "core/host/host.h"

namespace tandem {

/// Asks the stack's runtime for its GPUs, and fills in `devices` or `failure`.
void listDevices(const Host &host, Stack &stack, const Task &task);
/// Compiles and runs a kernel on one of the stack's devices, and checks every element of the result.
[[nodiscard]] Finding checkKernel(const Host &host, const Stack &stack, const HipDevice &device, const Task &task);
/// A command that sees every GPU, whatever masks the user has set.
[[nodiscard]] Command unmaskedCommand(const QString &nativeProgram);

} // namespace tandem
