#pragma once

#include "core/base/table.h"
#include "core/machine/arrangement.h"
#include "core/machine/machine.h"
#include "core/ollama/memory.h"
#include "core/ollama/records.h"

namespace tandem {

/// Ollama, with what Tandem has done to it and what it could do.
struct OllamaStatus {
    OllamaState state;
    bool isOn = false;
    QList<Gpu> chosen;
    Pins pins;
    bool startsAtSignIn = false;       ///< A script starts the pins' servers again then.
    QList<OllamaModel> models;         ///< The user's own: those that Tandem made are left out.
    ollama::Sizing sizing;             ///< As it is with the toggle on.
    QMap<QString, QString> pinned;     ///< The PCI address of each pinned model's GPU, by the model's name.
    QMap<QString, QString> suggestion; ///< Likewise.
    Findings findings;
};

/// The start of the names of the models that the proof makes and removes. Sixteen random hex digits follow.
inline const QString ownTestModel = QStringLiteral("tandem-selftest-");
[[nodiscard]] bool isTestModel(const OllamaModel &model);

/// A pure function. `machine` needs Part::Runtimes and its Ollama part.
Result<OllamaStatus> ollamaStatusOf(const Machine &machine, const QList<Gpu> &chosen);

/// Where a pinned model answers, and by which name.
[[nodiscard]] std::pair<QString, QString> wayTo(const Pin &pin, const OllamaState &state);
/// Each model's need against each GPU, and the suggested pairing.
[[nodiscard]] Table modelTable(const OllamaStatus &status);
/// The "ollama" member of the JSON document.
[[nodiscard]] Json toJson(const OllamaStatus &status);

} // namespace tandem
