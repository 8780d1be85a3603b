#pragma once

#include "hipbackend/pci_address.h"

#include <cstdint>

namespace tandem::hip {

class Runtime;

/// A GPU as a runtime reports it.
struct Device {
    int index = 0;
    std::string name;   ///< The driver's bytes, which need not be UTF-8.
    std::string target; ///< With its features, as the compiler wants it: `gfx1010:xnack-`.
    std::optional<bool> integrated;
    PciAddress pci;
    std::optional<std::uint64_t> luid;
    std::uint64_t memory = 0;
    int multiprocessors = 0;

    [[nodiscard]] std::string arch() const { return target.substr(0, target.find(':')); }
};

struct DeviceCount {
    int count = 0;
    int status = 0; ///< hipSuccess or hipErrorNoDevice.
};

/// Starts the runtime. Having no GPU is an answer; any other error throws Failure.
[[nodiscard]] DeviceCount countDevices(const Runtime &runtime);

/// Throws Failure.
[[nodiscard]] Device readDevice(const Runtime &runtime, int index);

} // namespace tandem::hip
