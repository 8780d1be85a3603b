#pragma once

#include "core/base/json.h"
#include "core/doctor/privacy.h"

namespace tandem {

/// The PC as a sandbox profile that is diagnosed as it was. It holds only what some rule reads, scrubbed.
[[nodiscard]] Json replayProfileOf(const Examination &state, Scrubber &scrubber);

} // namespace tandem
