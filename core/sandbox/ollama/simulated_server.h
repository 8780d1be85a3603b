#pragma once

#include "core/sandbox/ollama/ollama_profile.h"

namespace tandem::sandbox {

/// One pretend `ollama serve`: it finds GPUs, places models and logs as Ollama's source does, before or after 0.30.
/// Its sums are its own, so that they can disagree with Tandem's. All that it remembers is in `record`, which must
/// outlive it.
class SimulatedServer {
public:
    /// With `isFirst`, it is the server that the profile describes, and not one that Tandem started.
    SimulatedServer(const OllamaProfile &profile, ShellEnvironment variables, bool isFirst, Json &record);

    [[nodiscard]] int port() const;
    /// Its last words, if a fault keeps it from starting.
    [[nodiscard]] QString error() const;
    [[nodiscard]] QByteArray log() const;

    /// Each has a name, weights, size, size_vram, context_length, pci and process.
    [[nodiscard]] const Json &loaded() const { return m_record.at("loaded"); }
    /// Gives its entry in loaded(), or an object with an `error`.
    Json load(const OllamaModel &model, std::optional<int> mainGpu);
    void unload(const QString &weights);

private:
    void discover();
    [[nodiscard]] int defaultContext() const;
    [[nodiscard]] qint64 freeOn(const OllamaGpu &gpu) const;
    [[nodiscard]] qint64 countedOn(const OllamaGpu &gpu) const;
    /// The best of the GPUs that `allows`; null if there is none.
    [[nodiscard]] const OllamaGpu *bestOf(const std::function<bool(const OllamaGpu &)> &allows) const;
    [[nodiscard]] QString line(const QString &message, const QString &fields = {}) const;
    [[nodiscard]] QString configLine() const;
    void logLoad(const OllamaModel &model, const OllamaGpu *gpu, int layers, bool wasAsked);

    const OllamaProfile &m_profile;
    ShellEnvironment m_variables;
    bool m_isFirst;
    bool m_isRecent;
    Json &m_record;
    QList<OllamaGpu> m_gpus;
    QList<DroppedGpu> m_dropped;
};

} // namespace tandem::sandbox
