#pragma once

#include "core/base/json.h"
#include "core/gpu/gpu.h"

namespace tandem {

/// No value means that it was not measured.
struct Speeds {
    std::optional<double> memory; ///< In GB/s.
    std::optional<double> fp32;   ///< In TFLOP/s.
};

[[nodiscard]] Speeds speedsOf(const Gpu &gpu, const Findings &findings);
[[nodiscard]] Json toJson(const Speeds &speeds);
/// Throws on anything that toJson() did not make.
[[nodiscard]] Speeds speedsFromJson(const Json &json);

} // namespace tandem
