#pragma once

#include "core/gpu/stack.h"
#include "core/machine/setup_facts.h"
#include "core/plan/change.h"
#include "core/python/venv.h"

namespace tandem {

/// Has the venv's PyTorch multiply two matrices on one GPU, in a process that sees no other, and compares every value.
/// `stack` is the venv's own, with its devices listed; null if it has none.
[[nodiscard]] Finding checkTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu,
                                 const Task &task);

/// Imports the venv's PyTorch, and uses no GPU.
[[nodiscard]] TorchImport importTorch(const Host &host, const Venv &venv, const Task &task);

/// Has a venv's PyTorch multiply matrices on each GPU.
struct TestTorch {
    QString venv;
    QList<Gpu> gpus;
};

[[nodiscard]] OperationRecord describe(const TestTorch &action);
[[nodiscard]] Findings perform(const TestTorch &action, Host &host, const Task &task);

} // namespace tandem
