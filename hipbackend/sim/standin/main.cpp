// One program that the sandbox copies under the names of ROCm's tools. It acts by its own file name.
#include "hipbackend/library.h"
#include "hipbackend/os/entry.h"
#include "hipbackend/os/system.h"
#include "hipbackend/sim/standin/tools.h"

#include <cstdio>

namespace tandem::hip {

int programMain(const std::vector<std::string> &arguments) {
    const std::filesystem::path file = os::programFile();
    const std::string name = lowerCaseName(file.stem());
    if (name == "hipinfo")
        return sim::hipInfo(file.parent_path());
    if (name == "hipconfig")
        return sim::hipConfig(file.parent_path(), arguments);
    if (name == "hipcc" || name == "clang" || name == "clang++" || name == "amdclang++")
        return sim::clang(file, arguments);
    if (name == "tandem-llama")
        return sim::llamaServer(file.parent_path(), arguments);
    if (const std::optional<int> status = sim::runAsBuiltProgram(file))
        return *status;
    std::fprintf(stderr, "%s: name a copy of this stand-in hipInfo, hipconfig, hipcc, clang, clang++ or amdclang++.\n",
                 name.c_str());
    return 2;
}

} // namespace tandem::hip
