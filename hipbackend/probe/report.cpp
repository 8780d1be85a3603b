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

const char *nameOf(Stage stage) {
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

std::string luidText(std::uint64_t luid) {
    char text[17];
    std::snprintf(text, sizeof text, "%016" PRIx64, luid);
    return text;
}

} // namespace

void stage(Stage stage) {
    print({{"event", "stage"}, {"stage", nameOf(stage)}});
}

void runtime(const std::string &path, int version, const char *layout) {
    print({{"event", "runtime"}, {"path", path}, {"version", version}, {"layout", layout}});
}

void device(const Device &device) {
    print({{"event", "device"},
           {"index", device.index},
           {"name", device.name},
           {"arch", device.arch()},
           {"integrated", device.integrated ? Json(*device.integrated) : Json()},
           {"pci", device.pci.text()},
           {"luid", device.luid ? Json(luidText(*device.luid)) : Json()},
           {"memory", device.memory}});
}

void devices(int count, const std::string &status) {
    print({{"event", "devices"}, {"count", count}, {"status", status}});
}

void kernelCheck(const Device &device, const KernelResult &result) {
    print({{"event", "check"},
           {"check", "kernel"},
           {"pci", device.pci.text()},
           {"arch", device.arch()},
           {"elements", result.elements},
           {"wrong", result.wrong},
           {"detail", result.detail}});
}

void error(Stage stage, int code, const std::string &message) {
    print({{"event", "error"}, {"stage", nameOf(stage)}, {"code", code}, {"message", message}});
}

void done() {
    print({{"event", "done"}});
}

} // namespace tandem::hip::report
