#include "hipbackend/compiler.h"

#include "hipbackend/abi.h"
#include "hipbackend/os/system.h"

#include <memory>

namespace tandem::hip {
namespace {

bool isCompilerName(const std::string &name) {
    const bool isDll = name.starts_with("hiprtc") && name.ends_with(".dll");
    return (isDll && name.find("builtins") == std::string::npos) || name.starts_with("libhiprtc.so");
}

} // namespace

Compiler::Compiler(const std::filesystem::path &file) : Api(file) {}

std::filesystem::path Compiler::beside(const std::filesystem::path &runtime) {
    if (const auto file = findLibrary(runtime.parent_path(), isCompilerName))
        return *file;
    throw Failure(os::missingLibraryError, "There is no hiprtc library beside " + os::toText(runtime));
}

std::string Compiler::describe(int status) const {
    const char *text = library().function<const char *(int)>("hiprtcGetErrorString")(status);
    return text ? text : std::to_string(status);
}

std::vector<char> Compiler::compile(const KernelSource &source, const std::string &target) const {
    void *program = nullptr;
    m_create(&program, source.text, source.name, 0, nullptr, nullptr);
    const auto destroy = [this](void *handle) { m_destroy.unchecked(&handle); };
    const std::unique_ptr<void, decltype(destroy)> owner(program, destroy);

    // Without a target, hiprtc would load a runtime by bare name to ask for one.
    const std::string targetOption = "--offload-arch=" + target;
    const char *options[] = {targetOption.c_str()};
    try {
        m_compile(program, 1, options);
    } catch (const Failure &failure) {
        throw Failure(failure.code(), std::string(failure.what()) + '\n' + log(program));
    }

    std::size_t size = 0;
    m_codeSize(program, &size);
    if (size == 0)
        throw Failure(abi::rtcCompilation, "hiprtcGetCodeSize: the compiler gave no code\n" + log(program));
    std::vector<char> code(size);
    m_code(program, code.data());
    return code;
}

std::string Compiler::log(void *program) const {
    // A log that cannot be read must not hide the error that it would have explained.
    std::size_t size = 0;
    if (m_logSize.unchecked(program, &size) != abi::rtcSuccess)
        return {};
    std::vector<char> text(size + 1);
    m_log.unchecked(program, text.data());
    return text.data();
}

} // namespace tandem::hip
