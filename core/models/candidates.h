#pragma once

#include "core/models/engine.h"
#include "core/models/gguf.h"

/// The ways to place a model on the GPUs. All are pure.
namespace tandem::models {

/// A model, and the room that there is for it.
struct Workload {
    Shape shape;
    qint64 contextBytes = 0; ///< For all layers together.
    qint64 computeBytes = 0; ///< On each GPU that takes part.
    qint64 systemMemory = 0;
    QList<Engine> engines;
};

/// Engines and devices are given by their places in the Workload. With no layers, and not as the default, it runs on
/// the processor alone.
struct Candidate {
    qsizetype engine = 0;
    bool isDefault = false;                  ///< llama.cpp places the model itself.
    QList<std::pair<qsizetype, int>> layers; ///< Each device with its count. These are the model's last layers.
    int expertsOnCpu = 0;                    ///< Those of so many of the first layers.
    int expertsOnSecond = 0;                 ///< And of so many of the next, on the second device.
    int family = -1;                         ///< Its members differ only in one number, and are listed in its order.

    [[nodiscard]] bool isSameAs(const Candidate &other) const;
    [[nodiscard]] bool movesExperts() const { return expertsOnCpu + expertsOnSecond > 0; }
    [[nodiscard]] bool uses(qsizetype device) const;
};

/// Bytes for each device of a candidate's engine, and last for the processor.
struct Spread {
    QList<qint64> held;
    QList<double> read; ///< For each token.
    int crossings = 0;  ///< How often a token's data passes between devices.
};

[[nodiscard]] Spread spreadOf(const Candidate &candidate, const Workload &workload);
[[nodiscard]] bool fits(const Candidate &candidate, const Workload &workload);
/// All that fit, which is what a full sweep measures. llama.cpp's defaults are not among them.
[[nodiscard]] QList<Candidate> allCandidates(const Workload &workload);
/// Those that may serve as the reference, the most trustworthy first.
[[nodiscard]] QList<Candidate> referencesAmong(const QList<Candidate> &all, const Workload &workload);
/// The options that place the model so.
[[nodiscard]] QStringList argumentsOf(const Candidate &candidate, const Workload &workload);

} // namespace tandem::models
