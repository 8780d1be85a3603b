#pragma once

#include "core/launch/run_on_gpu.h"

/// Building HIP programs with a stack's own clang. Every file here is a native path, and every call blocks.
namespace tandem {

/// The program that a source file becomes, unless the user names another.
[[nodiscard]] QString programFor(const QString &source);
/// Compiles and links one file for the GPU's architecture. The compiler's output goes to the task.
[[nodiscard]] Finding buildProgram(const Host &host, const GpuTarget &target, const QString &source,
                                   const QString &program, const Task &task);
/// Builds Tandem's own HIP program, and runs it on the GPU. It is skipped without Microsoft's build tools.
[[nodiscard]] Finding checkBuild(const Host &host, const GpuTarget &target, const Task &task);

} // namespace tandem
