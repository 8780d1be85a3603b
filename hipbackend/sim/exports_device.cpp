// HIP's calls for start-up, devices and errors.
#include "hipbackend/sim/state.h"

#include <cstring>

namespace tandem::hip::sim {
namespace {

struct ErrorWords {
    int status;
    const char *name;
    const char *text;
};

// Tandem's diagnosis recognises these texts, so they are the ones that users see from a real runtime.
constexpr ErrorWords errorWords[] = {
    {abi::success, "hipSuccess", "no error"},
    {abi::invalidValue, "hipErrorInvalidValue", "invalid argument"},
    {abi::outOfMemory, "hipErrorOutOfMemory", "out of memory"},
    {abi::invalidConfiguration, "hipErrorInvalidConfiguration", "invalid configuration argument"},
    {abi::invalidMemcpyDirection, "hipErrorInvalidMemcpyDirection", "invalid copy direction for memcpy"},
    {abi::noDevice, "hipErrorNoDevice", "no ROCm-capable device is detected"},
    {abi::invalidDevice, "hipErrorInvalidDevice", "invalid device ordinal"},
    {abi::invalidImage, "hipErrorInvalidImage", "device kernel image is invalid"},
    {abi::noBinaryForGpu, "hipErrorNoBinaryForGpu", "no kernel image is available for execution on the device"},
    {abi::invalidHandle, "hipErrorInvalidHandle", "invalid resource handle"},
    {abi::notFound, "hipErrorNotFound", "named symbol not found"},
    {abi::notReady, "hipErrorNotReady", "device not ready"},
    {abi::peerAccessAlreadyEnabled, "hipErrorPeerAccessAlreadyEnabled", "peer access is already enabled"},
    {abi::launchFailure, "hipErrorLaunchFailure", "unspecified launch failure"},
    {abi::illegalAddress, "hipErrorIllegalAddress", "an illegal memory access was encountered"},
};

ErrorWords wordsFor(int status) {
    for (const ErrorWords &words : errorWords) {
        if (words.status == status)
            return words;
    }
    return {abi::unknown, "hipErrorUnknown", "unknown error"};
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT const char *hipGetErrorName(int status) {
    return wordsFor(status).name;
}

TANDEM_SIM_EXPORT const char *hipGetErrorString(int status) {
    return wordsFor(status).text;
}

TANDEM_SIM_EXPORT int hipRuntimeGetVersion(int *version) {
    if (!version)
        return abi::invalidValue;
    *version = runtimeVersion();
    return abi::success;
}

TANDEM_SIM_EXPORT int hipInit(unsigned flags) {
    return flags == 0 ? startedState().startStatus : abi::invalidValue;
}

TANDEM_SIM_EXPORT int hipGetDeviceCount(int *count) {
    if (!count)
        return abi::invalidValue;
    const State &state = startedState();
    *count = static_cast<int>(state.gpus.size());
    return state.startStatus;
}

TANDEM_SIM_EXPORT int hipGetDeviceProperties(void *properties, int device) {
    return fillProperties(abi::r0000, properties, device);
}

TANDEM_SIM_EXPORT int hipDeviceGetPCIBusId(char *text, int room, int device) {
    return withState([&](const State &state) {
        if (!state.hasDevice(device))
            return abi::invalidDevice;
        const std::string address = state.gpus[device].pci.text();
        if (!text || room <= static_cast<int>(address.size()))
            return abi::invalidValue;
        std::memcpy(text, address.c_str(), address.size() + 1);
        return abi::success;
    });
}

TANDEM_SIM_EXPORT int hipSetDevice(int device) {
    return withState([&](const State &state) {
        if (!state.hasDevice(device))
            return abi::invalidDevice;
        currentDevice() = device;
        return abi::success;
    });
}

} // extern "C"
} // namespace tandem::hip::sim
