#include "hipbackend/probe/options.h"

#include "hipbackend/os/system.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <sstream>
#include <stdexcept>

namespace tandem::hip {
namespace {

using Values = std::map<std::string, std::string>;

constexpr std::array optionNames{"--runtime", "--check", "--device", "--mib", "--compile-for", "--compiler"};
constexpr std::array checkNames{"copy",     "kernel",   "memory",    "triad", "fp32",
                                "together", "exchange", "bandwidth", "serial"};
constexpr std::size_t mostMebibytes = 1024;

Values readValues(const std::vector<std::string> &arguments) {
    Values values;
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
        const std::string &name = arguments[i];
        if (std::ranges::find(optionNames, name) == optionNames.end())
            throw std::invalid_argument("unknown option " + name);
        if (i + 1 == arguments.size())
            throw std::invalid_argument(name + " needs a value");
        if (!values.emplace(name, arguments[i + 1]).second)
            throw std::invalid_argument(name + " is given twice");
    }
    return values;
}

const std::string &required(const Values &values, const std::string &name) {
    const auto value = values.find(name);
    if (value == values.end())
        throw std::invalid_argument(name + " is required");
    return value->second;
}

std::filesystem::path absolutePath(const Values &values, const std::string &name) {
    // Any other path would let the system's search order choose the file.
    const std::string &text = required(values, name);
    if (!os::isAbsolute(text))
        throw std::invalid_argument(name + " needs an absolute path");
    return os::toPath(text);
}

std::vector<std::string> itemsOf(const std::string &list) {
    std::vector<std::string> items;
    std::istringstream stream(list + ',');
    for (std::string item; std::getline(stream, item, ',');)
        items.push_back(item);
    return items;
}

std::vector<Check> readChecks(const std::string &list) {
    std::vector<Check> checks;
    for (const std::string &name : itemsOf(list)) {
        const auto found = std::ranges::find(checkNames, name);
        if (found == checkNames.end())
            throw std::invalid_argument("unknown check " + name);
        checks.push_back(static_cast<Check>(found - checkNames.begin()));
    }
    return checks;
}

std::vector<PciAddress> readDevices(const std::string &list) {
    std::vector<PciAddress> devices;
    for (const std::string &text : itemsOf(list)) {
        const auto device = PciAddress::parse(text);
        if (!device)
            throw std::invalid_argument("--device needs a PCI address");
        if (std::ranges::find(devices, *device) != devices.end())
            throw std::invalid_argument("--device names " + text + " twice");
        devices.push_back(*device);
    }
    return devices;
}

std::size_t readSize(const std::string &text) {
    std::size_t count = 0;
    const char *end = text.data() + text.size();
    if (std::from_chars(text.data(), end, count).ptr != end || count < 1 || count > mostMebibytes)
        throw std::invalid_argument("--mib needs a number from 1 to " + std::to_string(mostMebibytes));
    return count << 20;
}

} // namespace

const char *nameOf(Check check) {
    return checkNames.at(static_cast<std::size_t>(check));
}

const char *const usage = R"(Usage: tandem-probe --runtime PATH [--check NAME,... --device PCI,... [--mib N]]
       tandem-probe --runtime PATH --compile-for ARCH

Loads one HIP runtime, lists its GPUs, and prints one JSON object per line.

  --runtime PATH      the absolute path of the amdhip64 library
  --check NAME,...    on each GPU: copy, kernel, memory, triad, fp32
                      across the GPUs: together, exchange, bandwidth, serial
  --device PCI,...    the GPUs to check, such as 0000:c5:00.0
  --mib N             the largest block to use, in MiB (default: 256)
  --compile-for ARCH  only compile the kernels, which needs no GPU
  --compiler PATH     the absolute path of hiprtc (default: the one beside the runtime)
)";

Options parseOptions(const std::vector<std::string> &arguments) {
    const Values values = readValues(arguments);
    Options options{.runtime = absolutePath(values, "--runtime")};
    const bool checks = values.contains("--check");
    const bool compiles = values.contains("--compile-for");
    if (checks && compiles)
        throw std::invalid_argument("--check and --compile-for cannot be used together");
    if (!checks && (values.contains("--device") || values.contains("--mib")))
        throw std::invalid_argument("--device and --mib need --check");
    if (!checks && !compiles && values.contains("--compiler"))
        throw std::invalid_argument("--compiler needs --check or --compile-for");

    if (checks) {
        options.checks = readChecks(values.at("--check"));
        options.devices = readDevices(required(values, "--device"));
    }
    if (options.devices.size() < 2 && std::ranges::count(options.checks, Check::Serial) > 0)
        throw std::invalid_argument("the check serial needs two GPUs");
    options.target = compiles ? values.at("--compile-for") : "";
    if (compiles && options.target.empty())
        throw std::invalid_argument("--compile-for needs an architecture");
    if (values.contains("--mib"))
        options.largestBlock = readSize(values.at("--mib"));
    if (values.contains("--compiler"))
        options.compiler = absolutePath(values, "--compiler");
    return options;
}

} // namespace tandem::hip
