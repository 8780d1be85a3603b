#include "hipbackend/probe/options.h"

#include "hipbackend/os/system.h"

#include <map>
#include <stdexcept>

namespace tandem::hip {
namespace {

using Values = std::map<std::string, std::string>;

Values readValues(const std::vector<std::string> &arguments) {
    Values values;
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
        const std::string &name = arguments[i];
        if (name != "--runtime" && name != "--check" && name != "--device" && name != "--compiler")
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

} // namespace

const char *const usage = R"(Usage: tandem-probe --runtime PATH [--check kernel --device PCI [--compiler PATH]]

Loads one HIP runtime, lists its GPUs, and prints one JSON object per line.

  --runtime PATH    the absolute path of the amdhip64 library
  --check kernel    also compile a kernel, run it and check its result
  --device PCI      the GPU to check, such as 0000:c5:00.0
  --compiler PATH   the absolute path of hiprtc (default: the one beside the runtime)
)";

Options parseOptions(const std::vector<std::string> &arguments) {
    const Values values = readValues(arguments);
    Options options{.runtime = absolutePath(values, "--runtime")};
    if (!values.contains("--check")) {
        if (values.contains("--device") || values.contains("--compiler"))
            throw std::invalid_argument("--device and --compiler need --check");
        return options;
    }

    if (values.at("--check") != "kernel")
        throw std::invalid_argument("unknown check " + values.at("--check"));
    options.check = Check::Kernel;

    const auto device = PciAddress::parse(required(values, "--device"));
    if (!device)
        throw std::invalid_argument("--device needs a PCI address");
    options.device = *device;

    if (values.contains("--compiler"))
        options.compiler = absolutePath(values, "--compiler");
    return options;
}

} // namespace tandem::hip
