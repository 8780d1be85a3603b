#pragma once

#include "hipbackend/abi.h"
#include "hipbackend/call.h"

#include <cstdint>

namespace tandem::hip {

/// One HIP runtime. A process can hold only one of AMD's.
class Runtime final : public Api {
public:
    /// Loads the file and finds every call below. Throws Failure.
    explicit Runtime(const std::filesystem::path &file);

    [[nodiscard]] std::string describe(int status) const override;
    [[nodiscard]] std::string errorName(int status) const;
    [[nodiscard]] std::string errorText(int status) const;

    [[nodiscard]] std::filesystem::path loadedFile() const;
    [[nodiscard]] int version() const;

    /// The layout that hipGetDeviceProperties, below, fills: the newest that this runtime has.
    [[nodiscard]] const abi::Layout &layout() const;

    Call<unsigned> hipInit{this, "hipInit"};
    Call<int *> hipRuntimeGetVersion{this, "hipRuntimeGetVersion"};
    Call<int *> hipGetDeviceCount{this, "hipGetDeviceCount"};
    Call<void *, int> hipGetDeviceProperties{this, propertiesExport()};
    Call<char *, int, int> hipDeviceGetPCIBusId{this, "hipDeviceGetPCIBusId"};
    Call<int> hipSetDevice{this, "hipSetDevice"};
    Call<> hipDeviceSynchronize{this, "hipDeviceSynchronize"};

    Call<std::size_t *, std::size_t *> hipMemGetInfo{this, "hipMemGetInfo"};
    Call<void **, std::size_t> hipMalloc{this, "hipMalloc"};
    Call<void *> hipFree{this, "hipFree"};
    Call<void *, const void *, std::size_t, int> hipMemcpy{this, "hipMemcpy"};
    Call<void *, const void *, std::size_t, int, void *> hipMemcpyAsync{this, "hipMemcpyAsync"};
    Call<void *, int, std::size_t> hipMemset{this, "hipMemset"};
    Call<void **, std::size_t, unsigned> hipHostMalloc{this, "hipHostMalloc"};
    Call<void *> hipHostFree{this, "hipHostFree"};

    Call<void **, unsigned> hipStreamCreateWithFlags{this, "hipStreamCreateWithFlags"};
    Call<void *> hipStreamSynchronize{this, "hipStreamSynchronize"};
    Call<void *> hipStreamDestroy{this, "hipStreamDestroy"};
    Call<void **, unsigned> hipEventCreateWithFlags{this, "hipEventCreateWithFlags"};
    Call<void *, void *> hipEventRecord{this, "hipEventRecord"};
    Call<void *> hipEventSynchronize{this, "hipEventSynchronize"};
    Call<float *, void *, void *> hipEventElapsedTime{this, "hipEventElapsedTime"};
    Call<void *> hipEventDestroy{this, "hipEventDestroy"};

    Call<int *, int, int> hipDeviceCanAccessPeer{this, "hipDeviceCanAccessPeer"};
    Call<int, unsigned> hipDeviceEnablePeerAccess{this, "hipDeviceEnablePeerAccess"};
    Call<int *, int, int, int> hipDeviceGetP2PAttribute{this, "hipDeviceGetP2PAttribute"};
    Call<int, int, std::uint32_t *, std::uint32_t *> hipExtGetLinkTypeAndHopCount{this, "hipExtGetLinkTypeAndHopCount"};
    /// The target and its device, the source and its device, the size.
    Call<void *, int, const void *, int, std::size_t> hipMemcpyPeer{this, "hipMemcpyPeer"};

    Call<void **, const void *> hipModuleLoadData{this, "hipModuleLoadData"};
    Call<void **, void *, const char *> hipModuleGetFunction{this, "hipModuleGetFunction"};
    Call<void *> hipModuleUnload{this, "hipModuleUnload"};
    /// The function, the grid (3), the block (3), shared bytes, the stream, the arguments, extras.
    Call<void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *, void **, void **>
        hipModuleLaunchKernel{this, "hipModuleLaunchKernel"};

private:
    [[nodiscard]] const char *propertiesExport() const;
    [[nodiscard]] std::string lookUp(const char *function, int status) const;
};

} // namespace tandem::hip
