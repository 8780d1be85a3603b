#pragma once

#include "core/gpu/stack.h"
#include "core/python/venv.h"

namespace tandem {

/// Has the venv's PyTorch multiply two matrices on one GPU, in a process that sees no other, and compares every value.
/// `stack` is the venv's own, with its devices listed; null if it has none.
[[nodiscard]] Finding checkTorch(const Host &host, const Venv &venv, const Stack *stack, const Gpu &gpu,
                                 const Task &task);

struct TorchImport {
    QStringList broken; ///< torch, or else those of torchvision and torchaudio that do not load beside it.
    QString evidence;
    std::optional<bool> hasDistributed;
};

/// Imports the venv's PyTorch, and uses no GPU.
[[nodiscard]] TorchImport importTorch(const Host &host, const Venv &venv, const Task &task);

/// Has a venv's PyTorch multiply matrices on each GPU.
struct TestTorch {
    QString venv;
    QList<Gpu> gpus;
};

[[nodiscard]] QString describe(const TestTorch &action);
[[nodiscard]] Findings perform(const TestTorch &action, Host &host, const Task &task);

} // namespace tandem
