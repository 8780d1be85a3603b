#include "core/validation/speeds.h"

#include "core/base/json_form.h"
#include "core/validation/findings.h"

namespace tandem {

Speeds speedsOf(const Gpu &gpu, const Findings &findings) {
    Speeds speeds;
    for (const Finding &finding : findings) {
        if (finding.gpu == gpu.pci && finding.is(kinds::triadMeasured))
            speeds.memory = std::get<Decimal>(finding.arguments.first()).value;
        if (finding.gpu == gpu.pci && finding.is(kinds::fp32Measured))
            speeds.fp32 = std::get<Decimal>(finding.arguments.first()).value;
    }
    return speeds;
}

Json toJson(const Speeds &speeds) {
    return {{"memoryGbPerSecond", speeds.memory}, {"fp32Teraflops", speeds.fp32}};
}

Speeds speedsFromJson(const Json &json) {
    return {json.at("memoryGbPerSecond").get<std::optional<double>>(),
            json.at("fp32Teraflops").get<std::optional<double>>()};
}

} // namespace tandem
