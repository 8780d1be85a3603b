#pragma once

#include <cstddef>

/// The numbers in HIP's binary interface, so that Tandem builds without a HIP SDK.
/// tests/hipbackend/abi_check.cpp holds every one of them against AMD's headers.
namespace tandem::hip::abi {

// hipError_t
constexpr int success = 0;
constexpr int invalidValue = 1;
constexpr int outOfMemory = 2;
constexpr int invalidConfiguration = 9;
constexpr int invalidMemcpyDirection = 21;
constexpr int noDevice = 100;
constexpr int invalidDevice = 101;
constexpr int invalidImage = 200;
constexpr int noBinaryForGpu = 209;
constexpr int invalidHandle = 400;
constexpr int notFound = 500;
constexpr int notReady = 600;
constexpr int illegalAddress = 700;
constexpr int peerAccessAlreadyEnabled = 704;
constexpr int launchFailure = 719;
constexpr int unknown = 999;

// hiprtcResult
constexpr int rtcSuccess = 0;
constexpr int rtcInvalidInput = 3;
constexpr int rtcInvalidProgram = 4;
constexpr int rtcInvalidOption = 5;
constexpr int rtcCompilation = 6;

// hipMemcpyKind
constexpr int hostToDevice = 1;
constexpr int deviceToHost = 2;
constexpr int deviceToDevice = 3;

constexpr unsigned hostMallocPortable = 1;
constexpr unsigned streamNonBlocking = 1;
constexpr unsigned eventDisableTiming = 2;
constexpr int p2pNativeAtomics = 2;
constexpr unsigned linkTypePcie = 2;

constexpr std::size_t absent = ~std::size_t{0};
constexpr std::size_t textSize = 256; ///< Of `name` and `gcnArchName`.

/// Where the fields that Tandem reads lie in one generation of hipDeviceProp_t.
struct Layout {
    const char *label;
    std::size_t size;
    std::size_t name;
    std::size_t luid;
    std::size_t totalGlobalMem;
    std::size_t multiProcessorCount;
    std::size_t integrated;
    std::size_t gcnArchName;
};

inline constexpr Layout r0000{.label = "R0000",
                              .size = 792,
                              .name = 0,
                              .luid = absent,
                              .totalGlobalMem = 256,
                              .multiProcessorCount = 336,
                              .integrated = 652,
                              .gcnArchName = 396};

inline constexpr Layout r0600{.label = "R0600",
                              .size = 1472,
                              .name = 0,
                              .luid = 272,
                              .totalGlobalMem = 288,
                              .multiProcessorCount = 388,
                              .integrated = 396,
                              .gcnArchName = 1160};

/// A version as hipRuntimeGetVersion gives it.
constexpr int version(int major, int minor, int patch) {
    return major * 10'000'000 + minor * 100'000 + patch;
}

/// Older runtimes leave `integrated` at zero for every GPU, as all do in the R0000 layout.
constexpr int firstVersionWithIntegrated = version(6, 2, 0);

} // namespace tandem::hip::abi
