#pragma once

#include "core/gpu/stack.h"
#include "core/machine/setup_facts.h"
#include "core/plan/change.h"
#include "core/python/venv.h"

namespace tandem {

/// Has the venv's PyTorch run each kind of operation on one GPU, in a process that sees no other.
/// `stack` is the venv's own, with its devices listed; null if it has none.
[[nodiscard]] Findings checkTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu,
                                  const Task &task);

/// Imports the venv's PyTorch, and uses no GPU.
[[nodiscard]] TorchImport importTorch(const Host &host, const Venv &venv, const Task &task);

/// checkTorch() on each GPU.
struct TestTorch {
    QString venv;
    QList<Gpu> gpus;
};

[[nodiscard]] OperationRecord describe(const TestTorch &action);
[[nodiscard]] Findings perform(const TestTorch &action, Host &host, const Task &task);

} // namespace tandem
