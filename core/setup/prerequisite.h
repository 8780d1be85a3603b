#pragma once

#include "core/plan/proposal.h"

/// The programs of others that Tandem can have winget install: the catalogue's prerequisites.
namespace tandem {

/// The name of the one that mends this finding; empty if none does.
[[nodiscard]] QString prerequisiteFor(const Finding &finding);
[[nodiscard]] Proposer prerequisiteProposer(const QString &name);

} // namespace tandem
