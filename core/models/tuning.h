#pragma once

#include "core/base/table.h"
#include "core/models/library.h"
#include "core/models/tuner.h"

/// The result of tuning one model, as it is kept and shown.
namespace tandem::models {

struct TunedWay {
    QString backend;
    QStringList arguments; ///< Those of its placement.
    std::optional<bool> right;
    std::optional<double> promptTokensPerSecond;
    std::optional<double> tokensPerSecond;
    bool isDefault = false;
    bool chosen = false;
    QList<Landing> landed;
    QString trouble; ///< Its last words, if it did not run.

    [[nodiscard]] double seconds() const {
        return secondsAt(promptTokensPerSecond.value_or(0), tokensPerSecond.value_or(0));
    }
    /// Its backend, and whether it is the default or the winner.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString verdict() const;
};
TANDEM_JSON_FORM(TunedWay, backend, arguments, right, promptTokensPerSecond, tokensPerSecond, isDefault, chosen, landed,
                 trouble)

struct Tuning {
    QString conditions;         ///< It holds for as long as conditionsOf() gives this.
    QList<TunedWay> candidates; ///< The winner, the others that count from the fastest on, and then the rest.
    QString device;             ///< The winner's engine's GPUs, as it listed them.
    QStringList command;        ///< The winner's program and arguments.
    QStringList libraries;      ///< Folders that the command needs on Path.
    QString mask;               ///< The HIP_VISIBLE_DEVICES that it needs; empty for none.
    double noise = 0;
    int runs = 0;
    int sweep = 0;

    /// Null if nothing ran right.
    [[nodiscard]] const TunedWay *winner() const;
    [[nodiscard]] Findings findings() const;
    /// As it is typed in PowerShell.
    [[nodiscard]] QString commandLine() const;
};
TANDEM_JSON_FORM(Tuning, conditions, candidates, device, command, libraries, mask, noise, runs, sweep)

/// An engine's GPUs in its order, by which its options name them.
[[nodiscard]] QString deviceListOf(const Engine &engine);
/// No value if there is none, or if the model, a driver, the build or the GPUs have changed. `machine` needs
/// Part::Adapters.
[[nodiscard]] std::optional<Tuning> storedTuning(const Host &host, const Machine &machine, const Model &model);
[[nodiscard]] Table tableOf(const Tuning &tuning, bool isSimulated);

struct TuningRun {
    Findings findings;
    std::optional<Tuning> tuning;
};

/// Tunes with the builds that are there, and keeps the result. It blocks for minutes.
[[nodiscard]] TuningRun tuneModel(Host &host, const Settings &settings, const Model &model, Effort effort,
                                  const Task &task);

} // namespace tandem::models
