#pragma once

#include "core/host/sandbox/ollama/ollama_profile.h"

namespace tandem::sandbox {

/// One pretend `ollama serve`: it finds GPUs, places models and logs as Ollama's source does, before or after 0.30.
/// All that it remembers is in `record`, which must outlive it.
class SimulatedServer {
public:
    /// With `isFirst`, it is the server that the profile describes, and not one that Tandem started.
    SimulatedServer(const OllamaProfile &profile, ShellEnvironment variables, bool isFirst, Json &record);

    [[nodiscard]] int port() const;
    /// Its last words, if a fault keeps it from starting.
    [[nodiscard]] QString error() const;
    [[nodiscard]] QByteArray log() const;

    /// Each has a name, weights, size, size_vram, pci and process.
    [[nodiscard]] const Json &loaded() const { return m_record.at("loaded"); }
    /// Gives its entry in loaded().
    Json load(const OllamaModel &model, std::optional<int> mainGpu);
    void unload(const QString &weights);

private:
    void discover();
    [[nodiscard]] int defaultContext() const;
    [[nodiscard]] qint64 freeOn(const OllamaGpu &gpu) const;
    [[nodiscard]] const OllamaGpu *bestFit(qint64 need, bool asIfEmpty) const;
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
