#include "hipbackend/checks/kernel_check.h"
#include "hipbackend/compiler.h"
#include "hipbackend/os/system.h"
#include "hipbackend/runtime.h"
#include "hipbackend/sim/standin/tools.h"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace tandem::hip::sim {
namespace {

// A built program is the stand-in with three more lines: this one, the target, and the runtime's file.
const std::string builtMark = "built by Tandem's stand-in for clang";

std::optional<std::string> contentOf(const std::filesystem::path &path) {
    std::ifstream file(path, std::ios::binary);
    std::ostringstream content;
    content << file.rdbuf();
    return file ? std::optional(content.str()) : std::nullopt;
}

std::string takeLastLine(std::string &text) {
    const std::size_t start = text.rfind('\n');
    std::string line = text.substr(start + 1);
    text.erase(start == std::string::npos ? 0 : start);
    return line;
}

int complain(const std::string &message) {
    std::fprintf(stderr, "clang (Tandem's stand-in): error: %s\n", message.c_str());
    return 1;
}

// The SDK keeps clang beside its runtime, and the venv in lib/llvm/bin.
std::optional<std::filesystem::path> runtimeNear(const std::filesystem::path &folder) {
    const auto isRuntime = [](const std::string &name) { return name.starts_with("amdhip64"); };
    const auto beside = findLibrary(folder, isRuntime);
    return beside ? beside : findLibrary(folder.parent_path().parent_path().parent_path() / "bin", isRuntime);
}

} // namespace

int clang(const std::filesystem::path &program, const std::vector<std::string> &arguments) {
    if (arguments.size() == 1 && arguments.front() == "--version") {
        std::printf("%s: Tandem's stand-in, for the sandbox\n", lowerCaseName(program.stem()).c_str());
        return 0;
    }
    const auto after = [&](const char *word) {
        const auto found = std::ranges::find(arguments, word);
        return arguments.end() - found > 1 ? found[1] : std::string();
    };
    // Without the option, a real clang builds for this one too.
    std::string target = "gfx906";
    for (const std::string &argument : arguments) {
        if (argument.starts_with("--offload-arch="))
            target = argument.substr(argument.find('=') + 1);
    }
    const std::string source = after("hip");
    const std::filesystem::path output = os::toPath(after("-o"));
    const auto runtime = runtimeNear(program.parent_path());
    if (source.empty() || output.empty() || !runtime)
        return complain("it compiles nothing, and takes only -x hip SOURCE -o OUTPUT");
    const std::optional<std::string> text = contentOf(os::toPath(source));
    if (!text)
        return complain("no such file or directory: '" + source + "'");
    if (const std::size_t error = text->find("#error"); error != std::string::npos)
        return complain(source + ": " + text->substr(error, text->find('\n', error) - error));

    std::ofstream file(output, std::ios::binary);
    file << contentOf(program).value_or("") << '\n' << builtMark << '\n' << target << '\n' << os::toText(*runtime);
    file.close();
    std::error_code failed;
    std::filesystem::permissions(output, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add,
                                 failed);
    return file && !failed ? 0 : complain("unable to open output file '" + os::toText(output) + "'");
}

std::optional<int> runAsBuiltProgram(const std::filesystem::path &program) {
    std::string content = contentOf(program).value_or("");
    const std::filesystem::path file = os::toPath(takeLastLine(content));
    const std::string target = takeLastLine(content);
    if (takeLastLine(content) != builtMark)
        return std::nullopt;
    std::puts("This is a simulated program. It runs Tandem's checked kernel, and none of the source's code.");
    // As Windows does, it takes a runtime that lies beside it, and else the driver's, for which its compiler's stands.
    const auto beside = runtimeNear(program.parent_path());
    if (!beside && os::variable("TANDEM_SIM_DRIVER_BROKEN"))
        return complain("the driver's HIP runtime cannot be loaded");
    try {
        const Runtime runtime(beside.value_or(file));
        const Device device = readDevice(runtime, 0);
        const std::vector<char> code = Compiler(Compiler::beside(file)).compile(checkSource, target);
        const Comparison result = runKernelCheck(runtime, device, code);
        std::printf("%s: %s wrong\n", device.pci.text().c_str(), std::to_string(result.wrong).c_str());
        return result.wrong == 0 ? 0 : 1;
    } catch (const Failure &failure) {
        std::puts(failure.what());
        return 1;
    }
}

} // namespace tandem::hip::sim
