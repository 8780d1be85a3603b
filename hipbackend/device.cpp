#include "hipbackend/device.h"

#include "hipbackend/runtime.h"

#include <algorithm>
#include <cstring>

namespace tandem::hip {
namespace {

/// Room for a hipDeviceProp_t of any layout, with plenty to spare for one that has grown.
struct Properties {
    alignas(8) char bytes[4096] = {};

    template <typename Number>
    [[nodiscard]] Number number(std::size_t offset) const {
        Number value{};
        std::memcpy(&value, bytes + offset, sizeof value);
        return value;
    }

    [[nodiscard]] std::string text(std::size_t offset) const {
        const char *begin = bytes + offset;
        return {begin, std::find(begin, begin + abi::textSize, '\0')};
    }
};

PciAddress readPciAddress(const Runtime &runtime, int index) {
    constexpr int room = 64;
    char text[room + 1] = {};
    runtime.hipDeviceGetPCIBusId(text, room, index);
    if (const auto address = PciAddress::parse(text))
        return *address;
    throw Failure(abi::invalidValue, std::string("hipDeviceGetPCIBusId: '") + text + "' is not a PCI address");
}

} // namespace

DeviceCount countDevices(const Runtime &runtime) {
    // Runtimes disagree on which of these two hipInit gives without a GPU; the count settles it.
    const int started = runtime.hipInit.unchecked(0);
    if (started != abi::noDevice && started != abi::invalidDevice)
        runtime.hipInit.check(started);

    int count = 0;
    const int status = runtime.hipGetDeviceCount.unchecked(&count);
    if (status == abi::noDevice)
        return {.count = 0, .status = status};
    runtime.hipGetDeviceCount.check(status);
    return {.count = count, .status = status};
}

Device readDevice(const Runtime &runtime, int index) {
    const abi::Layout &layout = runtime.layout();
    Properties properties;
    runtime.hipGetDeviceProperties(properties.bytes, index);

    Device device{.index = index,
                  .name = properties.text(layout.name),
                  .target = properties.text(layout.gcnArchName),
                  .pci = readPciAddress(runtime, index),
                  .memory = properties.number<std::uint64_t>(layout.totalGlobalMem),
                  .multiprocessors = properties.number<int>(layout.multiProcessorCount)};
    if (&layout == &abi::r0600) {
        if (runtime.version() >= abi::firstVersionWithIntegrated)
            device.integrated = properties.number<int>(layout.integrated) != 0;
        if (const auto luid = properties.number<std::uint64_t>(layout.luid))
            device.luid = luid;
    }
    return device;
}

} // namespace tandem::hip
