#pragma once

#include "core/env/environment_json.h"
#include "core/plan/change.h"

namespace tandem {

[[nodiscard]] Json toJson(const Change &change);
/// Throws on anything that toJson() would not have written.
[[nodiscard]] Change changeFromJson(const Json &json);

} // namespace tandem
