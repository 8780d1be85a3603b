#pragma once

#include "core/base/json.h"
#include "core/gpu/gpu.h"
#include "core/host/host.h"

/// What image and language models really run, tried with some Python's PyTorch. The script is
/// resources/python/check_torch.py.
namespace tandem {

/// Stands for all that comes before the first operation.
inline const QString startOperation = QStringLiteral("start");

/// For the middle of a sentence. A null `gpu` is the processor.
[[nodiscard]] Phrase operationPhrase(const QString &id);
[[nodiscard]] Phrase devicePhrase(const Gpu *gpu);

struct OperationResult {
    QString id;
    int compared = 0; ///< Zero for one that does not apply, as Triton's where there is none.
    int wrong = 0;
    std::optional<ProcessResult> trouble; ///< The run that it did not survive.
};

struct TorchOperations {
    ProcessResult first; ///< The first run, which shows how the imports went.
    QString seen;        ///< Its line of JSON about PyTorch and the GPU; empty if it did not get that far.
    QList<OperationResult> results;
};

/// `python` has its program, options and environment. A crash, a hang or an error ends only that operation: the script
/// is started again for the rest.
[[nodiscard]] TorchOperations runTorchOperations(const Host &host, const Command &python, bool onProcessor,
                                                 const Task &task);
/// The same in one process, which ends at the first error. Its output goes to the task.
[[nodiscard]] TorchOperations tryTorchOperations(const Host &host, const Command &python, bool onProcessor,
                                                 const Task &task);
/// Only imports PyTorch and its companions.
[[nodiscard]] TorchOperations runTorchImports(const Host &host, const Command &python, const Task &task);

/// Those of torchvision and torchaudio that did not load, or ended the process.
[[nodiscard]] QStringList brokenCompanionsIn(const TorchOperations &run);

enum class Strictness {
    EveryOperation, ///< Each has a finding, and any trouble fails.
    Essentials,     ///< Only a wrong answer or trouble with fp32 fails, and those that pass share one finding.
};

/// `gpu` is the one that was visible; null for the processor.
[[nodiscard]] Findings judgeOperations(const TorchOperations &run, const Gpu *gpu, Strictness strictness);

} // namespace tandem
