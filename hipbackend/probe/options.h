#pragma once

#include "hipbackend/pci_address.h"

#include <filesystem>
#include <vector>

namespace tandem::hip {

enum class Check { Copy, Kernel, Memory, Triad, Fp32, Together, Exchange, Bandwidth, Serial };

/// As the command line and the events spell it.
[[nodiscard]] const char *nameOf(Check check);

struct Options {
    std::filesystem::path runtime;
    std::vector<Check> checks;
    std::vector<PciAddress> devices;
    std::size_t largestBlock = std::size_t{256} << 20;
    std::string target;             ///< If set, the kernels are only compiled, for this architecture.
    std::filesystem::path compiler; ///< Empty: the one beside the runtime.
};

extern const char *const usage;

/// Throws std::invalid_argument, saying what is wrong.
[[nodiscard]] Options parseOptions(const std::vector<std::string> &arguments);

} // namespace tandem::hip
