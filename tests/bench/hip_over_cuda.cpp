// The HIP and hiprtc calls that the probe makes, over CUDA and NVRTC, so that it can be timed on a real GPU.
// One NVIDIA card appears as the two GPUs of the default sandbox, which are not peers.
#include "hipbackend/abi.h"

#include <cuda.h>
#include <nvrtc.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>

namespace {

namespace abi = tandem::hip::abi;

struct Pretence {
    const char *arch;
    const char *pci;
    int integrated;
};
constexpr Pretence pretences[] = {{"gfx1151", "0000:c5:00.0", 1}, {"gfx1100", "0000:05:00.0", 0}};

CUdevice card() {
    CUdevice device = 0;
    cuInit(0);
    cuDeviceGet(&device, 0);
    return device;
}

// As in HIP, a process that only lists GPUs pays for no context. The two APIs number their errors alike.
template <typename Call>
int inContext(Call call) {
    static CUcontext context = [] {
        CUcontext primary = nullptr;
        cuDevicePrimaryCtxRetain(&primary, card());
        return primary;
    }();
    thread_local const CUresult entered = cuCtxSetCurrent(context);
    return entered != CUDA_SUCCESS ? entered : call();
}

CUdeviceptr pointer(const void *address) {
    return reinterpret_cast<CUdeviceptr>(address);
}

int attribute(CUdevice_attribute which) {
    int value = 0;
    cuDeviceGetAttribute(&value, which, card());
    return value;
}

template <typename Number>
void put(char *bytes, std::size_t offset, Number value) {
    std::memcpy(bytes + offset, &value, sizeof value);
}

// As AMD's runtime copies between GPUs that are not peers: through one 4 MiB buffer, a leg at a time.
CUresult stage(char *target, const char *source, std::size_t size) {
    constexpr std::size_t chunk = std::size_t{4} << 20;
    thread_local void *buffer = nullptr;
    CUresult status = buffer ? CUDA_SUCCESS : cuMemHostAlloc(&buffer, chunk, 0);
    for (std::size_t done = 0; done < size && status == CUDA_SUCCESS; done += chunk) {
        const std::size_t piece = std::min(chunk, size - done);
        status = cuMemcpyDtoH(buffer, pointer(source + done), piece);
        if (status == CUDA_SUCCESS)
            status = cuMemcpyHtoD(pointer(target + done), buffer, piece);
    }
    return status;
}

} // namespace

extern "C" {

const char *hipGetErrorName(int status) {
    const char *name = "unknown";
    cuGetErrorName(static_cast<CUresult>(status), &name);
    return status == abi::success ? "hipSuccess" : name;
}

const char *hipGetErrorString(int status) {
    return hipGetErrorName(status);
}

int hipInit(unsigned flags) {
    return cuInit(flags);
}

int hipRuntimeGetVersion(int *version) {
    *version = abi::version(7, 1, 0);
    return abi::success;
}

int hipGetDeviceCount(int *count) {
    *count = static_cast<int>(std::size(pretences));
    return abi::success;
}

int hipGetDevicePropertiesR0600(char *bytes, int device) {
    std::size_t memory = 0;
    cuDeviceTotalMem(&memory, card());
    std::snprintf(bytes + abi::r0600.gcnArchName, abi::textSize, "%s", pretences[device].arch);
    put(bytes, abi::r0600.totalGlobalMem, memory);
    put(bytes, abi::r0600.multiProcessorCount, attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT));
    put(bytes, abi::r0600.integrated, pretences[device].integrated);
    return cuDeviceGetName(bytes + abi::r0600.name, abi::textSize, card());
}

int hipDeviceGetPCIBusId(char *text, int room, int device) {
    std::snprintf(text, room, "%s", pretences[device].pci);
    return abi::success;
}

int hipSetDevice(int /*device*/) {
    return inContext([] { return CUDA_SUCCESS; });
}

int hipDeviceSynchronize() {
    return inContext([] { return cuCtxSynchronize(); });
}

int hipMemGetInfo(std::size_t *available, std::size_t *total) {
    return inContext([=] { return cuMemGetInfo(available, total); });
}

int hipMalloc(CUdeviceptr *address, std::size_t size) {
    return inContext([=] { return cuMemAlloc(address, size); });
}

int hipFree(void *address) {
    return inContext([=] { return cuMemFree(pointer(address)); });
}

int hipHostMalloc(void **address, std::size_t size, unsigned /*flags*/) {
    return inContext([=] { return cuMemHostAlloc(address, size, CU_MEMHOSTALLOC_PORTABLE); });
}

int hipHostFree(void *address) {
    return inContext([=] { return cuMemFreeHost(address); });
}

int hipMemset(void *address, int byte, std::size_t size) {
    return inContext([=] { return cuMemsetD8(pointer(address), static_cast<unsigned char>(byte), size); });
}

int hipMemcpy(void *target, const void *source, std::size_t size, int /*kind*/) {
    return inContext([=] { return cuMemcpy(pointer(target), pointer(source), size); });
}

int hipMemcpyAsync(void *target, const void *source, std::size_t size, int /*kind*/, CUstream stream) {
    return inContext([=] { return cuMemcpyAsync(pointer(target), pointer(source), size, stream); });
}

int hipMemcpyPeer(char *target, int /*to*/, const char *source, int /*from*/, std::size_t size) {
    return inContext([=] { return stage(target, source, size); });
}

int hipDeviceCanAccessPeer(int *possible, int /*from*/, int /*to*/) {
    *possible = 0;
    return abi::success;
}

int hipDeviceEnablePeerAccess(int /*peer*/, unsigned /*flags*/) {
    return abi::invalidDevice;
}

int hipDeviceGetP2PAttribute(int * /*value*/, int /*attribute*/, int /*from*/, int /*to*/) {
    return abi::invalidHandle;
}

int hipExtGetLinkTypeAndHopCount(int /*from*/, int /*to*/, std::uint32_t * /*type*/, std::uint32_t * /*hops*/) {
    return abi::invalidHandle;
}

int hipStreamCreateWithFlags(CUstream *stream, unsigned flags) {
    return inContext([=] { return cuStreamCreate(stream, flags); });
}

int hipStreamSynchronize(CUstream stream) {
    return inContext([=] { return cuStreamSynchronize(stream); });
}

int hipStreamDestroy(CUstream stream) {
    return inContext([=] { return cuStreamDestroy(stream); });
}

int hipEventCreateWithFlags(CUevent *event, unsigned flags) {
    return inContext([=] { return cuEventCreate(event, flags); });
}

int hipEventRecord(CUevent event, CUstream stream) {
    return inContext([=] { return cuEventRecord(event, stream); });
}

int hipEventSynchronize(CUevent event) {
    return inContext([=] { return cuEventSynchronize(event); });
}

int hipEventElapsedTime(float *milliseconds, CUevent start, CUevent end) {
    return inContext([=] { return cuEventElapsedTime(milliseconds, start, end); });
}

int hipEventDestroy(CUevent event) {
    return inContext([=] { return cuEventDestroy(event); });
}

int hipModuleLoadData(CUmodule *loaded, const void *image) {
    return inContext([=] { return cuModuleLoadData(loaded, image); });
}

int hipModuleGetFunction(CUfunction *function, CUmodule loaded, const char *name) {
    return inContext([=] { return cuModuleGetFunction(function, loaded, name); });
}

int hipModuleUnload(CUmodule loaded) {
    return inContext([=] { return cuModuleUnload(loaded); });
}

int hipModuleLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
                          unsigned blockY, unsigned blockZ, unsigned shared, CUstream stream, void **arguments,
                          void **extra) {
    return inContext([=] {
        return cuLaunchKernel(function, gridX, gridY, gridZ, blockX, blockY, blockZ, shared, stream, arguments, extra);
    });
}

const char *hiprtcGetErrorString(int status) {
    return nvrtcGetErrorString(static_cast<nvrtcResult>(status));
}

int hiprtcCreateProgram(nvrtcProgram *program, const char *source, const char *name, int headerCount,
                        const char **headers, const char **headerNames) {
    return nvrtcCreateProgram(program, source, name, headerCount, headers, headerNames);
}

int hiprtcCompileProgram(nvrtcProgram program, int /*optionCount*/, const char ** /*options*/) {
    const std::string target = "--gpu-architecture=sm_" +
                               std::to_string(attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)) +
                               std::to_string(attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR));
    const char *options[] = {target.c_str()};
    return nvrtcCompileProgram(program, 1, options);
}

int hiprtcGetProgramLogSize(nvrtcProgram program, std::size_t *size) {
    return nvrtcGetProgramLogSize(program, size);
}

int hiprtcGetProgramLog(nvrtcProgram program, char *log) {
    return nvrtcGetProgramLog(program, log);
}

int hiprtcGetCodeSize(nvrtcProgram program, std::size_t *size) {
    return nvrtcGetCUBINSize(program, size);
}

int hiprtcGetCode(nvrtcProgram program, char *code) {
    return nvrtcGetCUBIN(program, code);
}

int hiprtcDestroyProgram(nvrtcProgram *program) {
    return nvrtcDestroyProgram(program);
}

} // extern "C"
