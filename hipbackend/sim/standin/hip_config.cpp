#include "hipbackend/os/system.h"
#include "hipbackend/sim/standin/tools.h"
#include "hipbackend/sim/version.h"

#include <cstdio>

namespace tandem::hip::sim {
namespace {

std::string variableOr(const char *name, const std::string &fallback) {
    const std::string value = os::variable(name).value_or("");
    return value.empty() ? fallback : value;
}

std::string versionText(const std::string &hipPath, const std::filesystem::path &folder) {
    // Like the real tool, this believes HIP_PATH. In a sandbox that can be a Windows path that leads nowhere.
    const Version version = readVersion(os::toPath(hipPath) / "bin").value_or(readVersion(folder).value_or(Version{}));
    return std::to_string(version.major) + '.' + std::to_string(version.minor) + '.' + std::to_string(version.patch) +
           '-' + version.gitHash;
}

} // namespace

int hipConfig(const std::filesystem::path &folder, const std::vector<std::string> &arguments) {
    const std::string hipPath = variableOr("HIP_PATH", os::toText(folder.parent_path()));
    const std::string rocmPath = variableOr("ROCM_PATH", hipPath);
    const std::string version = versionText(hipPath, folder);
    const std::string full = "HIP version: " + version + "\n\n==hipconfig\nHIP_PATH           :" + hipPath +
                             "\nROCM_PATH          :" + rocmPath +
                             "\nHIP_COMPILER       :clang\nHIP_PLATFORM       :amd\nHIP_RUNTIME        :rocclr\n"
                             "\n== Environment Variables\nPATH=" +
                             variableOr("PATH", "") + '\n';

    const struct {
        const char *longName;
        const char *shortName;
        std::string text;
    } answers[] = {
        {"--version", "-v", version}, {"--path", "-p", hipPath},     {"--rocmpath", "-R", rocmPath},
        {"--platform", "-P", "amd"},  {"--compiler", "-c", "clang"}, {"--runtime", "-r", "rocclr"},
        {"--full", "-f", full},       {"--newline", "-n", "\n"},
    };

    std::string output = arguments.empty() ? full : "";
    for (const std::string &argument : arguments) {
        const std::size_t sizeBefore = output.size();
        for (const auto &answer : answers) {
            if (argument == answer.longName || argument == answer.shortName)
                output += answer.text;
        }
        if (output.size() == sizeBefore) {
            std::fprintf(stderr, "hipconfig: Tandem's stand-in does not know %s\n", argument.c_str());
            return 1;
        }
    }
    std::fputs(output.c_str(), stdout);
    return 0;
}

} // namespace tandem::hip::sim
