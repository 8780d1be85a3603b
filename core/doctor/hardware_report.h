#pragma once

#include "core/base/json.h"
#include "core/setup/request.h"

namespace tandem {

/// A bug report, and beside it what Windows, each runtime and each GPU really answered, with no personal data. It runs
/// every check that can run on this PC, which blocks for a minute or so, and changes nothing.
Result<Json> hardwareReportOf(const Host &host, const SetupRequest &request, const Task &task);

} // namespace tandem
