#pragma once

#include "core/ollama/state.h"

namespace tandem::sandbox {

/// The "ollama" field of a profile. docs/reference/ollama.md lists its members.
struct OllamaProfile {
    bool installed = false;
    bool isReal = false;
    bool running = true;
    bool hasTray = true;
    QString version;
    QString folder;
    ShellEnvironment settings;     ///< In force until the first restart, over the stored ones.
    ShellEnvironment traySettings; ///< In force always.
    QStringList faults;
    QList<OllamaModel> models;
    QList<OllamaGpu> gpus; ///< The PC's AMD GPUs, in HIP's order.
    qint64 freeRam = 0;    ///< Zero for plenty.

    /// What a report's server had logged, which stands until the first restart.
    std::optional<QList<OllamaGpu>> admitted;
    QList<DroppedGpu> dropped;
    int defaultContext = 0;
};

/// Takes the whole of pc.json. Throws on a member of the wrong shape.
[[nodiscard]] OllamaProfile parseOllamaProfile(const Json &pc);

/// Reads a member that maps names to texts; an absent one is empty.
[[nodiscard]] ShellEnvironment variablesIn(const Json &object, const char *key);
[[nodiscard]] Json toProfile(const OllamaModel &model);
[[nodiscard]] OllamaModel modelFromProfile(const Json &json);
/// Sixty-four hex digits that stand for some content.
[[nodiscard]] QString digestOf(const QString &content);

} // namespace tandem::sandbox
