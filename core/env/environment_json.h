#pragma once

#include "core/base/json.h"
#include "core/env/environment.h"

/// How stored values are spelled in the journal, the sandbox and the command line's JSON.
/// Reading throws on anything else; readJsonFile() turns that into a finding.
namespace tandem {

/// {"type": "string" | "expand" | "other", "value": "..."}, or null for an absent variable.
[[nodiscard]] Json toJson(const MaybeValue &value);
[[nodiscard]] MaybeValue valueFromJson(const Json &json);

[[nodiscard]] Variables variablesFromJson(const Json &json);
[[nodiscard]] Scope scopeFromJson(const Json &json);

} // namespace tandem
