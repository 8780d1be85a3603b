#pragma once

#include "core/machine/machine.h"

namespace tandem::apps {

/// What a running app really uses.
struct AppProof {
    QString gpu;     ///< A PCI address; empty if it is unknown, or the processor.
    QString witness; ///< "endpoint" or "counters"; empty if nothing has said.
    Finding finding;
};

/// By id, for those of the Machine's apps that are running. It asks only ports that the app's own processes listen on.
/// It blocks.
[[nodiscard]] QMap<QString, AppProof> proveApps(const Host &host, const Machine &machine, const Task &task);

/// The Machine's apps for a JSON document. docs/reference/cli.md gives the members.
[[nodiscard]] Json toJson(const Machine &machine, const QMap<QString, AppProof> &proofs);

} // namespace tandem::apps
