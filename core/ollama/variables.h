#pragma once

#include "core/env/environment.h"

#include <QStringList>

#include <chrono>

/// Ollama's variables, read as Ollama reads them.
namespace tandem::ollama {

inline constexpr int highestPort = 65535;

inline const QString hostName = QStringLiteral("OLLAMA_HOST");
inline const QString limitName = QStringLiteral("OLLAMA_MAX_LOADED_MODELS");
inline const QString igpuName = QStringLiteral("OLLAMA_IGPU_ENABLE");
inline const QString contextName = QStringLiteral("OLLAMA_CONTEXT_LENGTH");
inline const QString vulkanName = QStringLiteral("OLLAMA_VULKAN");
inline const QString maskName = QStringLiteral("HIP_VISIBLE_DEVICES");
inline const QString modelsName = QStringLiteral("OLLAMA_MODELS");

inline const QString libraryName = QStringLiteral("OLLAMA_LLM_LIBRARY");

/// The variables that Tandem may store or take back.
inline const QStringList managedNames{limitName, igpuName, contextName, vulkanName, maskName};
/// The variables that hide GPUs from HIP.
inline const QStringList maskNames{maskName, "GPU_DEVICE_ORDINAL", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"};

/// Without outer spaces and quotes. Empty means unset.
[[nodiscard]] QString valueOf(const ShellEnvironment &variables, const QString &name);
/// Zero, which asks for the default, where it is no whole number.
[[nodiscard]] int numberOf(const ShellEnvironment &variables, const QString &name);
/// No value where it is unset. Any text but 0, f and false switches a thing on, even "off".
[[nodiscard]] std::optional<bool> switchOf(const ShellEnvironment &variables, const QString &name);

/// How long a load may take. Ollama gives up on one that makes no progress for OLLAMA_LOAD_TIMEOUT; this is twice that,
/// since a slow load is not yet a stalled one.
[[nodiscard]] std::chrono::seconds loadPatienceOf(const ShellEnvironment &variables);

/// Whether this version runs models in llama-server, where `main_gpu` chooses a GPU: 0.30 and later.
[[nodiscard]] bool canChooseGpu(const QString &version);
/// Whether this version converts models of the older format: 0.40 and later.
[[nodiscard]] bool convertsModels(const QString &version);

/// The context length that Ollama gives itself for so much GPU memory.
[[nodiscard]] int defaultContextFor(qint64 memory);

/// Where OLLAMA_HOST sends a client.
struct Address {
    QString scheme;
    QString host; ///< Loopback where the server binds every interface.
    int port = 0;
    QString path;
    bool bindsEverything = false;

    [[nodiscard]] static Address parse(const QString &text);
    [[nodiscard]] static Address onLoopback(int port) { return {"http", "127.0.0.1", port}; }
    [[nodiscard]] bool isLoopback() const;
    [[nodiscard]] QString url() const;
};

} // namespace tandem::ollama
