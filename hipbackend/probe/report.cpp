#include "hipbackend/probe/report.h"

#include <nlohmann/json.hpp>

#include <cinttypes>
#include <cstdio>

namespace tandem::hip::report {
namespace {

using Json = nlohmann::ordered_json;

void print(const Json &event) {
    const std::string line = event.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    std::fputs(line.c_str(), stdout);
    std::fflush(stdout);
}

const char *stageName(Stage stage) {
    switch (stage) {
    case Stage::Load:
        return "load";
    case Stage::List:
        return "list";
    case Stage::Select:
        return "select";
    case Stage::Compile:
        return "compile";
    case Stage::Launch:
        return "launch";
    }
    return "";
}

const char *routeName(Route route) {
    constexpr const char *names[] = {"direct", "runtime", "tandem", "serial"};
    return names[static_cast<int>(route)];
}

template <typename Value>
Json orNull(const std::optional<Value> &value) {
    return value ? Json(*value) : Json();
}

Json with(Json object, const Comparison &comparison) {
    object.update({{"elements", comparison.elements}, {"wrong", comparison.wrong}, {"detail", comparison.detail}});
    return object;
}

std::string luidText(std::uint64_t luid) {
    char text[17];
    std::snprintf(text, sizeof text, "%016" PRIx64, luid);
    return text;
}

} // namespace

void stage(Stage stage, std::optional<Check> check, const Device *device) {
    Json event{{"event", "stage"}, {"stage", stageName(stage)}};
    if (check)
        event["check"] = nameOf(*check);
    if (check && device)
        event["pci"] = device->pci.text();
    print(event);
}

void runtime(const std::string &path, int version, const char *layout) {
    print({{"event", "runtime"}, {"path", path}, {"version", version}, {"layout", layout}});
}

void device(const Device &device) {
    print({{"event", "device"},
           {"index", device.index},
           {"name", device.name},
           {"arch", device.arch()},
           {"integrated", orNull(device.integrated)},
           {"pci", device.pci.text()},
           {"luid", device.luid ? Json(luidText(*device.luid)) : Json()},
           {"memory", device.memory}});
}

void devices(int count, const std::string &status) {
    print({{"event", "devices"}, {"count", count}, {"status", status}});
}

void code(const char *source, const std::string &target, std::size_t bytes) {
    print({{"event", "code"}, {"source", source}, {"arch", target}, {"bytes", bytes}});
}

void check(Check check, const Device &device, const Speed &result) {
    Json event =
        with({{"event", "check"}, {"check", nameOf(check)}, {"pci", device.pci.text()}, {"arch", device.arch()}},
             result.comparison);
    if (check == Check::Triad || check == Check::Fp32)
        event["rate"] = result.rate;
    if (check == Check::Triad)
        event["copyRate"] = result.copyRate;
    print(event);
}

void pair(const Device &from, const Device &to, const PeerAccess &access, const std::string &enableStatus,
          const Exchange &exchange) {
    print({{"event", "pair"},
           {"from", from.pci.text()},
           {"to", to.pci.text()},
           {"canAccess", access.possible},
           {"enable", enableStatus},
           {"linkType", orNull(access.linkType)},
           {"hops", orNull(access.hops)},
           {"atomics", orNull(access.atomics)},
           {"runtimeCopy", with(Json::object(), exchange.byRuntime)},
           {"stagedCopy", with(Json::object(), exchange.staged)},
           {"busyCopy", with(Json::object(), exchange.whileBusy)}});
}

void copy(const std::string &from, const std::string &to, const CopyFigure &figure) {
    print(with({{"event", "copy"},
                {"from", from},
                {"to", to},
                {"route", routeName(figure.route)},
                {"kind", figure.isLatency ? "latency"
                         : figure.twoWay  ? "two-way"
                                          : "one-way"},
                {"bytes", figure.bytes},
                {"chunk", figure.chunk},
                {"seconds", figure.seconds}},
               figure.comparison));
}

void progress(std::size_t done, std::size_t total) {
    print({{"event", "progress"}, {"done", done}, {"total", total}});
}

void error(Stage stage, int code, const std::string &message) {
    print({{"event", "error"}, {"stage", stageName(stage)}, {"code", code}, {"message", message}});
}

void done() {
    print({{"event", "done"}});
}

} // namespace tandem::hip::report
