#pragma once

#include "core/gpu/stack.h"
#include "core/packages/venv.h"
#include "core/plan/plan.h"

namespace tandem {

/// Has the venv's PyTorch multiply two matrices on one GPU, in a process that sees no other, and compares every value.
/// `stack` is the venv's own, with its devices listed; null if it has none.
[[nodiscard]] Finding checkTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu,
                                 const Task &task);

/// The names of those of torchvision and torchaudio that are installed, and do not load beside a torch that does.
[[nodiscard]] QStringList brokenCompanions(const Host &host, const Venv &venv, const Task &task);

[[nodiscard]] Findings perform(const TestTorch &action, Host &host, const Task &task);

} // namespace tandem
