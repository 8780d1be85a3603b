#include "core/ollama/proof.h"

#include "core/base/contexts.h"

namespace tandem {
namespace {

using namespace ollama;

QString speedText(const std::optional<Reply> &reply) {
    if (!reply)
        return OllamaText::tr("Not run");
    return OllamaText::tr("First token in %1 s").arg(formatDecimal(reply->firstTokenSeconds)) + u'\n' +
           (reply->tokensPerSecond > 0 ? OllamaText::tr("%1 tokens/s").arg(formatDecimal(reply->tokensPerSecond))
                                       : OllamaText::tr("Speed unknown"));
}

Json speedToJson(const std::optional<Reply> &reply) {
    if (!reply)
        return {};
    return {{"firstTokenSeconds", reply->firstTokenSeconds},
            {"tokensPerSecond", reply->tokensPerSecond > 0 ? Json(reply->tokensPerSecond) : Json()}};
}

} // namespace

QString placeText(const ModelPlacement &placement, const QList<Gpu> &gpus) {
    if (placement.place != ModelPlacement::Place::Gpu)
        return placement.place == ModelPlacement::Place::Cpu ? OllamaText::tr("CPU") : OllamaText::tr("Unknown");
    QStringList labels;
    for (const QString &pci : placement.addresses) {
        const Gpu *gpu = gpuAt(gpus, pci);
        labels += gpu ? gpu->title() : pci;
    }
    return labels.join(", ");
}

Table proofTable(const OllamaProof &proof) {
    Table table{.id = "ollamaProof",
                .title = proof.isSimulated ? OllamaText::tr("Proof (simulated PC)") : OllamaText::tr("Proof"),
                .note =
                    OllamaText::tr("The time to the first token is measured with the model already loaded. Tokens per "
                                   "second are Ollama's own count for a short answer."),
                .header = {OllamaText::tr("Model"), OllamaText::tr("Runs on"), OllamaText::tr("Alone"),
                           OllamaText::tr("At once")},
                .figureColumns = {2, 3}};
    for (const ModelProof &model : proof.models) {
        QString place = placeText(model.placement, proof.gpus);
        if (model.placement.place != ModelPlacement::Place::Cpu && model.placement.cpuPercent > 0)
            place += u'\n' + OllamaText::tr("%1% on the CPU").arg(model.placement.cpuPercent);
        table.rows += QStringList{model.model, place, speedText(model.alone), speedText(model.together)};
    }
    return table;
}

Json toJson(const OllamaProof &proof) {
    static const QStringList places{"unknown", "cpu", "gpu"};
    Json models = Json::array();
    for (const ModelProof &model : proof.models) {
        models.push_back({{"model", model.model},
                          {"address", model.address},
                          {"placement", places[static_cast<int>(model.placement.place)]},
                          {"gpus", model.placement.addresses},
                          {"cpuPercent", model.placement.cpuPercent},
                          {"alone", speedToJson(model.alone)},
                          {"together", speedToJson(model.together)}});
    }
    return models;
}

} // namespace tandem
