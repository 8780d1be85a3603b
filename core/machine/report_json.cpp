#include "core/machine/report_json.h"

namespace tandem {
namespace {

Json positiveOrNull(qint64 number) {
    return number > 0 ? Json(number) : Json();
}

} // namespace

Json newDocument(bool simulated) {
    return {{"schema", 1}, {"simulated", simulated}, {"gpus", Json::array()}, {"findings", Json::array()}};
}

Json toJson(const Finding &finding) {
    Json json{{"id", finding.id},
              {"status", statusId(finding.status)},
              {"gpu", textOrNull(finding.gpu)},
              {"evidence", finding.evidence},
              {"message", finding.message()},
              {"fix", finding.fix()}};
    if (!finding.check.isEmpty())
        json["check"] = finding.check;
    for (const Argument &argument : finding.arguments) {
        if (const auto *figure = std::get_if<Decimal>(&argument))
            json["figures"].push_back(figure->value);
    }
    return json;
}

Json toJson(const Gpu &gpu) {
    const PciLink &link = gpu.link;
    return {{"name", gpu.name},
            {"number", gpu.number < 0 ? Json() : Json(gpu.number)},
            {"arch", textOrNull(gpu.arch)},
            {"kind", kindId(gpu.kind)},
            {"pci", textOrNull(gpu.pci)},
            {"memory", positiveOrNull(gpu.memory)},
            {"driver", textOrNull(gpu.driverVersion)},
            {"link",
             {{"generation", positiveOrNull(link.generation)},
              {"width", positiveOrNull(link.width)},
              {"maxGeneration", positiveOrNull(link.maxGeneration)},
              {"maxWidth", positiveOrNull(link.maxWidth)},
              {"usb4", valueOrNull(gpu.docked)},
              {"resizableBar", valueOrNull(gpu.hasResizableBar())}}}};
}

} // namespace tandem
