#pragma once

#include "core/logs/failure.h"
#include "core/logs/rule.h"

namespace tandem::logs {

/// The wording of a cause whose advice suits a log from Linux or WSL. Null where the cause's own does.
[[nodiscard]] const FindingKind<> *wordingFor(const Cause &cause, const LogOrigin &origin);

} // namespace tandem::logs
