#pragma once

#include "hipbackend/pci_address.h"

#include <filesystem>
#include <vector>

namespace tandem::hip {

enum class Check { None, Kernel };

struct Options {
    std::filesystem::path runtime;
    Check check = Check::None;
    PciAddress device;
    std::filesystem::path compiler; ///< Empty: the one beside the runtime.
};

extern const char *const usage;

/// Throws std::invalid_argument, saying what is wrong.
[[nodiscard]] Options parseOptions(const std::vector<std::string> &arguments);

} // namespace tandem::hip
