#pragma once

#include "core/machine/settings.h"
#include "core/models/hub.h"
#include "core/plan/proposal.h"

/// Getting models, and removing those that Tandem got.
namespace tandem::models {

struct Suggestion {
    QString title;
    QString name; ///< As findOnHub() takes it.
    QString ollamaName;
    qint64 bytes = 0;
};

/// A few models that fit one of these GPUs, the largest first. The smallest of all is there in any case.
[[nodiscard]] QList<Suggestion> suggestionsFor(const QList<Gpu> &gpus);
/// A small one for Ollama to begin with.
[[nodiscard]] Suggestion starterFor(const QList<Gpu> &gpus);

/// `name` is as findOnHub() takes it. With no `hub`, it is the one that the user's variables name.
[[nodiscard]] Proposer getProposer(const Settings &settings, const QString &name, const std::optional<Hub> &hub = {});
/// Deletes a model that Tandem downloaded, and takes one that was added off the list. `typed` is as modelNamed() takes
/// it.
[[nodiscard]] Proposer removeProposer(const QString &typed);
/// Deletes all that Tandem downloaded.
[[nodiscard]] Proposal proposeRemovingDownloads(const Host &host);

} // namespace tandem::models
