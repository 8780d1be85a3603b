#include "hipbackend/runtime.h"

namespace tandem::hip {
namespace {

constexpr const char *r0600Export = "hipGetDevicePropertiesR0600";

} // namespace

Runtime::Runtime(const std::filesystem::path &file) : Api(file) {}

std::string Runtime::describe(int status) const {
    return errorName(status) + ": " + errorText(status);
}

std::string Runtime::errorName(int status) const {
    return lookUp("hipGetErrorName", status);
}

std::string Runtime::errorText(int status) const {
    return lookUp("hipGetErrorString", status);
}

std::filesystem::path Runtime::loadedFile() const {
    return library().fileOf("hipInit");
}

int Runtime::version() const {
    int number = 0;
    hipRuntimeGetVersion(&number);
    return number;
}

const abi::Layout &Runtime::layout() const {
    return library().has(r0600Export) ? abi::r0600 : abi::r0000;
}

const char *Runtime::propertiesExport() const {
    // The plain name fills R0000 in every version; only AMD's headers redirect it.
    return library().has(r0600Export) ? r0600Export : "hipGetDeviceProperties";
}

std::string Runtime::lookUp(const char *function, int status) const {
    const char *text = library().function<const char *(int)>(function)(status);
    return text ? text : std::to_string(status);
}

} // namespace tandem::hip
