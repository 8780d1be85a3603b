#pragma once

#include "core/ollama/state.h"

class QIODevice;

namespace tandem::ollama {

/// DroppedGpu::Reason, as JSON spells it.
inline const QStringList reasonIds{"integrated", "no-kernels", "driver-too-old", "discovery-failed"};

/// One load of a model, as the log tells it.
struct ModelLoad {
    QString weights;
    QList<OllamaGpu> gpus; ///< Empty on the CPU, and where the log does not say. A `pci` may be empty.
    bool onCpu = false;
    QStringList evidence;
};

/// What a server has logged since it last started, in the formats before and after 0.30.
struct ServerLog {
    QString startedAt; ///< The time of its "server config" line, which tells one start from another.
    QString listensOn;
    QString version;
    QMap<QString, QString> settings;
    int defaultContext = 0;
    QList<OllamaGpu> gpus;
    QList<DroppedGpu> dropped;
    QList<ModelLoad> loads;
    QString error; ///< The last words of a server that ended.

    [[nodiscard]] bool isPortBusy() const { return error.contains("bind:"); }
    /// The latest load of these weights; null if there is none.
    [[nodiscard]] const ModelLoad *loadOf(const QString &weights) const;
};

/// Reads a line at a time, so the log may be of any size. No device reads as an empty log.
[[nodiscard]] ServerLog readServerLog(QIODevice *device);
/// The name of the weights file that a command line or a Modelfile's FROM line names; empty if none.
[[nodiscard]] QString weightsIn(const QString &text);
/// The one of `listed` that is this GPU: by its address, or by its name where Ollama logs no address.
[[nodiscard]] const OllamaGpu *findListed(const QList<OllamaGpu> &listed, const Gpu &gpu);
[[nodiscard]] bool isOnRocm(const OllamaGpu &gpu);

} // namespace tandem::ollama
