// hiprtc's calls. They know nothing of the runtime's state, which lives in another copy of the library.
#include "hipbackend/abi.h"
#include "hipbackend/os/system.h"
#include "hipbackend/sim/code_object.h"
#include "hipbackend/sim/cpu_kernels.h"
#include "hipbackend/sim/pc.h"

#include <utility>

namespace tandem::hip::sim {
namespace {

struct Program {
    std::string source;
    std::string log;
    std::string code;
};

std::string targetIn(std::span<const char *const> options) {
    constexpr std::string_view prefix = "--offload-arch=";
    for (const std::string_view option : options) {
        if (option.starts_with(prefix))
            return std::string(option.substr(prefix.size()));
    }
    return {};
}

int compile(Program &program, const std::string &target) {
    if (!target.starts_with("gfx")) {
        program.log = "error: '" + target + "' is not an AMD GPU target\n";
        return abi::rtcInvalidOption;
    }
    for (const CpuKernel &kernel : cpuKernels()) {
        if (program.source == kernel.source->text) {
            program.code = CodeObject{.target = target, .sourceName = kernel.source->name}.encode();
            return abi::rtcSuccess;
        }
    }
    program.log = "error: the simulated compiler was not built with this source\n";
    return abi::rtcCompilation;
}

int giveSize(const Program *program, std::string Program::*part, std::size_t *size) {
    if (!program)
        return abi::rtcInvalidProgram;
    if (!size)
        return abi::rtcInvalidInput;
    *size = (program->*part).size();
    return abi::rtcSuccess;
}

int giveBytes(const Program *program, std::string Program::*part, char *bytes) {
    if (!program)
        return abi::rtcInvalidProgram;
    if (!bytes)
        return abi::rtcInvalidInput;
    (program->*part).copy(bytes, std::string::npos);
    return abi::rtcSuccess;
}

} // namespace

extern "C" {

TANDEM_SIM_EXPORT const char *hiprtcGetErrorString(int status) {
    switch (status) {
    case abi::rtcSuccess:
        return "HIPRTC_SUCCESS";
    case abi::rtcInvalidInput:
        return "HIPRTC_ERROR_INVALID_INPUT";
    case abi::rtcInvalidProgram:
        return "HIPRTC_ERROR_INVALID_PROGRAM";
    case abi::rtcInvalidOption:
        return "HIPRTC_ERROR_INVALID_OPTION";
    case abi::rtcCompilation:
        return "HIPRTC_ERROR_COMPILATION";
    default:
        return "HIPRTC_ERROR_INTERNAL_ERROR";
    }
}

TANDEM_SIM_EXPORT int hiprtcCreateProgram(void **program, const char *source, const char * /*name*/, int headerCount,
                                          const char ** /*headers*/, const char ** /*headerNames*/) {
    if (!program || !source || headerCount != 0)
        return abi::rtcInvalidInput;
    *program = new Program{.source = source};
    return abi::rtcSuccess;
}

TANDEM_SIM_EXPORT int hiprtcDestroyProgram(void **program) {
    if (!program)
        return abi::rtcInvalidInput;
    delete static_cast<Program *>(std::exchange(*program, nullptr));
    return abi::rtcSuccess;
}

TANDEM_SIM_EXPORT int hiprtcCompileProgram(void *program, int optionCount, const char **options) {
    if (!program)
        return abi::rtcInvalidProgram;
    if (optionCount < 0 || (optionCount > 0 && !options))
        return abi::rtcInvalidInput;
    if (const auto pc = readPc(); pc && pc->faults.contains("compiler-crash"))
        os::crash();
    return compile(*static_cast<Program *>(program), targetIn({options, static_cast<std::size_t>(optionCount)}));
}

TANDEM_SIM_EXPORT int hiprtcGetProgramLogSize(void *program, std::size_t *size) {
    return giveSize(static_cast<Program *>(program), &Program::log, size);
}

TANDEM_SIM_EXPORT int hiprtcGetProgramLog(void *program, char *log) {
    return giveBytes(static_cast<Program *>(program), &Program::log, log);
}

TANDEM_SIM_EXPORT int hiprtcGetCodeSize(void *program, std::size_t *size) {
    return giveSize(static_cast<Program *>(program), &Program::code, size);
}

TANDEM_SIM_EXPORT int hiprtcGetCode(void *program, char *code) {
    return giveBytes(static_cast<Program *>(program), &Program::code, code);
}

} // extern "C"
} // namespace tandem::hip::sim
