#include "hipbackend/sim/pc.h"

#include "hipbackend/os/system.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace tandem::hip::sim {
namespace {

using Json = nlohmann::json;

/// An optional field may be left out or null.
template <typename Value>
Value field(const Json &object, const char *key, const Value &fallback = {}) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? fallback : found->get<Value>();
}

// Tandem's sandbox looks for the same file.
std::filesystem::path unpluggedMark(std::string pci) {
    std::ranges::replace(pci, ':', '-');
    return os::toPath(os::variable("TANDEM_SIM_PC").value_or("")).replace_filename("unplugged-" + pci);
}

double usualLinkGBps(const Json &gpu) {
    if (field<std::string>(gpu, "kind") == "integrated")
        return 60;
    if (field<bool>(gpu, "docked"))
        return 3;
    const Json link = field<Json>(gpu, "link", Json::object());
    return 0.8 * std::ldexp(field<int>(link, "width", 16), field<int>(link, "generation", 4) - 3);
}

bool isOffered(const Json &gpu) {
    return field<std::string>(gpu, "vendor", "1002") == "1002" && field<int>(gpu, "problemCode") == 0 &&
           !std::filesystem::exists(unpluggedMark(field<std::string>(gpu, "pci")));
}

Gpu readGpu(const Json &gpu) {
    const auto pciText = gpu.at("pci").get<std::string>();
    const auto pci = PciAddress::parse(pciText);
    if (!pci)
        throw std::runtime_error("'" + pciText + "' is not a PCI address");
    const auto luid = field<std::string>(gpu, "luid");
    const bool integrated = field<std::string>(gpu, "kind") == "integrated";
    // A floor keeps a mistyped profile from making a copy last for ever.
    const auto rate = [&](const char *key, double usual) {
        return std::max(field<double>(gpu, key, usual), 0.01) * 1e9;
    };
    return {.name = gpu.at("name").get<std::string>(),
            .arch = gpu.at("arch").get<std::string>(),
            .integrated = integrated,
            .pci = *pci,
            .luid = luid.empty() ? 0 : std::stoull(luid, nullptr, 16),
            .memory = field<std::uint64_t>(gpu, "memoryMiB", 8192) << 20,
            .computeUnits = field<int>(gpu, "computeUnits", 2),
            .linkRate = rate("linkGBps", usualLinkGBps(gpu)),
            .memoryRate = rate("memoryGBps", integrated ? 200 : 700),
            .faults = field<Faults>(gpu, "faults"),
            .isRejected = field<Faults>(gpu, "faults").contains("hidden-from-hip")};
}

// The sandbox sets this variable for a runtime that sees only some GPUs, or sees them in an order of its own.
// The word "rejected" stands for an adapter that it counts and does not list.
void keepListed(std::vector<Gpu> &gpus) {
    const std::optional<std::string> listed = os::variable("TANDEM_SIM_LISTS");
    if (!listed)
        return;
    std::vector<Gpu> kept;
    std::istringstream words(*listed);
    for (std::string word; words >> word;) {
        const auto gpu = std::ranges::find(gpus, word, [](const Gpu &one) { return one.pci.text(); });
        if (gpu != gpus.end())
            kept.push_back(*gpu);
        else if (word == "rejected")
            kept.push_back({.isRejected = true});
    }
    gpus = kept;
}

// As on Linux, where 11.0.0 makes every GPU a gfx1100.
void applyOverride(std::vector<Gpu> &gpus) {
    std::istringstream text(os::variable("HSA_OVERRIDE_GFX_VERSION").value_or(""));
    int major = 0;
    int minor = 0;
    int step = 0;
    char dot = 0;
    if (!(text >> major >> dot >> minor >> dot >> step))
        return;
    std::ostringstream arch;
    arch << "gfx" << major << std::hex << minor << step;
    for (Gpu &gpu : gpus)
        gpu.arch = arch.str();
}

} // namespace

std::optional<Pc> readPc() {
    const std::string path = os::variable("TANDEM_SIM_PC").value_or("");
    if (path.empty())
        return Pc{};

    try {
        std::ifstream file(os::toPath(path), std::ios::binary);
        if (!file)
            throw std::runtime_error("the file cannot be opened");
        const Json document = Json::parse(file);
        Pc pc{.peers = field<bool>(document, "peers"),
              .describesLinks = field<bool>(document, "describesLinks"),
              .faults = field<Faults>(document, "faults")};
        for (const Json &gpu : document.value("gpus", Json::array())) {
            if (isOffered(gpu))
                pc.gpus.push_back(readGpu(gpu));
        }
        keepListed(pc.gpus);
        if (field<std::string>(document, "system", "windows") != "windows") {
            std::erase_if(pc.gpus, [](const Gpu &gpu) { return gpu.isRejected; });
            applyOverride(pc.gpus);
        }
        return pc;
    } catch (const std::exception &problem) {
        std::fprintf(stderr, "tandem-hipsim: %s: %s\n", path.c_str(), problem.what());
        std::fflush(stderr);
        return std::nullopt;
    }
}

void unplug(const Gpu &gpu) {
    std::ofstream(unpluggedMark(gpu.pci.text())) << "Delete this file to plug the GPU in again.\n";
}

} // namespace tandem::hip::sim
