#include "core/ollama/memory.h"

#include "core/ollama/server_log.h"
#include "core/ollama/variables.h"

#include <algorithm>

namespace tandem::ollama {
namespace {

constexpr double usableShare = 0.8;
constexpr int shortestContext = 4096;
constexpr int ampleContext = 32768;

qint64 counted(qint64 free, bool isIntegrated, const OllamaState &state) {
    return isIntegrated && state.freeMemory > 0 && canChooseGpu(state.version) ? std::min(free, state.freeMemory)
                                                                               : free;
}

// The smallest first. Models that share their weights count once.
QList<OllamaModel> candidates(QList<OllamaModel> models, const Sizing &sizing) {
    std::ranges::stable_sort(models, {}, [&](const OllamaModel &model) { return sizing.needOf(model); });
    QList<OllamaModel> distinct;
    for (const OllamaModel &model : std::as_const(models)) {
        if (model.generates &&
            (model.weights.isEmpty() || std::ranges::count(distinct, model.weights, &OllamaModel::weights) == 0))
            distinct += model;
    }
    return distinct;
}

} // namespace

Sizing Sizing::of(const ShellEnvironment &settings, int defaultContext) {
    const int set = numberOf(settings, contextName);
    return {.context = set > 0              ? set
                       : defaultContext > 0 ? defaultContext
                                            : Sizing().context,
            .parallel = std::max(numberOf(settings, "OLLAMA_NUM_PARALLEL"), 1),
            .isAutomatic = set == 0};
}

int Sizing::contextOf(const OllamaModel &model) const {
    const int asked = model.ownContext > 0 ? model.ownContext : context;
    return model.trainedContext > 0 ? std::min(asked, model.trainedContext) : asked;
}

qint64 Sizing::needOf(const OllamaModel &model) const {
    const double tokens = static_cast<double>(contextOf(model)) * (model.isSerial ? 1 : parallel);
    return model.size + qRound64(std::min(static_cast<double>(model.bytesPerToken) * tokens, 1e18));
}

Sizing Sizing::shortenedTo(int shorter) const {
    return {shorter > 0 ? shorter : context, parallel, isAutomatic};
}

Fit fitOn(const Gpu &gpu, const OllamaModel &model, const OllamaState &state, const Sizing &sizing) {
    const int usual = sizing.contextOf(model);
    const auto with = [&](int context) {
        const int shorter = context < usual ? context : 0;
        const qint64 need = sizing.shortenedTo(shorter).needOf(model);
        return Fit{shorter, need, fits(need, roomOn(gpu, state))};
    };
    if (with(usual).hasRoom || !sizing.isAutomatic || model.ownContext > 0)
        return with(usual);
    for (int context = sizing.context; context >= shortestContext; context /= 2) {
        if (with(context).hasRoom)
            return with(context);
    }
    // It spills over to the CPU whatever the context, so it gets what Ollama gives with that GPU alone.
    return with(defaultContextFor(gpu.memory));
}

bool fits(qint64 need, qint64 free) {
    return static_cast<double>(need) <= usableShare * static_cast<double>(free);
}

qint64 roomOn(const Gpu &gpu, const OllamaState &state) {
    const OllamaGpu *admitted = findListed(state.gpus, gpu);
    return admitted && admitted->available > 0 ? admitted->available : gpu.memory;
}

qint64 countedRoomOn(const Gpu &gpu, const OllamaState &state) {
    return counted(roomOn(gpu, state), gpu.kind == GpuKind::Integrated, state);
}

QMap<QString, QString> suggestPairing(const QList<OllamaModel> &models, QList<Gpu> gpus, const OllamaState &state,
                                      const Sizing &sizing, Placing placing) {
    const auto suits = [&](const OllamaModel &model, const Gpu &gpu) {
        if (placing == Placing::ByOllama)
            return fits(sizing.needOf(model), countedRoomOn(gpu, state));
        const Fit fit = fitOn(gpu, model, state, sizing);
        return fit.hasRoom &&
               (fit.context == 0 || fit.context >= std::min(defaultContextFor(gpu.memory), ampleContext));
    };
    QList<OllamaModel> left = candidates(models, sizing);
    std::ranges::stable_sort(gpus, std::greater(), [&](const Gpu &gpu) { return roomOn(gpu, state); });
    // With too few models to go round, the faster cards come first.
    if (left.size() < gpus.size())
        std::ranges::stable_sort(gpus, {}, [](const Gpu &gpu) { return gpu.kind == GpuKind::Integrated; });
    QMap<QString, QString> pairing;
    for (const Gpu &gpu : std::as_const(gpus)) {
        qsizetype place = left.size() - 1;
        while (place >= 0 && !suits(left[place], gpu))
            --place;
        if (place >= 0)
            pairing.insert(left.takeAt(place).name, gpu.pci);
    }
    return pairing;
}

std::optional<std::pair<OllamaModel, OllamaModel>> findRivals(const OllamaState &state) {
    const Sizing sizing = Sizing::of(state.settings, state.defaultContext);
    const QList<OllamaModel> models = candidates(state.models, sizing);
    if (models.size() < 2)
        return std::nullopt;
    const qint64 smaller = sizing.needOf(models[0]);
    const qint64 larger = sizing.needOf(models[1]);
    bool fitsAlone = false;
    for (const OllamaGpu &first : state.gpus) {
        if (!fits(larger, counted(first.available, first.integrated, state)))
            continue;
        fitsAlone = true;
        for (const OllamaGpu &second : state.gpus) {
            if (fits(smaller, counted(second.available - (&first == &second ? larger : 0), second.integrated, state)))
                return std::nullopt;
        }
    }
    return fitsAlone ? std::optional(std::pair(models[0], models[1])) : std::nullopt;
}

} // namespace tandem::ollama
