#include "core/gpu/probe_events.h"

#include "core/base/json.h"

#include <algorithm>

namespace tandem {
namespace {

template <typename Value>
std::optional<Value> maybe(const Json &event, const char *key) {
    return event.at(key).is_null() ? std::nullopt : std::optional(event.at(key).get<Value>());
}

Comparison comparisonOf(const Json &json) {
    return {json.at("elements"), json.at("wrong"), textOf(json, "detail")};
}

HipDevice deviceOf(const Json &event) {
    return {.index = event.at("index"),
            .name = textOf(event, "name"),
            .arch = textOf(event, "arch"),
            .integrated = maybe<bool>(event, "integrated"),
            .pci = textOf(event, "pci"),
            .luid = textOf(event, "luid"),
            .memory = event.at("memory")};
}

GpuPair pairOf(const Json &event) {
    return {.from = textOf(event, "from"),
            .to = textOf(event, "to"),
            .canAccess = event.at("canAccess"),
            .enableStatus = textOf(event, "enable"),
            .linkType = maybe<int>(event, "linkType"),
            .hops = maybe<int>(event, "hops"),
            .atomics = maybe<bool>(event, "atomics"),
            .runtimeCopy = comparisonOf(event.at("runtimeCopy")),
            .stagedCopy = comparisonOf(event.at("stagedCopy")),
            .busyCopy = comparisonOf(event.at("busyCopy"))};
}

CopyFigure figureOf(const Json &event) {
    return {.from = textOf(event, "from"),
            .to = textOf(event, "to"),
            .route = textOf(event, "route"),
            .kind = textOf(event, "kind"),
            .bytes = event.at("bytes"),
            .chunk = event.at("chunk"),
            .seconds = event.at("seconds"),
            .result = comparisonOf(event)};
}

void take(ProbeEvents &events, const Json &event) {
    const QString kind = textOf(event, "event");
    if (kind == u"stage") {
        events.stage = textOf(event, "stage");
        events.check = textOf(event, "check");
        events.pci = textOf(event, "pci");
    } else if (kind == u"runtime") {
        events.loadedPath = textOf(event, "path");
    } else if (kind == u"device") {
        events.devices += deviceOf(event);
    } else if (kind == u"check") {
        events.checks += ProbeCheck{textOf(event, "check"), textOf(event, "pci"), comparisonOf(event),
                                    event.value("rate", 0.0), event.value("copyRate", 0.0)};
    } else if (kind == u"pair") {
        events.pairs += pairOf(event);
    } else if (kind == u"copy") {
        events.figures += figureOf(event);
    } else if (kind == u"progress") {
        events.thousandths = event.at("done").get<int>() * 1000 / std::max(event.at("total").get<int>(), 1);
    } else if (kind == u"error") {
        events.stage = textOf(event, "stage");
        events.error = textOf(event, "message");
        events.errorCode = event.at("code").get<int>();
    } else if (kind == u"done") {
        events.done = true;
    }
}

} // namespace

double CopyFigure::gigabytesPerSecond() const {
    return seconds > 0 ? static_cast<double>(kind == u"two-way" ? 2 * bytes : bytes) / seconds / 1e9 : 0;
}

void ProbeEvents::read(const QString &line) {
    try {
        take(*this, parseJson(line));
    } catch (const std::exception &) {
        return;
    }
}

bool ProbeEvents::foundWrongData() const {
    const auto isWrong = [](const auto &one) { return one.result.wrong > 0; };
    const auto wasSpoilt = [](const GpuPair &pair) {
        return pair.runtimeCopy.wrong + pair.stagedCopy.wrong + pair.busyCopy.wrong > 0;
    };
    return std::ranges::any_of(checks, isWrong) || std::ranges::any_of(figures, isWrong) ||
           std::ranges::any_of(pairs, wasSpoilt);
}

} // namespace tandem
