// Holds hipbackend's idea of the HIP ABI against AMD's headers. TANDEM_HIP_LAYOUT names the layout that they declare.
#include "hipbackend/abi.h"

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#include <hsa/hsa_ext_amd.h>

#include <type_traits>

namespace tandem::hip::abi {

static_assert(sizeof(hipError_t) == sizeof(int));
static_assert(success == hipSuccess);
static_assert(invalidValue == hipErrorInvalidValue);
static_assert(outOfMemory == hipErrorOutOfMemory);
static_assert(invalidConfiguration == hipErrorInvalidConfiguration);
static_assert(invalidMemcpyDirection == hipErrorInvalidMemcpyDirection);
static_assert(noDevice == hipErrorNoDevice);
static_assert(invalidDevice == hipErrorInvalidDevice);
static_assert(invalidImage == hipErrorInvalidImage);
static_assert(noBinaryForGpu == hipErrorNoBinaryForGpu);
static_assert(invalidHandle == hipErrorInvalidHandle);
static_assert(notFound == hipErrorNotFound);
static_assert(illegalAddress == hipErrorIllegalAddress);
static_assert(notReady == hipErrorNotReady);
static_assert(peerAccessAlreadyEnabled == hipErrorPeerAccessAlreadyEnabled);
static_assert(launchFailure == hipErrorLaunchFailure);
static_assert(unknown == hipErrorUnknown);

static_assert(sizeof(hiprtcResult) == sizeof(int));
static_assert(rtcSuccess == HIPRTC_SUCCESS);
static_assert(rtcInvalidInput == HIPRTC_ERROR_INVALID_INPUT);
static_assert(rtcInvalidProgram == HIPRTC_ERROR_INVALID_PROGRAM);
static_assert(rtcInvalidOption == HIPRTC_ERROR_INVALID_OPTION);
static_assert(rtcCompilation == HIPRTC_ERROR_COMPILATION);

static_assert(sizeof(hipMemcpyKind) == sizeof(int));
static_assert(hostToDevice == hipMemcpyHostToDevice);
static_assert(deviceToHost == hipMemcpyDeviceToHost);
static_assert(deviceToDevice == hipMemcpyDeviceToDevice);

static_assert(hostMallocPortable == hipHostMallocPortable);
static_assert(streamNonBlocking == hipStreamNonBlocking);
static_assert(eventDisableTiming == hipEventDisableTiming);
static_assert(p2pNativeAtomics == hipDevP2PAttrNativeAtomicSupported);
static_assert(linkTypePcie == HSA_AMD_LINK_INFO_TYPE_PCIE);

static_assert(version(HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH) == HIP_VERSION);

constexpr Layout layout = TANDEM_HIP_LAYOUT;

static_assert(layout.size == sizeof(hipDeviceProp_t));
static_assert(layout.name == offsetof(hipDeviceProp_t, name));
static_assert(layout.totalGlobalMem == offsetof(hipDeviceProp_t, totalGlobalMem));
static_assert(layout.multiProcessorCount == offsetof(hipDeviceProp_t, multiProcessorCount));
static_assert(layout.integrated == offsetof(hipDeviceProp_t, integrated));
static_assert(layout.gcnArchName == offsetof(hipDeviceProp_t, gcnArchName));

static_assert(sizeof(hipDeviceProp_t::name) == textSize);
static_assert(sizeof(hipDeviceProp_t::gcnArchName) == textSize);
static_assert(sizeof(hipDeviceProp_t::totalGlobalMem) == 8);
static_assert(std::is_same_v<decltype(hipDeviceProp_t::multiProcessorCount), int>);
static_assert(std::is_same_v<decltype(hipDeviceProp_t::integrated), int>);

template <typename Properties>
constexpr std::size_t luidOffset() {
    if constexpr (requires { &Properties::luid; }) {
        static_assert(sizeof(Properties::luid) == 8);
        return offsetof(Properties, luid);
    } else {
        return absent;
    }
}
static_assert(layout.luid == luidOffset<hipDeviceProp_t>());

} // namespace tandem::hip::abi
