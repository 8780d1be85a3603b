#include "hipbackend/device.h"
#include "hipbackend/os/system.h"
#include "hipbackend/runtime.h"
#include "hipbackend/sim/standin/tools.h"

#include <cstdio>

namespace tandem::hip::sim {
namespace {

using std::to_string;

void printField(const std::string &label, const std::string &value) {
    std::printf("%-34s%s\n", label.c_str(), value.c_str());
}

std::string gibibytes(std::uint64_t bytes) {
    char text[32];
    std::snprintf(text, sizeof text, "%.2f GB", static_cast<double>(bytes) / (1U << 30));
    return text;
}

/// The fields that the simulator does not model have the values of a typical Radeon.
void printProperties(const Device &device) {
    // After "gfx" come the major version, one digit of minor version, and one of stepping.
    const std::string arch = device.arch();
    const std::string digits = arch.size() >= 6 ? arch.substr(3) : "000";
    const std::pair<const char *, std::string> fields[] = {
        {"Name", device.name},
        {"pciBusID", to_string(device.pci.bus)},
        {"pciDeviceID", to_string(device.pci.device)},
        {"pciDomainID", to_string(device.pci.domain)},
        {"multiProcessorCount", to_string(device.multiprocessors)},
        {"maxThreadsPerMultiProcessor", "2048"},
        {"isMultiGpuBoard", "0"},
        {"clockRate", "2500 Mhz"},
        {"memoryClockRate", "1250 Mhz"},
        {"memoryBusWidth", "0"},
        {"totalGlobalMem", gibibytes(device.memory)},
        {"totalConstMem", "2147483647"},
        {"sharedMemPerBlock", "64.00 KB"},
        {"canMapHostMemory", "1"},
        {"regsPerBlock", "0"},
        {"warpSize", "32"},
        {"l2CacheSize", "4194304"},
        {"computeMode", "0"},
        {"maxThreadsPerBlock", "1024"},
        {"maxThreadsDim.x", "1024"},
        {"maxThreadsDim.y", "1024"},
        {"maxThreadsDim.z", "1024"},
        {"maxGridSize.x", "2147483647"},
        {"maxGridSize.y", "65536"},
        {"maxGridSize.z", "65536"},
        {"major", digits.substr(0, digits.size() - 2)},
        {"minor", digits.substr(digits.size() - 2, 1)},
        {"concurrentKernels", "1"},
        {"cooperativeLaunch", "0"},
        {"cooperativeMultiDeviceLaunch", "0"},
        {"isIntegrated", device.integrated.value_or(false) ? "1" : "0"},
        {"maxTexture1D", "16384"},
        {"maxTexture2D.width", "16384"},
        {"maxTexture2D.height", "16384"},
        {"maxTexture3D.width", "2048"},
        {"maxTexture3D.height", "2048"},
        {"maxTexture3D.depth", "2048"},
        {"hostNativeAtomicSupported", "1"},
        {"isLargeBar", "0"},
        {"asicRevision", "0"},
        {"maxSharedMemoryPerMultiProcessor", "64.00 KB"},
        {"clockInstructionRate", "1000.00 Mhz"},
        {"arch.hasGlobalInt32Atomics", "1"},
        {"arch.hasGlobalFloatAtomicExch", "1"},
        {"arch.hasSharedInt32Atomics", "1"},
        {"arch.hasSharedFloatAtomicExch", "1"},
        {"arch.hasFloatAtomicAdd", "1"},
        {"arch.hasGlobalInt64Atomics", "1"},
        {"arch.hasSharedInt64Atomics", "1"},
        {"arch.hasDoubles", "1"},
        {"arch.hasWarpVote", "1"},
        {"arch.hasWarpBallot", "1"},
        {"arch.hasWarpShuffle", "1"},
        {"arch.hasFunnelShift", "0"},
        {"arch.hasThreadFenceSystem", "1"},
        {"arch.hasSyncThreadsExt", "0"},
        {"arch.hasSurfaceFuncs", "0"},
        {"arch.has3dGrid", "1"},
        {"arch.hasDynamicParallelism", "0"},
        {"gcnArchName", device.target},
    };
    for (const auto &[label, value] : fields)
        printField(std::string(label) + ':', value);
}

void printPeers(int count) {
    std::string everyDevice;
    for (int index = 0; index < count; ++index)
        everyDevice += "device#" + to_string(index) + ' ';
    printField("peers:", "");
    printField("non-peers:", everyDevice);
}

void printMemory(const Runtime &runtime) {
    std::size_t available = 0;
    std::size_t total = 0;
    runtime.hipMemGetInfo(&available, &total);
    printField("memInfo.total:", gibibytes(total));
    printField("memInfo.free:", gibibytes(available) + " (" + to_string(total ? available * 100 / total : 0) + "%)");
}

int printDevices(const Runtime &runtime) {
    try {
        int count = 0;
        runtime.hipGetDeviceCount(&count);
        std::puts("");
        for (int index = 0; index < count; ++index) {
            runtime.hipSetDevice(index);
            std::puts(std::string(80, '-').c_str());
            printField("device#", to_string(index));
            printProperties(readDevice(runtime, index));
            printPeers(count);
            std::puts("");
            printMemory(runtime);
        }
        return 0;
    } catch (const Failure &failure) {
        std::fflush(stdout);
        std::fprintf(stderr, "checkHipErrors() HIP API error = %04d \"%s\" from file <hipInfo.cpp>, line 181.\n",
                     failure.code(), runtime.errorText(failure.code()).c_str());
        return 1;
    }
}

bool isRuntimeName(const std::string &name) {
    return name.starts_with("amdhip64") && name.ends_with(".dll");
}

} // namespace

int hipInfo(const std::filesystem::path &folder) {
    try {
        const auto file = findLibrary(folder, isRuntimeName);
        if (!file)
            throw Failure(os::missingLibraryError, "there is no amdhip64 DLL in " + os::toText(folder));
        return printDevices(Runtime(*file));
    } catch (const Failure &failure) {
        std::fprintf(stderr, "hipInfo: %s\n", failure.what());
        return 1;
    }
}

} // namespace tandem::hip::sim
