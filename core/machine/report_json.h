#pragma once

#include "core/base/json.h"
#include "core/gpu/gpu.h"

/// The parts that every JSON document of Tandem's shares. docs/reference/cli.md gives the format.
namespace tandem {

struct Settings;

[[nodiscard]] Json newDocument(bool simulated);
[[nodiscard]] Json toJson(const Finding &finding);
[[nodiscard]] Json toJson(const Gpu &gpu);
/// As settings.json holds them.
[[nodiscard]] Json toJson(const Settings &settings);

template <typename Value>
[[nodiscard]] Json valueOrNull(const std::optional<Value> &value) {
    return value ? Json(*value) : Json();
}

} // namespace tandem
